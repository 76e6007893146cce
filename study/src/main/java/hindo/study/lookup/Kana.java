package hindo.study.lookup;

import java.util.regex.Pattern;

/** Tells kana from other writing. */
public final class Kana {
    /** A character that spells its own sound. The ヶ of 霞ヶ関 does not. */
    public static final String LETTER = "[ぁ-ゔァ-ヴー]";

    private static final Pattern ONLY_KANA = Pattern.compile("(?:" + LETTER + "|・)++");

    private Kana() {}

    public static boolean spellsAll(String word) {
        return ONLY_KANA.matcher(word).matches();
    }
}
