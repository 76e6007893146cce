package hindo.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Joins Parquet files that have the same columns. */
public final class ParquetParts {
    private ParquetParts() {}

    /** {@code scratch} is a folder that DuckDB may work in. */
    public static void join(List<Path> parts, Path table, Path scratch) throws IOException {
        String rows =
                parts.stream().map(part -> "FROM " + Database.parquet(part)).collect(Collectors.joining(" UNION ALL "));
        try (Database database = Database.open(scratch, 1)) {
            database.writeParquet(rows, table, "");
        }
    }
}
