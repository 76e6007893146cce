package hindo.study.anki;

import hindo.study.Kana;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Writes a word in Anki's furigana form, each reading on its kanji: {@code 取[と]り 扱[あつか]い}. Anki puts a reading over all
 * that precedes it back to a space. Adjacent kanji share one reading, since 今日 cannot be cut.
 */
final class Furigana {
    private static final Pattern RUN = Pattern.compile(Kana.LETTER + "+|・|[^" + Kana.LETTER + "・]+");

    private Furigana() {}

    /** The word with its furigana, as HTML. */
    static String of(String word, String reading) {
        if (Kana.spellsAll(word) || word.equals(reading)) {
            return Html.escape(word);
        }
        List<String> runs = RUN.matcher(word).results().map(MatchResult::group).toList();
        Optional<List<String>> shortest = align(runs, reading, ".+?");
        // In 物の怪, もののけ, the の could be either of two, and then the reading goes over the whole word.
        if (shortest.isEmpty() || !shortest.equals(align(runs, reading, ".+"))) {
            return whole(word, reading);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < runs.size(); i++) {
            String run = runs.get(i);
            text.append(
                    Kana.spellsAll(run)
                            ? run
                            : (i == 0 ? "" : " ") + whole(run, shortest.get().get(i)));
        }
        return text.toString();
    }

    /** Puts one reading over the whole word. */
    static String whole(String word, String reading) {
        return Html.escape(word).replace(" ", "&#32;") + "[" + Html.escape(reading) + "]";
    }

    private static Optional<List<String>> align(List<String> runs, String reading, String kanji) {
        return Kana.align(
                runs.stream()
                        .map(run -> Kana.spellsAll(run) ? Kana.soundOf(run) : kanji)
                        .toList(),
                reading);
    }
}
