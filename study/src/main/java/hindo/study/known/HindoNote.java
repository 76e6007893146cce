package hindo.study.known;

import hindo.core.words.Script;
import hindo.study.Kana;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Reads a note of one of Hindo's own decks. Its first field is a row's headword exactly, with the digits, letters and
 * marks that would end a word in other notes: {@code 1人[ひとり]}, {@code AB型[えーびーがた]}, {@code 〜目[め]}.
 */
final class HindoNote {
    private static final int FIELDS = 6;
    private static final Pattern FURIGANA = Pattern.compile(" ?([^ \\[\\]]{1,100}+)\\[([^\\]]{1,100})]");
    private static final Pattern RANK = Pattern.compile("\\d+");

    private HindoNote() {}

    /** A text export has no field names, so the note is recognised by its headword, its reading and its rank. */
    static Optional<Term> word(List<String> fields) {
        if (fields.size() < FIELDS || !RANK.matcher(fields.get(FIELDS - 1)).matches()) {
            return Optional.empty();
        }
        String spelling =
                Parser.unescapeEntities(FURIGANA.matcher(fields.get(0)).replaceAll("$1"), false);
        String reading = onlyKana(FURIGANA.matcher(fields.get(0)).replaceAll("$2"));
        return Kana.spellsAll(reading) && reading.equals(onlyKana(fields.get(1)))
                ? Optional.of(new Term(spelling, onlyKana(spelling).equals(reading) ? "" : reading))
                : Optional.empty();
    }

    private static String onlyKana(String sound) {
        return Script.toHiragana(sound).replaceAll("[〜 ]", "");
    }
}
