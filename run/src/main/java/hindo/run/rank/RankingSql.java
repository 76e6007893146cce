package hindo.run.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.task.TaskProgress;
import hindo.run.rank.RankingStep.Output;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * Makes the query of each {@link RankingStep} and slice, which is the same text for both engines. A slice is some of a
 * run's blocks, or as large a share of its keys or words, so no query's memory grows with the run.
 *
 * <p>An engine unpacks one slice's blocks into four relations. Ids and keys are BIGINTs. Only {@code order_key} must be
 * the same on both engines.
 *
 * <pre>
 * articles    article, source, skip, url, site, month, order_key, body_key, wording_key, row_key
 * sentences   article, sentence, sentence_key, is_headline, is_long, is_dialogue, tokens
 * vocabulary  form, lemma, reading, class, pos, spelling
 * entries     site_number, piece, word, form, occurrences, documents
 * </pre>
 *
 * <p>{@code entries} is made from the rows of {@code judged_sentences} where {@code counts} holds. Its
 * {@code occurrences} add up to each form's, and its {@code documents} to 1 for each word of an article.
 */
public record RankingSql(int slices, boolean keepRepeats) {
    /** The stored characters of a slice, which are about 50,000 news articles. */
    public static final long SLICE_CHARACTERS = 40_000_000;

    /** A step names a folder for each slice, and Athena takes at most this many values of an injected partition. */
    private static final int MOST_SLICES = 1000;

    private static final Pattern READS = Pattern.compile("\\b(?:FROM|JOIN) (\\w+)");

    /** Cuts a run into as few slices as its markers' totals allow. Past the most slices, each grows. */
    public static RankingSql of(Collection<TaskProgress> markers, long sliceCharacters, boolean keepRepeats) {
        long characters = markers.stream().mapToLong(TaskProgress::characters).sum();
        return new RankingSql(
                (int) Math.min(MOST_SLICES, 1 + Math.max(0, characters - 1) / sliceCharacters), keepRepeats);
    }

    /** The slices for which a step runs. */
    public List<Integer> slicesOf(RankingStep step) {
        return IntStream.range(0, step.output() == Output.IS_FOR_ALL ? 1 : slices)
                .boxed()
                .toList();
    }

    /** The query of a step for one slice, given the engine's SELECTs that unpack that slice. */
    public String query(RankingStep step, int slice, Map<String, String> unpacking, StoredRows stored) {
        return query(text(step, slice), step.output() == Output.IS_FOR_ALL, slice, unpacking, stored);
    }

    /** The same for a SELECT of the engine's own, which reads one slice of the steps so far. */
    public String query(String select, int slice, Map<String, String> unpacking, StoredRows stored) {
        return query(select, false, slice, unpacking, stored);
    }

    private String query(String select, boolean readsAll, int slice, Map<String, String> unpacking, StoredRows stored) {
        return chain(
                select,
                name -> RankingStep.STORED.stream()
                        .filter(step -> step.table().equals(name))
                        .findAny()
                        .map(step -> {
                            boolean ownOnly = step.output() == Output.STAYS && !readsAll;
                            return "SELECT %s FROM %s"
                                    .formatted(
                                            step.columns(),
                                            stored.of(step, ownOnly ? List.of(slice) : slicesOf(step), slice));
                        })
                        .orElse(unpacking.getOrDefault(name, "")));
    }

    /**
     * Makes one query of a SELECT and all the steps that it needs, as one slice with nothing stored. Athena works a
     * step out again at each use, so this is only for small runs. A relation of the caller's replaces a step of its
     * name.
     */
    public String inOneQuery(String select, Map<String, String> relations) {
        Map<String, String> all = new HashMap<>();
        for (RankingStep step : RankingStep.values()) {
            all.put(step.table(), text(step, 0));
        }
        all.putAll(relations);
        return chain(select, name -> all.getOrDefault(name, ""));
    }

    /** The SQL of all the steps. Stored rows are kept under a hash of it, so that no ranking mixes two builds. */
    public static String textOfSteps() {
        return Stream.of(RankingStep.values()).map(RankingSql::file).collect(Collectors.joining());
    }

    private String text(RankingStep step, int slice) {
        return file(step).replace("{slices}", Integer.toString(slices)).replace("{slice}", Integer.toString(slice));
    }

    /** Puts before a SELECT the relations that it reads, each after those that it reads itself. */
    private String chain(String select, UnaryOperator<String> relation) {
        Map<String, String> needed = new LinkedHashMap<>();
        addRead(select, relation, needed);
        return needed.entrySet().stream()
                .map(one -> one.getKey() + " AS (\n" + one.getValue().strip() + "\n)")
                .collect(Collectors.joining(",\n", "WITH ", "\n" + select));
    }

    private void addRead(String select, UnaryOperator<String> relation, Map<String, String> needed) {
        READS.matcher(select).results().map(found -> found.group(1)).forEach(name -> {
            String text =
                    name.equals("options") ? "SELECT " + !keepRepeats + " AS drops_repeats" : relation.apply(name);
            if (!text.isEmpty() && !needed.containsKey(name)) {
                addRead(text, relation, needed);
                needed.put(name, text);
            }
        });
    }

    private static String file(RankingStep step) {
        return file(step.table().replace('_', '-'));
    }

    /** The text of a file in {@code athena-sql/}. */
    public static String file(String name) {
        return Uncheck.get(() -> IOUtils.resourceToString("/athena-sql/" + name + ".sql", UTF_8));
    }

    /** Where an engine has stored the rows of earlier steps. */
    @FunctionalInterface
    public interface StoredRows {
        /**
         * Gives what follows FROM to read the rows that some slices of a step have made. Of a step whose rows move,
         * only those for {@code wantedSlice} are read.
         */
        String of(RankingStep step, List<Integer> madeBy, int wantedSlice);
    }
}
