package hindo.core.extract;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Drops, by shape alone, the cards (small boxes) that present another article, the author or a subscription. */
final class TeaserFilter {
    private static final int MOST_LINES = 8;
    private static final int LONGEST_BUTTON = 40;
    private static final int LONGEST_SUMMARY = 300 * Line.LETTER;
    private static final int FEWEST_TEASERS = 3;
    private static final int SHORTEST_TITLE = 8 * Line.LETTER;
    private static final Phrase PROFILE_BUTTON = new Phrase("ォ覧", "^(?:フォロー(?:する)?|.{0,20}記事一覧.{0,4})$");

    private static final Phrase JOIN_BUTTON = new Phrase("グ録購", "ログイン(?:する)?$|(?:登録|購読)(?:する|はこちら)|(?:会員|新規|無料)登録$");

    private TeaserFilter() {}

    static void drop(Outline outline, int headline) {
        List<Box> cards = outline.boxes().stream()
                .filter(box -> isCardSized(box, headline))
                .toList();
        List<Box> teasers = cards.stream()
                .filter(box -> sentences(outline.linesOf(box)) <= 2 && startsWithLinkedTitle(outline.linesOf(box)))
                .filter(box -> outline.linesOf(box).stream().noneMatch(TeaserFilter::isQuoted))
                .toList();
        Map<Integer, Integer> counts = new HashMap<>();
        teasers.forEach(box -> counts.merge(box.template, 1, Integer::sum));
        for (Box box : teasers) {
            boolean repeated = counts.getOrDefault(box.template, 0) >= FEWEST_TEASERS;
            if (repeated || (box.first != headline + 1 && isCutShort(outline.linesOf(box)))) {
                box.dropReason = DropReason.TEASER;
            }
        }
        int firstProse = outline.firstProseAfter(headline);
        for (Box box : cards) {
            if (box.first > firstProse && !box.hasNamedBody && !box.isDropped()) {
                List<Line> lines = outline.linesOf(box);
                box.dropReason =
                        isProfile(lines) ? DropReason.PROFILE : isInvitation(lines) ? DropReason.SIGN_UP : null;
            }
        }
        outline.spreadDrops();
    }

    private static boolean isCardSized(Box box, int headline) {
        if (box.isDropped() || box.holds(headline) || box.tag.equals("p") || box.tag.equals("blockquote")) {
            return false;
        }
        return box.lineCount() >= 2
                && box.lineCount() <= MOST_LINES
                && box.linkedWeight > 0
                && box.weight - box.linkedWeight <= LONGEST_SUMMARY;
    }

    private static boolean startsWithLinkedTitle(List<Line> lines) {
        for (Line line : lines) {
            if (line.isLink() && line.linkedWeight >= SHORTEST_TITLE && !line.text.startsWith("http")) {
                // A linked caption over a paragraph has the same shape, but is already dropped.
                return line.isKept();
            }
            if (line.isProse()) {
                break;
            }
        }
        return false;
    }

    /** A linked title with a quotation under it is the author's citation. */
    private static boolean isQuoted(Line line) {
        return line.box.tag.equals("blockquote")
                || (line.box.parent != null && line.box.parent.tag.equals("blockquote"));
    }

    private static long sentences(List<Line> lines) {
        return lines.stream().filter(Line::isProse).count();
    }

    private static boolean isCutShort(List<Line> lines) {
        return sentences(lines) <= 1
                && lines.stream()
                        .anyMatch(line -> !line.isLink() && (line.text.endsWith("…") || line.text.endsWith("...")));
    }

    /** A button to log in or sign up, with nothing round it but polite words. */
    private static boolean isInvitation(List<Line> lines) {
        return lines.stream().anyMatch(line -> isButton(line, JOIN_BUTTON))
                && lines.stream().noneMatch(line -> LineLabel.isReporting(line.text));
    }

    private static boolean isProfile(List<Line> lines) {
        return sentences(lines) == 1 && lines.stream().anyMatch(line -> isButton(line, PROFILE_BUTTON));
    }

    private static boolean isButton(Line line, Phrase words) {
        return line.isLink() && line.text.length() <= LONGEST_BUTTON && words.isIn(line.text);
    }
}
