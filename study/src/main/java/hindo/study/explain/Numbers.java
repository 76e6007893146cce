package hindo.study.explain;

import hindo.study.Kana;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Says how a number is read, alone or before a counter: 20日 is はつか, and 3本 さんぼん. */
final class Numbers {
    private static final List<String> DIGITS = List.of("れい", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう");
    private static final List<String> SMALL_UNITS = List.of("", "じゅう", "ひゃく", "せん");
    private static final List<String> LARGE_UNITS = List.of("", "まん", "おく", "ちょう");
    private static final Map<String, String> DAYS = Map.of(
            "2", "ふつか", "3", "みっか", "5", "いつか", "6", "むいか", "7", "なのか", "8", "ようか", "9", "ここのか", "10", "とおか", "20",
            "はつか");

    /** The counters before which a last 4, 7 or 9 has its other name. */
    private static final Map<String, Map<String, String>> OTHER_NAMES = Map.of(
            "よん",
                    Map.of(
                            "月", "し", "時", "よ", "時間", "よ", "年", "よ", "年間", "よ", "年度", "よ", "年生", "よ", "人", "よ", "円",
                            "よ", "次", "よ"),
            "なな", Map.of("月", "しち", "時", "しち", "日", "しち", "日間", "しち"),
            "きゅう", Map.of("月", "く", "時", "く", "時間", "く", "日", "く", "日間", "く"));

    /** Before these, 1 and 2 are ひと and ふた. */
    private static final Set<String> NATIVE =
            Set.of("人", "組", "箱", "粒", "袋", "皿", "切れ", "口", "晩", "言", "桁", "株", "部屋", "通り", "駅", "つき", "束", "棟");

    /**
     * After ん, the first sound of these is voiced, and that of any other in は's row becomes ぱ's. A counter is given as
     * its kanji and reading, and a unit within a number as its reading alone.
     */
    private static final Set<String> VOICED_AFTER_N = Set.of("本ほん", "杯はい", "匹ひき", "階かい", "軒けん", "足そく", "ひゃく", "せん");

    private Numbers() {}

    /** The reading of a value in digits. A code such as 007 has none. */
    static Optional<String> read(String value) {
        if (!value.matches("(0|[1-9]\\d{0,15})(\\.\\d{1,6})?")) {
            return Optional.empty();
        }
        String[] parts = value.split("\\.", -1);
        String whole = parts[0].equals("0") ? DIGITS.get(0) : whole(parts[0]);
        StringBuilder decimals = new StringBuilder();
        (parts.length == 1 ? "" : parts[1]).chars().forEach(digit -> decimals.append(DIGITS.get(digit - '0')));
        return Optional.of(parts.length == 1 ? whole : joined(whole, "点", "てん") + decimals);
    }

    /** The reading of a value with its counter, which is spelled and usually read as given. */
    static Optional<String> read(String value, String counter, String reading) {
        String number = value.replaceFirst("^0(?=\\d$)", "");
        if (counter.matches("日[間目]?") && (DAYS.containsKey(number) || number.matches("[12]?4"))) {
            String days = DAYS.getOrDefault(number, read(number).orElse("").replaceFirst("よん$", "よっか"));
            return Optional.of(days + reading.replaceFirst("^(にち|か)", ""));
        }
        if (number.matches("[12]") && NATIVE.contains(counter)) {
            return Optional.of((number.equals("1") ? "ひと" : "ふた") + (counter.equals("人") ? "り" : reading));
        }
        return read(number).map(sound -> {
            for (var names : OTHER_NAMES.entrySet()) {
                if (sound.endsWith(names.getKey()) && names.getValue().containsKey(counter)) {
                    return sound.substring(0, sound.length() - names.getKey().length())
                            + names.getValue().get(counter)
                            + reading;
                }
            }
            return joined(sound, counter, reading);
        });
    }

    private static String whole(String digits) {
        StringBuilder sound = new StringBuilder();
        String group = "";
        for (int i = 0; i < digits.length(); i++) {
            int digit = digits.charAt(i) - '0';
            int power = digits.length() - 1 - i;
            String unit = SMALL_UNITS.get(power % 4);
            if (digit > 0) {
                group += unit.isEmpty()
                        ? DIGITS.get(digit)
                        : digit == 1 && (power % 4 < 3 || power == 3) ? unit : joined(DIGITS.get(digit), "", unit);
            }
            if (power % 4 == 0 && !group.isEmpty()) {
                sound.append(power == 0 ? group : joined(group, "", LARGE_UNITS.get(power / 4)));
                group = "";
            }
        }
        return sound.toString();
    }

    /** Joins two sounds as speech does. */
    private static String joined(String number, String counter, String reading) {
        boolean isLoanword = !counter.isEmpty() && Kana.spellsAll(counter) && !counter.matches("[かカヶケ].*[月所国]");
        String first = reading.substring(0, 1);
        boolean isH = !isLoanword && "はひふへほ".contains(first);
        if (doubles(number, first, isH, isLoanword)) {
            return number.substring(0, number.length() - 1) + "っ" + (isH ? marked(reading, '\u309A') : reading);
        }
        if (number.matches(".*(さん|[せぜ]ん|まん)") && VOICED_AFTER_N.contains(counter + reading)) {
            return number + marked(reading, '\u3099');
        }
        boolean takesP = isH
                && number.endsWith("ん")
                && !VOICED_AFTER_N.contains(counter + reading)
                && (!number.endsWith("よん") || counter.startsWith("分"));
        return number + (takesP ? marked(reading, '\u309A') : reading);
    }

    /** Whether a counter's first consonant is doubled. That of a loanword is so only after じゅう. */
    private static boolean doubles(String number, String first, boolean isH, boolean isLoanword) {
        boolean isHOrK = isH || "かきくけこ".contains(first);
        boolean isVoiceless = isHOrK || "さしすせそたちつてと".contains(first);
        if (number.endsWith("じゅう")) {
            return isVoiceless || "ぱぴぷぺぽ".contains(first);
        }
        return !isLoanword && (number.matches(".*(いち|はち)") ? isVoiceless : isHOrK && number.matches(".*(ろく|[ひびぴ]ゃく)"));
    }

    private static String marked(String reading, char voicing) {
        return Normalizer.normalize(reading.substring(0, 1) + voicing + reading.substring(1), Normalizer.Form.NFC);
    }
}
