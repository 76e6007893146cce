package hindo.local;

import hindo.core.words.WordForm;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.duckdb.DuckDBAppender;

/** Runs the shared ranking SQL on DuckDB, and writes a run's {@code data/}. */
final class LocalRanking {
    /** On columns of words, zstd makes a file as small as dictionaries do, in a sixth less time. */
    private static final String FEW_DICTIONARIES = "DICTIONARY_SIZE_LIMIT 100";

    private final Database database;

    LocalRanking(Database database) {
        this.database = database;
    }

    Ranking rank(LocalStore store, boolean keepRepeats) throws SQLException, IOException {
        database.execute(Database.sql("tables"));
        BlockUnpacker.unpackSentences(store, database);
        for (RankingSql.Step step : RankingSql.judging(keepRepeats)) {
            database.execute("CREATE TABLE " + step.name() + " AS\n" + step.select());
        }
        database.execute("DROP TABLE sentences");
        BlockUnpacker.unpackWords(store, database);
        database.execute("CREATE VIEW entries AS\n" + Database.sql("entries"));
        return new Ranking(
                database.rows(RankingSql.PARTS), database.rows(RankingSql.REPEATS), database.rows(RankingSql.RANK));
    }

    /** Writes the Parquet files of the ranking that {@link #rank} returned. */
    void writeData(Ranking ranking, Path folder) throws SQLException, IOException {
        storeRanks(ranking.ranks());
        database.execute("CREATE TABLE ranked_forms AS\n" + Database.sql("data-forms"));
        Files.createDirectories(folder);
        database.writeParquet(Database.sql("data-articles"), folder.resolve(RunData.ARTICLES), "");
        database.writeParquet("FROM ranked_forms", folder.resolve(RunData.FORMS), FEW_DICTIONARIES);
        database.writeParquet("FROM sentence_forms", folder.resolve(RunData.SENTENCES), FEW_DICTIONARIES);
        database.writeParquet(Database.sql("data-counts"), folder.resolve(RunData.COUNTS), FEW_DICTIONARIES);
    }

    private void storeRanks(Iterable<Ranking.Rank> ranks) throws SQLException {
        try (DuckDBAppender rows = database.appender("ranks")) {
            for (Ranking.Rank rank : ranks) {
                WordForm.Identity word = rank.identity();
                rows.beginRow()
                        .append(word.lemma())
                        .append(word.reading())
                        .append(word.family().label())
                        .append(rank.word())
                        .append(rank.rank())
                        .endRow();
            }
            rows.flush();
        }
    }
}
