package hindo.run.rank;

import hindo.core.CodePointOrder;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A word as {@code rank.sql} sums it, with its commonest class and part of speech. */
record WordTotal(
        WordForm.Identity identity,
        WordClass wordClass,
        PartOfSpeech pos,
        long count,
        long documents,
        long sites,
        BigInteger adjustedTimesN,
        Map<String, Long> spellings) {

    private static final int LEMMA = 0;
    private static final int READING = 1;
    private static final int FAMILY = 2;
    private static final int CLASS = 3;
    private static final int POS = 4;
    private static final int SPELLING = 5;
    private static final int OCCURRENCES = 6;
    private static final int DOCUMENTS = 7;
    private static final int SITES = 8;
    private static final int ADJUSTED_TIMES_N = 9;

    private static final Comparator<Map.Entry<String, Long>> COMMONEST_FIRST =
            Map.Entry.<String, Long>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry::getKey, CodePointOrder::compare);

    static boolean sameWord(List<String> row, List<String> other) {
        return row.subList(LEMMA, FAMILY + 1).equals(other.subList(LEMMA, FAMILY + 1));
    }

    /** From the rows of one word's forms. Equal strings are shared, since a large run has a million words. */
    static WordTotal of(List<List<String>> forms) {
        List<String> first = forms.get(0);
        String lemma = first.get(LEMMA);
        Map<String, Long> spellings = sums(forms, SPELLING);
        long count = spellings.values().stream().mapToLong(Long::longValue).sum();
        return new WordTotal(
                new WordForm.Identity(
                        lemma,
                        first.get(READING).equals(lemma) ? lemma : first.get(READING),
                        WordClass.ofLabel(first.get(FAMILY))),
                WordClass.ofLabel(commonest(sums(forms, CLASS))),
                PartOfSpeech.ofLabel(commonest(sums(forms, POS))),
                count,
                Long.parseLong(first.get(DOCUMENTS)),
                Long.parseLong(first.get(SITES)),
                new BigInteger(first.get(ADJUSTED_TIMES_N)),
                spellings.equals(Map.of(lemma, count)) ? Map.of(lemma, count) : Map.copyOf(spellings));
    }

    String commonestSpelling() {
        return commonest(spellings);
    }

    private static Map<String, Long> sums(List<List<String>> forms, int column) {
        Map<String, Long> sums = new HashMap<>();
        forms.forEach(form -> sums.merge(form.get(column), Long.parseLong(form.get(OCCURRENCES)), Long::sum));
        return sums;
    }

    private static String commonest(Map<String, Long> counts) {
        return Collections.min(counts.entrySet(), COMMONEST_FIRST).getKey();
    }
}
