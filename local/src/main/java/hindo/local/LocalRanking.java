package hindo.local;

import hindo.core.words.WordForm;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import hindo.run.rank.RankingStep;
import hindo.run.rank.Rows;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.duckdb.DuckDBAppender;

/**
 * Runs the shared ranking SQL on DuckDB, and writes a run's corpus. Each slice of each step is stored as a Parquet
 * file, so a ranking that was stopped goes on from the last.
 */
public final class LocalRanking implements Closeable {
    /** On columns of words, zstd makes a file as small as dictionaries do, in a sixth less time. */
    private static final String FEW_DICTIONARIES = "DICTIONARY_SIZE_LIMIT 100";

    /** A slice reads only the groups that hold rows for it, so rows that move are sorted into small ones. */
    private static final String SMALL_GROUPS = "ROW_GROUP_SIZE 16384";

    private final Database database;
    private final RankingSql sql;
    private final Path steps;
    private final Ranking ranking;

    /** {@code steps} is a folder that holds only the steps of these very blocks and settings. */
    LocalRanking(List<BlockFile> blocks, Database database, RankingSql sql, Path steps) throws IOException {
        this.database = database;
        this.sql = sql;
        this.steps = steps;
        try {
            database.execute(Database.sql("tables"));
            storeSteps(new BlockUnpacker(blocks, sql.slices(), database));
        } catch (SQLException failure) {
            throw Database.failed("rank the words", failure);
        }
        ranking = new Ranking(this::rows);
    }

    private void storeSteps(BlockUnpacker blocks) throws SQLException, IOException {
        for (RankingStep step : RankingStep.STORED) {
            for (int slice : sql.slicesOf(step)) {
                if (step == RankingStep.KEYED) {
                    blocks.unpackSentences(slice);
                } else if (step == RankingStep.WORD_SUMS) {
                    blocks.unpackWords(slice, droppedSentences(slice));
                }
                if (!Files.exists(file(step, slice))) {
                    boolean sorts = step.output() == RankingStep.Output.MOVES && sql.slices() > 1;
                    database.writeParquet(
                            sorts ? "FROM (" + query(step, slice) + ") ORDER BY slice" : query(step, slice),
                            file(step, slice),
                            sorts ? SMALL_GROUPS : "");
                }
            }
        }
    }

    private BitSet droppedSentences(int slice) throws SQLException, IOException {
        BitSet dropped = new BitSet();
        database.eachRow(query("""
                SELECT first_sentence + sentence - 1 FROM judged_sentences JOIN articles USING (article)
                WHERE NOT counts AND sentence IS NOT NULL""", slice), row -> dropped.set(row.getInt(1)));
        return dropped;
    }

    private Rows rows(RankingStep step) {
        return row -> {
            for (int slice : sql.slicesOf(step)) {
                database.rows(query(step, slice)).each(row);
            }
        };
    }

    private String query(RankingStep step, int slice) {
        return sql.query(step, slice, unpacking(slice), this::stored);
    }

    private String query(String select, int slice) {
        return sql.query(select, slice, unpacking(slice), this::stored);
    }

    static Map<String, String> unpacking(int slice) {
        return Map.of(
                "articles", Uncheck.get(() -> Database.sql("articles")).formatted(slice),
                "entries", Uncheck.get(() -> Database.sql("entries")).formatted(slice),
                "vocabulary", "SELECT form, lemma, reading, class, pos, spelling FROM all_forms");
    }

    private String stored(RankingStep step, List<Integer> madeBy, int wantedSlice) {
        return Database.parquet(madeBy.stream().map(slice -> file(step, slice)).toArray(Path[]::new))
                + (step.output() == RankingStep.Output.MOVES ? " WHERE slice = " + wantedSlice : "");
    }

    private Path file(RankingStep step, int slice) {
        return steps.resolve(step.table() + "-" + slice + ".parquet");
    }

    public Ranking ranking() {
        return ranking;
    }

    /** Writes the Parquet files of a {@link Corpus} into a folder. */
    public void writeCorpus(Path folder) throws IOException {
        Files.createDirectories(folder);
        try {
            storeRanks(ranking.ranks());
            database.execute("CREATE TABLE ranked_forms AS\n" + Database.sql("corpus-forms"));
            for (int slice = 0; slice < sql.slices(); slice++) {
                database.execute((slice == 0 ? "CREATE TABLE judged AS\n" : "INSERT INTO judged\n")
                        + query(Database.sql("corpus-articles"), slice));
            }
            database.writeParquet("FROM judged", folder.resolve(Corpus.ARTICLES), "");
            database.writeParquet("FROM ranked_forms", folder.resolve(Corpus.FORMS), FEW_DICTIONARIES);
            database.writeParquet(Database.sql("corpus-counts"), folder.resolve(Corpus.COUNTS), FEW_DICTIONARIES);
            // CorpusArticles relies on the order in which the sentences were unpacked.
            database.execute("SET preserve_insertion_order = true");
            database.writeParquet("FROM sentence_forms", folder.resolve(Corpus.SENTENCES), FEW_DICTIONARIES);
        } catch (SQLException failure) {
            throw Database.failed("export the counts", failure);
        }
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

    @Override
    public void close() throws IOException {
        database.close();
    }
}
