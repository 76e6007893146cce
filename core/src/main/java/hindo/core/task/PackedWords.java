package hindo.core.task;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * An article's word counts as one string, which {@code athena-sql/entries.sql} unpacks. DynamoDB charges by the
 * kilobyte, so whatever equals its default is left out.
 *
 * <p>A line is one form, with these fields between tabs: lemma; reading (default: the lemma); count (1); tag; spelling
 * (the lemma). The tag is the letter of the part of speech (noun), then that of the class (word), then {@code +} if an
 * earlier line has the same word, which then is in this document already.
 */
public final class PackedWords {
    private static final Comparator<Map.Entry<WordForm, Integer>> ORDER =
            Map.Entry.comparingByKey(PackedWords::compare);

    private PackedWords() {}

    public static String pack(Map<WordForm, Integer> counts) {
        List<Map.Entry<WordForm, Integer>> entries = inOrder(counts);
        StringBuilder packed = new StringBuilder(entries.size() * 12);
        WordForm previous = null;
        for (Map.Entry<WordForm, Integer> entry : entries) {
            WordForm form = entry.getKey();
            packed.append(previous == null ? "" : "\n");
            append(
                    packed,
                    form,
                    entry.getValue(),
                    previous != null
                            && previous.lemma().hashCode() == form.lemma().hashCode()
                            && previous.identity().equals(form.identity()));
            previous = form;
        }
        return packed.toString();
    }

    /** Sorts the hashes as bare numbers first, which leaves the comparator next to nothing to do. */
    private static List<Map.Entry<WordForm, Integer>> inOrder(Map<WordForm, Integer> counts) {
        List<Map.Entry<WordForm, Integer>> entries = new ArrayList<>(counts.entrySet());
        long[] hashes = new long[entries.size()];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = ((long) entries.get(i).getKey().lemma().hashCode() << Integer.SIZE) | i;
        }
        readAhead(entries);
        Arrays.sort(hashes);
        List<Map.Entry<WordForm, Integer>> sorted = new ArrayList<>(hashes.length);
        int first = 0;
        for (int i = 0; i < hashes.length; i++) {
            sorted.add(entries.get((int) hashes[i]));
            if (i + 1 == hashes.length || (hashes[i + 1] >> Integer.SIZE) != (hashes[i] >> Integer.SIZE)) {
                if (i > first) {
                    sorted.subList(first, i + 1).sort(ORDER);
                }
                first = i + 1;
            }
        }
        return sorted;
    }

    /** Brings the strings into the processor's cache, in a loop so short that the waits overlap. */
    private static void readAhead(List<Map.Entry<WordForm, Integer>> entries) {
        int[] unused = new int[entries.size()];
        for (int i = 0; i < unused.length; i++) {
            WordForm form = entries.get(i).getKey();
            unused[i] = form.lemma().length()
                    + form.reading().length()
                    + form.spelling().length();
        }
    }

    private static void append(StringBuilder line, WordForm form, int count, boolean repeat) {
        line.append(form.lemma()).append('\t');
        line.append(form.reading().equals(form.lemma()) ? "" : form.reading()).append('\t');
        if (count != 1) {
            line.append(count);
        }
        line.append('\t');
        boolean withClass = repeat || form.wordClass() != WordClass.WORD;
        if (withClass || form.pos() != PartOfSpeech.NOUN) {
            line.append(form.pos().code());
        }
        if (withClass) {
            line.append(form.wordClass().code()).append(repeat ? "+" : "");
        }
        line.append('\t').append(form.spelling().equals(form.lemma()) ? "" : form.spelling());
        while (line.charAt(line.length() - 1) == '\t') {
            line.setLength(line.length() - 1);
        }
    }

    /**
     * Any fixed order will do that keeps a word's forms together (the two study classes are neighbours), and hashes are
     * the quickest to compare.
     */
    private static int compare(WordForm left, WordForm right) {
        int order = Integer.compare(left.lemma().hashCode(), right.lemma().hashCode());
        order = order != 0 ? order : left.lemma().compareTo(right.lemma());
        order = order != 0 ? order : left.reading().compareTo(right.reading());
        order = order != 0 ? order : left.wordClass().compareTo(right.wordClass());
        order = order != 0 ? order : left.pos().compareTo(right.pos());
        return order != 0 ? order : left.spelling().compareTo(right.spelling());
    }
}
