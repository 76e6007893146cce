package hindo.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.run.folder.WholeFile;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import hindo.run.rank.Rows;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** Runs the shared SQL on DuckDB. */
public final class LocalQueries {
    /** On columns of words, zstd makes a file as small as dictionaries do, in a sixth less time. */
    private static final String PARQUET =
            "FORMAT parquet, DICTIONARY_SIZE_LIMIT 100, COMPRESSION zstd, COMPRESSION_LEVEL 1";

    private final Connection database;

    LocalQueries(Connection database) {
        this.database = database;
    }

    public Ranking rank() throws IOException {
        RankingSql sql = sql();
        return Ranking.of(rows(sql.parts()), rows(sql.rank()));
    }

    /** Writes the articles and their word counts as Parquet. */
    public void writeData(Path folder) throws IOException {
        RankingSql sql = sql();
        Files.createDirectories(folder);
        copy(sql.dataArticles(), folder.resolve("articles.parquet"));
        copy(sql.dataCounts(), folder.resolve("counts.parquet"));
    }

    private static RankingSql sql() throws IOException {
        return new RankingSql(
                "SELECT * EXCLUDE (words) FROM stored_articles",
                IOUtils.resourceToString("/hindo/local/unpack.sql", UTF_8));
    }

    private Rows rows(String query) {
        return consumer -> {
            try (Statement sql = database.createStatement();
                    ResultSet result = sql.executeQuery(query)) {
                int columns = result.getMetaData().getColumnCount();
                while (result.next()) {
                    List<String> row = new ArrayList<>(columns);
                    for (int column = 1; column <= columns; column++) {
                        row.add(result.getString(column));
                    }
                    consumer.accept(row);
                }
            } catch (SQLException failure) {
                throw Database.failed("rank the words", failure);
            }
        };
    }

    private void copy(String query, Path table) throws IOException {
        WholeFile.write(table, draft -> {
            try (Statement sql = database.createStatement()) {
                sql.execute("COPY (\n%s\n) TO %s (%s)".formatted(query, Database.literal(draft), PARQUET));
            } catch (SQLException failure) {
                throw Database.failed("export the counts", failure);
            }
        });
    }
}
