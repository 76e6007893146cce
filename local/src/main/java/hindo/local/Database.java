package hindo.local;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** Opens the DuckDB file of a run, set up for long rows in little memory. */
final class Database {
    private static final long LEAST_MEGABYTES = 400;
    private static final long MEGABYTES_A_THREAD = 200;

    /** A checkpoint rewrites the last row group, which at the default of 122,880 rows is 400 MB of articles. */
    private static final int ROWS_IN_A_GROUP = 2048;

    private Database() {}

    static DuckDBConnection open(Path folder, int threads) throws IOException {
        long megabytes = Math.max(LEAST_MEGABYTES, (Runtime.getRuntime().maxMemory() >> 20) / 8);
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("memory_limit", megabytes + "MB");
        settings.setProperty("threads", Long.toString(Math.min(threads, megabytes / MEGABYTES_A_THREAD)));
        settings.setProperty(
                "temp_directory", folder.resolve("spill").toAbsolutePath().toString());
        settings.setProperty("preserve_insertion_order", "false");
        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        try {
            DuckDBConnection database = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
            try (Statement sql = database.createStatement()) {
                sql.execute("ATTACH %s AS run (ROW_GROUP_SIZE %s, STORAGE_VERSION 'v1.3.0')"
                        .formatted(literal(folder.resolve("store.duckdb")), ROWS_IN_A_GROUP));
                sql.execute("USE run");
                // It would hold the articles' words in memory whenever it guessed them to be the smaller side of a
                // join.
                sql.execute("SET disabled_optimizers = 'build_side_probe_side'");
                sql.execute("SET force_compression = 'uncompressed'");
                sql.execute("""
                        CREATE TABLE IF NOT EXISTS stored_articles (
                          task BIGINT, position BIGINT, source VARCHAR, url VARCHAR, site VARCHAR, month VARCHAR,
                          fingerprint VARCHAR, variant VARCHAR, tokens BIGINT, words VARCHAR);
                        CREATE TABLE IF NOT EXISTS progress (task BIGINT, json VARCHAR)""");
                return database;
            } catch (SQLException failure) {
                database.close();
                throw failure;
            }
        } catch (SQLException failure) {
            throw failed("open the store in " + folder, failure);
        } catch (LinkageError failure) {
            throw new IOException(
                    ("Cannot load DuckDB's library on %s (%s). Counting on this machine needs Linux with glibc on x86-64"
                                    + " or Arm64, macOS 26 or later, or Windows on x86-64, and a temporary folder with"
                                    + " 100 MB free from which programs may run (JAVA_OPTS=-Djava.io.tmpdir=FOLDER)")
                            .formatted(System.getProperty("os.name"), System.getProperty("os.arch")),
                    failure);
        }
    }

    /** ATTACH and COPY take no parameters. */
    static String literal(Path path) {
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
}
