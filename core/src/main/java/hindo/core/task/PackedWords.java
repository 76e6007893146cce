package hindo.core.task;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.util.ArrayList;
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
    private PackedWords() {}

    public static String pack(Map<WordForm, Integer> counts) {
        List<Map.Entry<WordForm, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(Map.Entry.comparingByKey(PackedWords::compare));
        StringBuilder packed = new StringBuilder(entries.size() * 12);
        WordForm previous = null;
        for (Map.Entry<WordForm, Integer> entry : entries) {
            WordForm form = entry.getKey();
            packed.append(previous == null ? "" : "\n");
            append(
                    packed,
                    form,
                    entry.getValue(),
                    previous != null && previous.identity().equals(form.identity()));
            previous = form;
        }
        return packed.toString();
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
