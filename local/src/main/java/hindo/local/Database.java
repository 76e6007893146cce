package hindo.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.run.folder.WholeFile;
import hindo.run.rank.Rows;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;

/** A DuckDB that lasts for one job. It keeps to a memory limit, and spills the rest into a folder. */
final class Database implements Closeable {
    private static final long LEAST_MEGABYTES = 400;
    private static final long MEGABYTES_A_THREAD = 200;

    private static final AtomicInteger OPENED = new AtomicInteger();

    private final DuckDBConnection connection;

    private Database(DuckDBConnection connection) {
        this.connection = connection;
    }

    static Database open(Path scratch, int threads) throws IOException {
        try {
            // DuckDB removes its folder when it closes, and several databases may be open at once.
            Database database = new Database(connect(scratch.resolve("spill-" + OPENED.incrementAndGet()), threads));
            // DuckDB cannot tell how many rows a list unpacks to, and would hold that side of a join in memory.
            // Without these optimizers it holds the right side, where the queries put the smaller relation.
            database.execute("SET disabled_optimizers = 'build_side_probe_side,join_order'");
            return database;
        } catch (SQLException failure) {
            throw failed("start DuckDB", failure);
        } catch (LinkageError failure) {
            throw new IOException(
                    ("Cannot load DuckDB's library on %s (%s). Counting on this machine needs Linux with glibc on x86-64"
                                    + " or Arm64, macOS 26 or later, or Windows on x86-64, and a temporary folder with"
                                    + " 100 MB free from which programs may run (JAVA_OPTS=-Djava.io.tmpdir=FOLDER)")
                            .formatted(System.getProperty("os.name"), System.getProperty("os.arch")),
                    failure);
        }
    }

    private static DuckDBConnection connect(Path spill, int threads) throws SQLException {
        long megabytes = Math.max(LEAST_MEGABYTES, (Runtime.getRuntime().maxMemory() >> 20) / 8);
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("memory_limit", megabytes + "MB");
        settings.setProperty("threads", Long.toString(Math.min(threads, megabytes / MEGABYTES_A_THREAD)));
        settings.setProperty("temp_directory", spill.toAbsolutePath().toString());
        settings.setProperty("preserve_insertion_order", "false");
        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
    }

    /** The text of an SQL file beside this class. */
    static String sql(String name) throws IOException {
        return IOUtils.resourceToString("/hindo/local/" + name + ".sql", UTF_8);
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    boolean hasRow(String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            return rows.next();
        }
    }

    /** Runs a query, whose rows stream. No other statement may run until the last has been read. */
    void eachRow(String query, RowReader reader) throws SQLException, IOException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                reader.read(rows);
            }
        }
    }

    /** The same for up to 2,048 rows at a time, which is several times as fast but reads no lists. */
    void eachChunk(String query, Consumer<DuckDBDataChunkReader> reader) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query);
                DuckDBChunkedResult chunks =
                        statement.unwrap(DuckDBPreparedStatement.class).query()) {
            while (chunks.nextChunk()) {
                reader.accept(chunks.chunk());
            }
        }
    }

    /** Another connection to the same database, on which another query can stream at the same time. */
    Connection anotherConnection() throws SQLException {
        return connection.duplicate();
    }

    /** A query's rows as text. It runs when they are read. */
    Rows rows(String query) {
        return consumer -> {
            try {
                eachRow(query, result -> {
                    int columns = result.getMetaData().getColumnCount();
                    List<String> row = new ArrayList<>(columns);
                    for (int column = 1; column <= columns; column++) {
                        row.add(result.getString(column));
                    }
                    consumer.accept(row);
                });
            } catch (SQLException failure) {
                throw failed("rank the words", failure);
            }
        };
    }

    /** The caller must flush the appender, since closing it would hide a failure. */
    DuckDBAppender appender(String table) throws SQLException {
        return connection.createAppender(table);
    }

    void writeParquet(String query, Path file, String options) throws IOException {
        WholeFile.write(file, draft -> {
            try {
                execute("COPY (\n%s\n) TO %s (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1%s)"
                        .formatted(query, literal(draft), options.isEmpty() ? "" : ", " + options));
            } catch (SQLException failure) {
                throw failed("write " + file.getFileName(), failure);
            }
        });
    }

    /**
     * Parquet files as a table. Their paths are taken as they are, and neither as patterns nor as naming partitions.
     */
    static String parquet(Path... files) {
        return Stream.of(files)
                .map(file -> literal(file).replaceAll("[*?\\[]", "[$0]"))
                .collect(Collectors.joining(", ", "read_parquet([", "], hive_partitioning = false)"));
    }

    /** COPY takes no parameters. */
    private static String literal(Path path) {
        return "'" + path.toAbsolutePath().toString().replace("'", "''") + "'";
    }

    static IOException failed(String doing, SQLException failure) {
        String cause = String.valueOf(failure.getMessage());
        return new IOException(
                "Cannot " + doing + ": "
                        + (cause.contains("No space left")
                                ? "the disk is full"
                                : cause.lines().findFirst().orElse("")),
                failure);
    }

    @Override
    public void close() throws IOException {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw failed("close DuckDB", failure);
        }
    }

    /** Reads the row that a result stands on. */
    @FunctionalInterface
    interface RowReader {
        void read(ResultSet row) throws SQLException, IOException;
    }
}
