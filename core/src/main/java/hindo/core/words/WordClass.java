package hindo.core.words;

import java.util.Locale;

/** Decides which list a word goes to. Symbols have no class: they are dropped. */
public enum WordClass {
    WORD('w'),
    PLACE('p'),
    NAME('n'),
    NUMERAL('d'),
    LATIN('l'),
    UNKNOWN('u'),
    GRAMMAR('g');

    private final char code;

    WordClass(char code) {
        this.code = code;
    }

    /** The inverse of {@link #code}. */
    public static WordClass ofCode(char code) {
        for (WordClass value : values()) {
            if (value.code == code) {
                return value;
            }
        }
        throw new IllegalArgumentException("Unknown code: " + code);
    }

    public static WordClass ofLabel(String label) {
        return valueOf(label.toUpperCase(Locale.ROOT));
    }

    /** The value of the {@code class} column. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The letter that stands for this class in packed word counts. */
    public char code() {
        return code;
    }

    public boolean isStudyWord() {
        return this == WORD || this == PLACE;
    }
}
