package hindo.local;

import hindo.run.folder.WholeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Collectors;

/** Joins Parquet files that have the same columns. */
public final class ParquetParts {
    private ParquetParts() {}

    /** {@code scratch} is a folder that DuckDB may work in. */
    public static void join(List<Path> parts, Path table, Path scratch) throws IOException {
        String files = parts.stream().map(Database::literal).collect(Collectors.joining(", "));
        WholeFile.write(table, draft -> {
            try (Connection database = Database.open(scratch, 1);
                    Statement sql = database.createStatement()) {
                sql.execute("COPY (FROM read_parquet([%s], hive_partitioning = false)) TO %s (FORMAT parquet)"
                        .formatted(files, Database.literal(draft)));
            } catch (SQLException failure) {
                throw Database.failed("join the Parquet files", failure);
            }
        });
    }
}
