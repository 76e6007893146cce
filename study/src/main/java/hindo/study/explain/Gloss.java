package hindo.study.explain;

import hindo.run.folder.WordRow;
import hindo.study.glossary.Meaning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the meaning box says of one word, phrase, number, name or piece of grammar.
 *
 * @param kind a part of speech, or such as {@code phrase}, {@code name} or {@code ending}
 * @param senses the likeliest ones, and in {@code more} the others
 * @param row the row of a study word or phrase, which can be known or picked; null for anything else
 */
public record Gloss(
        String word,
        String reading,
        String kind,
        List<String> senses,
        List<String> more,
        @Nullable WordRow row) {
    static Gloss of(WordRow row, String word, String reading, String kind, Meaning meaning) {
        return new Gloss(word, reading, kind, meaning.likeliest(), meaning.others(), row);
    }

    static Gloss note(String word, String reading, String kind, List<String> senses) {
        return new Gloss(word, reading, kind, senses, List.of(), null);
    }
}
