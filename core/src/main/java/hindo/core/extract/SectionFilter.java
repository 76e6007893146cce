package hindo.core.extract;

import java.util.List;

/** Drops stock phrases, and what stands under a label such as 【関連記事】, whatever the markup. */
final class SectionFilter {
    private static final int LINES_TO_COMMENT_DATE = 8;
    private static final int BODY_TEXT_PER_LINK = 10;
    private static final int LONGEST_SECTION_PROSE = 200 * Line.LETTER;
    private final List<Line> lines;
    private final int headline;

    SectionFilter(Outline outline, int headline) {
        this.lines = outline.lines();
        this.headline = headline;
    }

    void drop() {
        boolean inArticle = false;
        int[] nextDate = nextDates();
        for (int i = 0; i < lines.size(); ) {
            Line line = lines.get(i);
            int end = line.isKept() && i != headline ? endOfDropped(line, inArticle, nextDate[i]) : i;
            inArticle |= end == i && i > headline && line.isKept() && line.isProse();
            lines.subList(i, end).forEach(dropped -> dropped.drop(reasonFor(line.label)));
            i = Math.max(end, i + 1);
        }
    }

    private static DropReason reasonFor(LineLabel label) {
        return switch (label) {
            case PAYWALL -> DropReason.PAYWALL;
            case SECTION -> DropReason.RELATED;
            case COMMENTS -> DropReason.COMMENTS;
            case PROFILE -> DropReason.PROFILE;
            case CAPTION -> DropReason.CAPTION;
            default -> DropReason.STOCK_PHRASE;
        };
    }

    private int[] nextDates() {
        int[] next = new int[lines.size() + 1];
        next[lines.size()] = Integer.MAX_VALUE;
        for (int i = lines.size() - 1; i >= 0; i--) {
            Line line = lines.get(i);
            boolean dated = line.label == LineLabel.DATE || (line.label == LineLabel.NOISE && line.text.contains(":"));
            next[i] = dated ? i : next[i + 1];
        }
        return next;
    }

    /** Where the lines dropped with a label end. Above the first sentence, the label's box may hold the article too. */
    private int endOfDropped(Line line, boolean inArticle, int nextDate) {
        int next = line.index + 1;
        return switch (line.label) {
            case NOISE, CAPTION -> next;
            case PAYWALL -> inArticle ? Math.max(next, endOfOwnBox(line)) : next;
            case SECTION, PROFILE -> inArticle && endOfOwnBox(line) > next ? endOfOwnBox(line) : endOfList(line);
            case COMMENTS ->
                inArticle && nextDate - line.index < LINES_TO_COMMENT_DATE && !line.isLink()
                        ? endOfComments(line)
                        : next;
            default -> line.index;
        };
    }

    /** The end of the smallest box that the label opens and that holds more, or 0 where it opens none. */
    private int endOfOwnBox(Line label) {
        Box box = boxAround(label);
        boolean bodyGoesOn = box.role == Role.BODY
                || (box.linkedWeight * BODY_TEXT_PER_LINK < box.weight && box.proseWeight > LONGEST_SECTION_PROSE);
        return box.first == label.index && !box.holds(headline) && !bodyGoesOn && !box.tag.equals("p") ? box.end : 0;
    }

    private int endOfComments(Line label) {
        int end = boxAround(label).end;
        return label.index < headline ? Math.min(end, headline) : end;
    }

    private static Box boxAround(Line label) {
        Box box = label.box;
        while (box.lineCount() == 1 && box.parent != null) {
            box = box.parent;
        }
        return box;
    }

    /** The list ends where the article resumes: at a sentence without a bullet, or at a subheading. */
    private int endOfList(Line label) {
        int limit = boxAround(label).end;
        int end = label.index + 1;
        boolean linked = end < limit && lines.get(end).isLink();
        while (end < limit && end != headline && isListed(lines.get(end), linked)) {
            end++;
        }
        return end;
    }

    private static boolean isListed(Line line, boolean linkedList) {
        if (line.isLink() || line.box.tag.equals("li") || "・･→⇒▶▷►＞>".indexOf(line.text.charAt(0)) >= 0) {
            return true;
        }
        if (linkedList) {
            return line.linkedWeight > 0 ? !line.isProse() : line.label == LineLabel.DATE;
        }
        return !line.isHeading() && !line.text.contains("。");
    }
}
