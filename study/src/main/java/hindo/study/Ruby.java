package hindo.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A reading in hiragana that stands over a text from char {@code begin} up to {@code end}. */
public record Ruby(int begin, int end, String reading) {
    private static final Pattern RUN = Pattern.compile(Kana.LETTER + "+|[・〜]|[^" + Kana.LETTER + "・〜]+");

    /**
     * Shares a word's reading among its runs of kanji: 取り扱い gets と and あつか. Adjacent kanji have one reading, since 今日
     * cannot be cut.
     *
     * @return empty if the reading does not fit, or fits in two ways, as もののけ does 物の怪
     */
    public static Optional<List<Ruby>> align(String word, String reading) {
        List<MatchResult> runs = RUN.matcher(word).results().toList();
        Optional<List<String>> sounds = sounds(runs, reading, ".+?");
        if (sounds.isEmpty() || !sounds.equals(sounds(runs, reading, ".+"))) {
            return Optional.empty();
        }
        List<Ruby> rubies = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            MatchResult run = runs.get(i);
            if (!Kana.spellsAll(run.group()) && !run.group().equals("〜")) {
                rubies.add(new Ruby(run.start(), run.end(), sounds.get().get(i)));
            }
        }
        return Optional.of(rubies);
    }

    /** The same reading in a text that has so many more chars before it. */
    public Ruby movedBy(int chars) {
        return new Ruby(begin + chars, end + chars, reading);
    }

    public boolean overlaps(Ruby other) {
        return begin < other.end && other.begin < end;
    }

    /** The characters that the reading stands over. */
    public String base(String text) {
        return text.substring(begin, end);
    }

    private static Optional<List<String>> sounds(List<MatchResult> runs, String reading, String kanji) {
        return Kana.align(
                runs.stream()
                        .map(MatchResult::group)
                        .map(run -> run.equals("〜") ? "" : Kana.spellsAll(run) ? Kana.soundOf(run) : kanji)
                        .toList(),
                reading);
    }
}
