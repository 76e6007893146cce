package hindo.study.glossary;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One spelling of a dictionary entry with one of its readings, as EDICT has a line for each. Its senses are parsed when
 * they are first needed, since a deck needs those of few entries.
 */
public final class Entry {
    private final int number;
    private final String spelling;
    private final String reading;
    private final boolean common;
    private final Supplier<List<Sense>> parser;
    private volatile @Nullable List<Sense> senses;

    Entry(int number, String spelling, String reading, boolean common, Supplier<List<Sense>> parser) {
        this.number = number;
        this.spelling = spelling;
        this.reading = reading;
        this.common = common;
        this.parser = parser;
    }

    /** Its place in the file, which JMdict's spellings of one word share. */
    public int number() {
        return number;
    }

    public String spelling() {
        return spelling;
    }

    /** The reading in the glossary's own kana: テレビきょく. For a word that has no kanji it equals the spelling. */
    public String reading() {
        return reading;
    }

    /** Whether the glossary marks the pair as frequent, which EDICT writes {@code (P)}. */
    public boolean common() {
        return common;
    }

    public List<Sense> senses() {
        List<Sense> parsed = senses;
        if (parsed == null) {
            parsed = parser.get();
            senses = parsed;
        }
        return parsed;
    }

    /** Whether kana is the word's normal spelling, or its only one. */
    boolean isUsuallyKana() {
        return spelling.equals(reading) || senses().stream().anyMatch(Sense::isUsuallyKana);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry entry
                && number == entry.number
                && spelling.equals(entry.spelling)
                && reading.equals(entry.reading);
    }

    @Override
    public int hashCode() {
        return number;
    }
}
