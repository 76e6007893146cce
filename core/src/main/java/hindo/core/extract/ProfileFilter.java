package hindo.core.extract;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Drops a contributor's profile that is set inside the body: a name, and then a career in the clipped style of a
 * biography. The same words in the article's own paragraphs, as in an obituary, have no name above them.
 */
final class ProfileFilter {
    private static final Pattern CAREER =
            Pattern.compile("(?:生まれる?|年生|出身|在住|卒業?|修了|中退|入社|入局|独立し?|現職|に至る|活動中?|活躍中?|執筆中?|従事|[をに]担当)[。、，．]"
                    + "|卒業後|を経て|(?:著書|著作|共著|近著|訳書)(?:に|は|多数)|(?:専門|趣味|得意分野)は"
                    + "|(?:ライター|ジャーナリスト|編集者|評論家|作家|教授|研究員|コンサルタント)[。．]");

    /** A paragraph that opens with a name and its reading: 山田太郎（やまだ・たろう）. */
    private static final Pattern NAME_FIRST =
            Pattern.compile("^\\P{L}?[\\p{IsHan}\\p{IsHiragana} 　]{2,9}[（(][ぁ-んー]+[・ 　][ぁ-んー]+[）)][^はがのもをにと、]");

    private static final Pattern HONORIFIC = Pattern.compile("^.{2,12}(?:氏|さん|先生|選手)(?:[（(]|[ 　の]?プロフィール|$)");

    /** A portrait counts as one cue, and the polite style of speech and blogs as one against. */
    private static final int CUES = 2;

    private static final int MOST_PROFILES = 2;
    private static final int LONGEST_PROFILE = 400 * Line.LETTER;
    private static final int LONGEST_NAME = 40;
    private static final int MOST_NAME_LINES = 3;

    private ProfileFilter() {}

    static void drop(Outline outline, Box part, int headline) {
        List<Line> lines = outline.lines();
        List<Line> prose = outline.linesOf(part).stream()
                .filter(line -> line.index > headline && line.isKeptProse())
                .toList();
        long total = Line.weigh(prose);
        long left = total;
        for (Line line : prose) {
            int name = line.index;
            while (name - 1 > Math.max(headline, part.first - 1)
                    && line.index - name < MOST_NAME_LINES
                    && isName(lines.get(name - 1))) {
                name--;
            }
            Box card = cardOf(line, part, headline, total);
            boolean last = left <= LONGEST_PROFILE && left * 2 < total;
            if (line.isKept()
                    && (card != null || last)
                    && isProfile(lines.subList(name, line.index + 1), card)
                    && !isRepeated(card)) {
                List<Line> profile = card != null
                        ? outline.linesOf(card)
                        : lines.subList(name, endOfCareer(lines.subList(name, part.end), line));
                profile.forEach(dropped -> dropped.drop(DropReason.PROFILE));
            }
            left -= line.weight;
        }
    }

    /** The profile goes on while its sentences tell of a career, or under a label for as long as sentences follow. */
    private static int endOfCareer(List<Line> rest, Line first) {
        boolean labelled = rest.stream().limit(MOST_NAME_LINES).anyMatch(line -> line.label == LineLabel.PROFILE);
        return first.index
                + 1
                + (int) rest.stream()
                        .filter(line -> line.index > first.index)
                        .takeWhile(line -> line.isProse()
                                && (labelled || CAREER.matcher(line.text).find()))
                        .count();
    }

    /** Many boxes of one template are the article's sections, or the people that it presents. */
    private static boolean isRepeated(@Nullable Box card) {
        return card != null
                && !card.tag.equals("p")
                && card.element.siblingElements().stream()
                                .filter(other -> other.nameIs(card.tag)
                                        && other.className().equals(card.element.className())
                                        && other.childrenSize() > 1)
                                .count()
                        >= MOST_PROFILES;
    }

    private static boolean isName(Line line) {
        boolean item = line.text.startsWith("・") || line.text.startsWith("※") || line.label == LineLabel.DATE;
        return !item
                && line.text.length() <= LONGEST_NAME
                && (line.style != Line.Style.SENTENCE || line.label != LineLabel.PLAIN);
    }

    /** The largest box round the line, other than a paragraph or a list, that is small enough to be only a profile. */
    private static @Nullable Box cardOf(Line line, Box part, int headline, long total) {
        Box card = null;
        for (Box box = line.box; box != null && box != part && !box.holds(headline); box = box.parent) {
            if (box.weight > LONGEST_PROFILE || box.proseWeight * 2L > total) {
                break;
            }
            card = box.lineCount() > 1 && !box.tag.equals("ul") && !box.tag.equals("li") ? box : card;
        }
        return card;
    }

    /** {@code lines} are the short lines above a paragraph, and then that paragraph. */
    private static boolean isProfile(List<Line> lines, @Nullable Box card) {
        Line first = lines.get(lines.size() - 1);
        if (lines.stream().anyMatch(line -> line.label == LineLabel.PROFILE)) {
            return true;
        }
        boolean named = lines.size() > 1 || NAME_FIRST.matcher(first.text).lookingAt();
        // A contributor is not called 氏, and the career is not narrated.
        if (!named
                || first.text.endsWith("た。")
                || first.text.contains("」と")
                || lines.stream().anyMatch(line -> HONORIFIC.matcher(line.text).lookingAt())) {
            return false;
        }
        boolean portrait = card != null && card.imageLine <= first.index;
        boolean polite = first.text.endsWith("す。");
        return CAREER.matcher(first.text).results().count() >= CUES + (polite ? 1 : 0) - (portrait ? 1 : 0);
    }
}
