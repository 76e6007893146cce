package hindo.study.coverage;

import hindo.study.coverage.Coverage.ListOrder;
import hindo.study.coverage.Coverage.TextWord;
import java.util.List;
import java.util.OptionalInt;

/**
 * The figures of one article or file.
 *
 * @param url empty for a whole file, and for an article that has none; so is the title
 * @param known the percentage that the known words cover
 * @param covered for each size, the percentage that so many first words cover together with the known words
 * @param needs one for each of {@link #GOALS}
 */
public record PartCoverage(
        String source,
        String url,
        String title,
        long occurrences,
        int different,
        double known,
        List<Double> covered,
        List<Need> needs) {

    /** The percentages at which a text is usually said to be readable with some help, and with none. */
    public static final List<Integer> GOALS = List.of(95, 98);

    /** Takes the figures of a text that has study words. */
    public static PartCoverage of(String source, String url, String title, Coverage text, Settings settings) {
        return new PartCoverage(
                source,
                url,
                title,
                text.occurrences(),
                text.words().size(),
                text.percent(TextWord::known),
                settings.sizes().stream()
                        .map(size -> text.percent(word -> word.known() || word.isAmongFirst(size, settings.order())))
                        .toList(),
                GOALS.stream()
                        .map(goal -> new Need(
                                text.listSizeFor(goal, settings.order()), text.wordsToLearnFor(goal, settings::has)))
                        .toList());
    }

    /**
     * What it takes to reach a percentage.
     *
     * @param listSize how many of the list's first words; empty if the whole list is too few
     * @param toLearn how many of the text's own words, the commonest first
     */
    public record Need(OptionalInt listSize, int toLearn) {}

    /** What a row stands for. */
    public enum Unit {
        ARTICLE,
        FILE
    }

    /**
     * What to measure.
     *
     * @param sizes numbers of first words, in rising order
     * @param withKnown whether the learner named known words
     */
    public record Settings(Unit unit, ListOrder order, List<Integer> sizes, boolean withKnown) {
        public int largestSize() {
            return sizes.get(sizes.size() - 1);
        }

        /** Whether a word need not be learnt. A learner who names no known words is taken to have the largest size. */
        public boolean has(TextWord word) {
            return withKnown ? word.known() : word.isAmongFirst(largestSize(), order);
        }
    }
}
