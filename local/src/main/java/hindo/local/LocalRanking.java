package hindo.local;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;

/** Runs the shared ranking SQL on DuckDB, and writes a run's {@code data/}. */
public final class LocalRanking implements Closeable {
    /** On columns of words, zstd makes a file as small as dictionaries do, in a sixth less time. */
    private static final String FEW_DICTIONARIES = "DICTIONARY_SIZE_LIMIT 100";

    /** Each group of rows repeats all of an enum's values, so a group must have several rows for each. */
    private static final int COUNTS_A_GROUP = 1 << 20;

    private static final int MOST_ENUM_FORMS = COUNTS_A_GROUP / 4;

    private final Database database;
    private final Ranking ranking;

    LocalRanking(LocalStore store, Database database, boolean keepRepeats) throws IOException {
        this.database = database;
        try {
            judgeAndUnpack(store, database, keepRepeats);
        } catch (SQLException failure) {
            throw Database.failed("rank the words", failure);
        }
        ranking = new Ranking(
                database.rows(RankingSql.PARTS), database.rows(RankingSql.REPEATS), database.rows(RankingSql.RANK));
    }

    private static void judgeAndUnpack(LocalStore store, Database database, boolean keepRepeats)
            throws SQLException, IOException {
        database.execute(enumType("word_class", Stream.of(WordClass.values()).map(WordClass::label)));
        database.execute(
                enumType("part_of_speech", Stream.of(PartOfSpeech.values()).map(PartOfSpeech::label)));
        database.execute(Database.sql("tables"));
        BlockUnpacker.unpackSentences(store, database);
        for (RankingSql.Step step : RankingSql.judging(keepRepeats)) {
            database.execute("CREATE TABLE " + step.name() + " AS\n" + step.select());
        }
        database.execute("DROP TABLE sentences");
        // Each block is committed by itself. In one transaction, 650,000 articles do not fit into DuckDB's memory.
        BlockUnpacker.unpackWords(store, database);
        database.execute("CREATE VIEW entries AS\n" + Database.sql("entries"));
    }

    /** A column of such a type is written to Parquet as text, without a look-up for each row. */
    private static String enumType(String name, Stream<String> labels) {
        return labels.collect(Collectors.joining("', '", "CREATE TYPE " + name + " AS ENUM ('", "')"));
    }

    public Ranking ranking() {
        return ranking;
    }

    /** Writes the Parquet files that {@link RunData} names into a folder. */
    public void writeData(Path folder) throws IOException {
        Files.createDirectories(folder);
        try {
            storeRanks(ranking.ranks());
            database.execute("CREATE TABLE ranked_forms AS\n" + Database.sql("data-forms"));
            database.writeParquet(Database.sql("data-articles"), folder.resolve(RunData.ARTICLES), "");
            database.writeParquet("FROM ranked_forms", folder.resolve(RunData.FORMS), FEW_DICTIONARIES);
            writeCounts(folder.resolve(RunData.COUNTS));
            // RunData relies on the order in which the sentences were unpacked.
            database.execute("SET preserve_insertion_order = true");
            database.writeParquet("FROM sentence_forms", folder.resolve(RunData.SENTENCES), FEW_DICTIONARIES);
        } catch (SQLException failure) {
            throw Database.failed("export the counts", failure);
        }
    }

    /** With the words as enums, the file takes half the time and two thirds of the space. */
    private void writeCounts(Path file) throws SQLException, IOException {
        AtomicLong forms = new AtomicLong();
        database.eachRow("SELECT count(*) FROM vocabulary", row -> forms.set(row.getLong(1)));
        boolean enums = forms.get() > 0 && forms.get() <= MOST_ENUM_FORMS;
        for (String column : List.of("lemma", "reading", "spelling")) {
            String type = enums ? "ENUM (SELECT DISTINCT " + column + " FROM vocabulary)" : "VARCHAR";
            database.execute("CREATE TYPE %s AS %s".formatted(column, type));
        }
        database.writeParquet(
                Database.sql("data-counts"),
                file,
                FEW_DICTIONARIES + (enums ? ", ROW_GROUP_SIZE " + COUNTS_A_GROUP : ""));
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
