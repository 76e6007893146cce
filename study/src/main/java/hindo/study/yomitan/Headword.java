package hindo.study.yomitan;

import hindo.core.words.Script;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.lookup.Kana;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A term and its reading, written as JMdict writes them. Yomitan shows a rank only where both match exactly, so the
 * list's てれびきょく has to become テレビきょく again.
 */
record Headword(String term, String reading) {

    /** Kana, Latin letters, or anything else. The ヶ of ヶ月 and 霞ケ関 is no kana, however it is written. */
    private static final Pattern RUN = Pattern.compile("(?<sign>[ヵヶ]|(?<![ァ-ー])[カケノ](?=\\p{IsHan}))"
            + "|(?<kana>[ぁ-ゖァ-ヴー]+)|(?<latin>\\p{IsLatin}+)|・|[^ぁ-ゖァ-ー\\p{IsLatin}]+");

    /** The names of the letters, which tell where the Ａ of Ａ型, えーがた, ends. */
    private static final String LETTER_NAME =
            "(?:えー|びー|しー|でぃー|いー|えふ|じー|えいち|えっち|あい|じぇー|けー|える|えむ" + "|えぬ|おー|ぴー|きゅー|あーる|えす|てぃー|ゆー|ぶい|だぶりゅー|えっくす|わい|ぜっと)";

    /** The common words in kanji whose readings are foreign, and so in katakana. Rarer ones, such as 面子, are missed. */
    private static final Map<String, String> FOREIGN = Map.of(
            "北京", "ぺきん", "南京", "なんきん", "上海", "しゃんはい", "香港", "ほんこん", "広東", "かんとん", "台北", "たいぺい", "平壌", "ぴょんやん", "仁川",
            "いんちょん", "釜山", "ぷさん", "倶楽部", "くらぶ");

    private static final int FULL_WIDTH_OFFSET = 'Ａ' - 'A';

    /** Aligning takes time that grows steeply with the runs of a term, and no real word has more. */
    private static final int MOST_RUNS = 10;

    /**
     * One for the word as the list shows it, and one for each other spelling that the corpus has. JMdict writes Tシャツ
     * and 1人 at full width, so they get that form too.
     */
    static List<Headword> allOf(WordRow row) {
        return Stream.concat(Stream.of(row.word()), row.spellings().stream().map(Spelling::text))
                .flatMap(term -> Stream.of(term, fullWidth(term)))
                .distinct()
                .map(term -> of(term, row.reading()))
                .toList();
    }

    /** Where the term's kana are not in the reading, as when a variant is spoken otherwise, it stays in hiragana. */
    static Headword of(String term, String hiragana) {
        if (Kana.spellsAll(term)) {
            return new Headword(term, term);
        }
        List<MatchResult> runs = RUN.matcher(term).results().toList();
        Matcher aligned = Pattern.compile(runs.stream().map(Headword::sound).collect(Collectors.joining()))
                .matcher(hiragana);
        if (runs.size() > MOST_RUNS || !aligned.matches()) {
            return new Headword(term, hiragana);
        }
        StringBuilder reading = new StringBuilder();
        for (int i = 0; i < runs.size(); i++) {
            reading.append(written(runs.get(i), aligned.group(i + 1)));
        }
        return new Headword(term, reading.toString());
    }

    /** A pattern for the run's share of the reading. */
    private static String sound(MatchResult run) {
        if (isKana(run)) {
            return "(" + Script.toHiragana(run.group()) + ")";
        }
        if (isLatin(run)) {
            return "(" + LETTER_NAME + "{" + run.group().length() + "}|.+?)";
        }
        return run.group().equals("・") ? "(・?)" : "(.+?)";
    }

    /** Letters are read in katakana (Ｔシャツ), and so are kanji with a long mark in their reading (拉麺). */
    private static String written(MatchResult run, String sound) {
        if (isKana(run)) {
            return run.group();
        }
        if (isLatin(run) || sound.contains("ー")) {
            return Script.toKatakana(sound);
        }
        return FOREIGN.entrySet().stream()
                .filter(word -> run.group().contains(word.getKey()))
                .map(Map.Entry::getValue)
                .reduce(sound, (reading, foreign) -> reading.replace(foreign, Script.toKatakana(foreign)));
    }

    private static boolean isKana(MatchResult run) {
        return run.group(2) != null;
    }

    private static boolean isLatin(MatchResult run) {
        return run.group(3) != null;
    }

    private static String fullWidth(String text) {
        StringBuilder shifted = new StringBuilder();
        text.chars().forEach(c -> shifted.append((char) (c >= '!' && c <= '~' ? c + FULL_WIDTH_OFFSET : c)));
        return shifted.toString();
    }
}
