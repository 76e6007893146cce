package hindo.study.glossary;

import java.util.List;

/**
 * One spelling of a dictionary entry with one of its readings, as EDICT has a line for each.
 *
 * @param reading in the glossary's own kana: テレビきょく. For a word that has no kanji it equals the spelling
 * @param common whether the glossary marks the pair as frequent, which EDICT writes {@code (P)}
 */
public record Entry(String spelling, String reading, boolean common, List<Sense> senses) {

    /** Whether kana is the word's normal spelling, or its only one. */
    boolean isUsuallyKana() {
        return spelling.equals(reading) || senses.stream().anyMatch(Sense::isUsuallyKana);
    }
}
