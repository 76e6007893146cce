package hindo.local;

import hindo.core.task.Article;
import hindo.core.words.WordForm;
import hindo.run.folder.StoredSentence;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/**
 * What a run's {@code data/} tells of one word, from the sentences that count.
 *
 * @param forms the word's spellings and parts of speech, as the word rule gives them
 * @param byMonth its occurrences in each month, where the empty string stands for no date
 * @param sharedSentences for the rank of each of the closest study words, how many of this word's sentences have that
 *     word
 * @param examples some of its sentences, each from another article
 */
public record WordUsage(
        Set<WordForm> forms,
        Map<String, Long> byMonth,
        Map<String, Long> bySite,
        Map<Integer, Long> sharedSentences,
        List<StoredSentence> examples) {

    /** Looks up a row of {@code words.tsv} or {@code other-words.tsv}. */
    public static WordUsage of(Path data, WordRow row, NeighbourSearch neighbours, int examples) throws IOException {
        Path scratch = Files.createTempDirectory("hindo-word");
        try (Database database = Database.open(scratch, Runtime.getRuntime().availableProcessors())) {
            String formsFile = Database.parquet(data.resolve(RunData.FORMS));
            Map<WordForm, Integer> forms = forms(database, formsFile, row);
            database.execute("CREATE VIEW articles AS FROM " + Database.parquet(data.resolve(RunData.ARTICLES)));
            database.execute("CREATE TABLE word_sentences AS\n"
                    + Database.sql("word-sentences")
                            .formatted(
                                    Database.parquet(data.resolve(RunData.SENTENCES)),
                                    anyOf(forms.values(), "list_contains(forms, %s)"),
                                    anyOf(forms.values(), "form = %s")));
            List<StoredSentence> sentences = new ArrayList<>();
            database.eachRow(
                    Database.sql("word-examples").formatted(examples), found -> sentences.add(sentence(found)));
            return new WordUsage(
                    forms.keySet(),
                    occurrencesBy(database, "month"),
                    occurrencesBy(database, "site"),
                    neighbours.sharedSentences(database, formsFile),
                    sentences);
        } catch (SQLException failure) {
            throw Database.failed("read " + data, failure);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** Testing for each form is five times as fast as DuckDB's test for any of a list. */
    private static String anyOf(Collection<Integer> forms, String test) {
        return forms.stream()
                .map(test::formatted)
                .reduce((some, more) -> some + " OR " + more)
                .orElse("false");
    }

    private static Map<WordForm, Integer> forms(Database database, String file, WordRow word)
            throws SQLException, IOException {
        Map<WordForm, Integer> forms = new HashMap<>();
        database.eachRow(
                "SELECT lemma, reading, class, pos, spelling, form FROM %s WHERE %s = %s"
                        .formatted(file, word.wordClass().isStudyWord() ? "rank" : "other_rank", word.rank()),
                row -> forms.put(RunData.form(row), row.getInt(6)));
        return forms;
    }

    private static Map<String, Long> occurrencesBy(Database database, String column) throws SQLException, IOException {
        Map<String, Long> counts = new TreeMap<>();
        database.eachRow(
                "SELECT coalesce(%s, ''), sum(occurrences) FROM word_sentences JOIN articles USING (task, position) GROUP BY ALL"
                        .formatted(column),
                row -> counts.put(row.getString(1), row.getLong(2)));
        return counts;
    }

    /** Reads the columns source, offset, length, skip, url, month, sentence and key. */
    static StoredSentence sentence(ResultSet row) throws SQLException {
        return new StoredSentence(
                new Article.Place(row.getString(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                row.getString(5),
                row.getString(6),
                row.getInt(7),
                row.getLong(8));
    }
}
