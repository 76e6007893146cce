package hindo.core.words;

import java.util.Locale;

/** Sudachi's coarse parts of speech under the names that learners know, with counters and set expressions apart. */
public enum PartOfSpeech {
    NOUN('n'),
    PRONOUN('r'),
    VERB('v'),
    I_ADJECTIVE('i'),
    NA_ADJECTIVE('a'),
    ADVERB('d'),
    ADNOMINAL('m'),
    CONJUNCTION('c'),
    INTERJECTION('j'),
    PREFIX('f'),
    SUFFIX('s'),
    COUNTER('k'),
    PARTICLE('p'),
    AUXILIARY('x'),
    EXPRESSION('e');

    private final char code;

    PartOfSpeech(char code) {
        this.code = code;
    }

    /** The inverse of {@link #code}. */
    public static PartOfSpeech ofCode(char code) {
        for (PartOfSpeech value : values()) {
            if (value.code == code) {
                return value;
            }
        }
        throw new IllegalArgumentException("Unknown code: " + code);
    }

    public static PartOfSpeech ofLabel(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    /** The value of the {@code pos} column, such as {@code i-adjective}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The letter that stands for this part of speech in packed word counts. */
    public char code() {
        return code;
    }
}
