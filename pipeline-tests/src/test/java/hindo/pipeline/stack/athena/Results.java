package hindo.pipeline.stack.athena;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.pipeline.stack.gateway.Account;
import hindo.pipeline.stack.gateway.Call;
import hindo.pipeline.stack.servers.Workshop;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Writes a query's rows to S3 as its caller. {@code output} is {@code bucket/key}; {@code half} leaves half out. */
record Results(Account account, String caller, String output, boolean half) {
    /** One Trino serves all tests, and one thread runs its queries. */
    private static boolean hasSchema;

    /** A header, quotes round every value, and nothing at all for NULL. */
    void select(Statement statement, String query, BooleanSupplier stillWanted) throws IOException, SQLException {
        List<String> lines = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(query)) {
            String[] values = new String[rows.getMetaData().getColumnCount()];
            for (int i = 0; i < values.length; i++) {
                values[i] = rows.getMetaData().getColumnLabel(i + 1);
            }
            lines.add(line(values));
            while (rows.next()) {
                for (int i = 0; i < values.length; i++) {
                    values[i] = rows.getString(i + 1);
                }
                lines.add(line(values));
            }
        }
        if (stillWanted.getAsBoolean()) {
            account.put(caller, output, String.join("", written(lines)).getBytes(UTF_8));
            account.put(caller, output + ".metadata", new byte[] {10, 0});
        }
    }

    /** Trino has no UNLOAD. It makes a table in a local folder, and that table's files are uploaded. */
    void unload(Statement statement, AthenaSql sql) throws IOException, SQLException {
        String destination = sql.unloadTo().substring("s3://".length());
        String[] bucketAndPrefix = destination.split("/", 2);
        URI listing = URI.create(
                "/" + bucketAndPrefix[0] + "?list-type=2&prefix=" + URLEncoder.encode(bucketAndPrefix[1], UTF_8));
        if (new String(
                        account.onBehalf(new Call(caller, "s3", "GET", listing, Map.of(), new byte[0]))
                                .body(),
                        UTF_8)
                .contains("<Contents>")) {
            throw new SQLException("HIVE_PATH_ALREADY_EXISTS: Target directory already exists: " + sql.unloadTo());
        }
        Path folder = Workshop.folder("unload").resolve("table");
        if (!hasSchema) {
            statement.execute("CREATE SCHEMA IF NOT EXISTS unloads");
            hasSchema = true;
        }
        try {
            statement.execute("CREATE TABLE unloads.t%s WITH (%s, external_location = '%s') AS %s"
                    .formatted(
                            UUID.randomUUID().toString().replace("-", ""), sql.options(), folder.toUri(), sql.query()));
        } catch (SQLException failure) {
            // Trino makes no folder for a partitioned table without rows, and then misses it. Athena writes no files.
            if (!failure.getMessage().contains("External table location does not exist")) {
                throw failure;
            }
        }
        StringBuilder manifest = new StringBuilder();
        try (Stream<Path> files = Files.walk(Files.createDirectories(folder)).filter(Files::isRegularFile)) {
            for (Path file :
                    written(files.filter(path -> !path.getFileName().toString().startsWith("."))
                            .toList())) {
                account.put(caller, destination + folder.relativize(file), Files.readAllBytes(file));
                manifest.append(sql.unloadTo()).append(folder.relativize(file)).append('\n');
            }
        }
        FileUtils.deleteDirectory(folder.toFile());
        account.put(caller, output + "-manifest.csv", manifest.toString().getBytes(UTF_8));
        account.put(caller, output + ".metadata", new byte[] {10, 0});
    }

    private <T> List<T> written(List<T> all) {
        return half ? all.subList(0, (all.size() + 1) / 2) : all;
    }

    private static String line(String[] values) {
        return Arrays.stream(values)
                .map(value -> value == null ? "" : '"' + value.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(",", "", "\n"));
    }
}
