package hindo.run.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/**
 * The ranking SQL in {@code athena-sql/}, which both engines run. Each file is one SELECT over the names of earlier
 * steps. DuckDB stores each step as a table, and Athena chains them in a WITH clause.
 *
 * <p>An engine supplies four relations. The ids {@code article}, {@code word} and {@code form} may be of any type.
 *
 * <pre>
 * articles    article, source, skip, url, site, month, fingerprint, wording, variant
 * sentences   article, sentence, sentence_key, is_headline, is_long, is_dialogue, tokens
 * vocabulary  form, lemma, reading, class, pos, spelling
 * entries     part, word, form, occurrences, is_first
 * </pre>
 *
 * <p>{@code entries} comes after the {@link #judging} steps. It has a row for each form of each article, made from the
 * rows of {@code judged_sentences} where {@code counts} holds. {@code is_first} is 1 on one row of each word of an
 * article and 0 on its other forms, so that it sums to the word's documents.
 */
public final class RankingSql {
    /** The totals of each site and month. */
    public static final String PARTS = file("parts");

    /** The commonest repeated sentences. */
    public static final String REPEATS = file("repeats");

    /** The totals of each word. Only this query needs {@code entries} and {@code vocabulary}. */
    public static final String RANK = file("rank");

    private RankingSql() {}

    /** The steps that decide which articles and sentences count. */
    public static List<Step> judging(boolean keepRepeats) {
        return List.of(
                new Step("options", "SELECT " + !keepRepeats + " AS drops_repeats"),
                new Step("ordered_articles", file("ordered-articles")),
                new Step("judged_articles", file("judged-articles")),
                new Step("judged_sentences", file("judged-sentences")));
    }

    /** Joins steps and a last SELECT into one query. */
    public static String chain(List<Step> steps, String select) {
        return steps.stream()
                .map(step -> step.name + " AS (\n" + step.select.strip() + "\n)")
                .collect(Collectors.joining(",\n", "WITH ", "\n" + select));
    }

    /** The text of a file in {@code athena-sql/}. */
    public static String file(String name) {
        try {
            return IOUtils.resourceToString("/athena-sql/" + name + ".sql", UTF_8);
        } catch (IOException absent) {
            throw new UncheckedIOException(absent);
        }
    }

    /** A SELECT, and the name by which later steps read its rows. */
    public record Step(String name, String select) {}
}
