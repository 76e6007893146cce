package hindo.study;

import hindo.core.words.Script;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells kana from other writing, and finds which part of a reading belongs to which part of a word. */
public final class Kana {
    /** A character that spells its own sound. The ヶ of 霞ヶ関 does not, and nor do marks such as ゝ and ・. */
    public static final String LETTER = "[" + Script.HIRAGANA + Script.KATAKANA + "&&[^ゕ-ゟヵ-・ヽ-ヿ]]";

    private static final Pattern ONLY_KANA = Pattern.compile("(?:" + LETTER + "|・)++");
    private static final Pattern VOICING = Pattern.compile("[\\p{Mn}・]");

    /** The time to align grows steeply with the number of parts, and no real word has more than this. */
    private static final int MOST_PARTS = 12;

    private Kana() {}

    /** Whether a word is written in kana alone. */
    public static boolean spellsAll(String word) {
        return ONLY_KANA.matcher(word).matches();
    }

    /** A reading in hiragana without its marks of voicing, which compounds add: がいしゃ becomes かいしゃ. */
    public static String unvoiced(String kana) {
        return VOICING.matcher(Normalizer.normalize(Script.toHiragana(kana), Normalizer.Form.NFD))
                .replaceAll("");
    }

    /** A pattern for the sound of a run of kana, in which a middle dot may be silent. */
    public static String soundOf(String kana) {
        return Script.toHiragana(kana).replace("・", "・?");
    }

    /**
     * Cuts a reading into one piece for each part of its word: とりあつかい into と, り, あつか and い.
     *
     * @param sounds for each part, a pattern of what it may sound like, with no capturing group
     * @return empty if the reading does not fit
     */
    public static Optional<List<String>> align(List<String> sounds, String reading) {
        Matcher match = Pattern.compile("(" + String.join(")(", sounds) + ")").matcher(reading);
        return sounds.size() <= MOST_PARTS && match.matches()
                ? Optional.of(IntStream.rangeClosed(1, sounds.size())
                        .mapToObj(match::group)
                        .toList())
                : Optional.empty();
    }
}
