package hindo.core.extract;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Trims the body's ends: dates, bylines, leftover labels, and text that follows the article's closing buttons. */
final class BodyTrimmer {
    private static final Pattern BYLINE =
            Pattern.compile("[（(【][^。]{1,24}[）)】]|[^。、]{0,20}(?:記者|編集部|編集委員|特派員)[^。、]{0,10}");

    /** This many lines of links or boilerplate in a row can mark the article's end. */
    private static final int GAP = 4;

    private static final int LONGEST_BLURB = 300 * Line.LETTER;

    private BodyTrimmer() {}

    static List<Line> trim(Outline outline, List<Line> found, Box core, int headline) {
        List<Line> lines = core.role == Role.BODY ? found : withoutTail(outline, found, core);
        Set<Integer> places = new HashSet<>();
        int first = lines.size();
        int last = -1;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isProse()) {
                places.add(lines.get(i).place(core).template);
                first = Math.min(first, i);
                last = i;
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (i >= first && i <= last) {
                continue;
            }
            boolean credit = !places.contains(line.place(core).template) && isCredit(line, core, headline);
            if (line.label == LineLabel.DATE) {
                line.drop(DropReason.DATE);
            } else if (last >= 0
                    && !line.isHeading()
                    && (credit || BYLINE.matcher(line.text).matches())) {
                line.drop(DropReason.BYLINE);
            }
        }
        List<Line> kept = new ArrayList<>(lines.stream().filter(Line::isKept).toList());
        while (kept.size() > 1 && kept.get(kept.size() - 1).isHeading()) {
            kept.remove(kept.size() - 1).drop(DropReason.EMPTY_HEADING);
        }
        return kept;
    }

    /**
     * Cuts where the article has stopped for a paywall prompt or a run of buttons, and what follows is a small part of
     * the whole that another template made: an author's profile, or a series' blurb.
     */
    private static List<Line> withoutTail(Outline outline, List<Line> lines, Box core) {
        long total = Line.weigh(lines, Line::isRunningText);
        Set<Integer> seen = new HashSet<>();
        long before = 0;
        int cut = lines.size();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            int place = line.place(core).template;
            if (seen.contains(place) && line.isRunningText() && (cut == lines.size() || line.isProse())) {
                cut = lines.size();
            } else if (cut == lines.size()
                    && before * 2 > total
                    && !seen.contains(place)
                    && isBreak(outline, lines.get(i - 1), line, total - before)) {
                cut = i;
            }
            if (cut == lines.size() && line.isRunningText()) {
                seen.add(place);
            }
            before += line.isRunningText() ? line.weight : 0;
        }
        lines.subList(cut, lines.size()).forEach(line -> line.drop(DropReason.AFTER_END));
        return lines.subList(0, cut);
    }

    private static boolean isBreak(Outline outline, Line before, Line after, long rest) {
        List<Line> between = outline.lines().subList(before.index + 1, after.index);
        return (between.size() >= GAP && rest <= LONGEST_BLURB)
                || between.stream().anyMatch(line -> line.label == LineLabel.PAYWALL);
    }

    /** A core that holds the headline holds bylines and labels too. Any other core may end with a one-line credit. */
    private static boolean isCredit(Line line, Box core, int headline) {
        boolean credit = line.box.parent == core && line.box.lineCount() == 1 && line.style == Line.Style.FRAGMENT;
        return core.holds(headline) || credit;
    }
}
