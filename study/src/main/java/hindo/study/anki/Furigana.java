package hindo.study.anki;

import hindo.core.words.Script;
import hindo.study.lookup.Kana;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes a word in Anki's furigana form, each reading on its kanji: {@code 取[と]り 扱[あつか]い}. Anki puts a reading over all
 * that precedes it back to a space. Adjacent kanji share one reading, since 今日 cannot be cut.
 */
final class Furigana {
    private static final Pattern RUN = Pattern.compile(Kana.LETTER + "+|・|[^" + Kana.LETTER + "・]+");

    /** Matching takes time that grows steeply with the runs of kanji, and no real word has more than this many runs. */
    private static final int MOST_RUNS = 12;

    private Furigana() {}

    /** As HTML. */
    static String of(String word, String reading) {
        if (Kana.spellsAll(word) || word.equals(reading)) {
            return Html.escape(word);
        }
        List<String> runs = RUN.matcher(word).results().map(MatchResult::group).toList();
        Optional<List<String>> shortest = align(runs, reading, "(.+?)");
        // In 物の怪, もののけ, the の could be either of two, and then the reading goes over the whole word.
        if (shortest.isEmpty() || !shortest.equals(align(runs, reading, "(.+)"))) {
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

    /** One reading over all of a word. */
    static String whole(String word, String reading) {
        return Html.escape(word).replace(" ", "&#32;") + "[" + Html.escape(reading) + "]";
    }

    private static Optional<List<String>> align(List<String> runs, String reading, String kanji) {
        Matcher match = Pattern.compile(runs.stream()
                        .map(run -> run.equals("・")
                                ? "(・?)"
                                : Kana.spellsAll(run) ? "(" + Script.toHiragana(run) + ")" : kanji)
                        .collect(Collectors.joining()))
                .matcher(reading);
        if (runs.size() > MOST_RUNS || !match.matches()) {
            return Optional.empty();
        }
        List<String> readings = new ArrayList<>();
        for (int group = 1; group <= runs.size(); group++) {
            readings.add(match.group(group));
        }
        return Optional.of(readings);
    }
}
