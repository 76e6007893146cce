package hindo.core.extract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Drops rows of buttons, whatever their words: small boxes without a sentence that a template repeats word for word.
 */
final class ButtonFilter {
    private static final int LONGEST_ROW = 40 * Line.LETTER;
    private static final int MOST_LINES = 12;

    /** Twice is enough for a row that has a link, or that stands both above and below the prose. */
    private static final int FEWEST_REPEATS = 3;

    private static final Set<String> ROW_TAGS = Tags.names("div section p ul");

    private static final Set<String> DATA_TAGS = Tags.names("td th dt dd");

    /** A number after a colon or before a unit is no counter but a value, as in 価格：980円, and tells rows apart. */
    private static final Pattern COUNTER = Pattern.compile("(?<![：:\\d,.])\\d++(?![,.円年月日時分秒人個本枚回位点歳万億%％a-zA-Z])");

    private ButtonFilter() {}

    static void drop(Outline outline, List<Box> parts) {
        List<Line> prose =
                outline.keptLinesOf(parts).stream().filter(Line::isProse).toList();
        if (prose.isEmpty()) {
            return;
        }
        Set<Integer> paragraphs = prose.stream().map(line -> line.box.template).collect(Collectors.toSet());
        Map<Integer, List<Box>> byTemplate = new HashMap<>();
        for (Box box : outline.boxes()) {
            boolean inBody = box.first >= parts.get(0).first && box.end <= parts.get(parts.size() - 1).end;
            if (inBody && !box.isDropped() && isRow(box) && !paragraphs.contains(box.template)) {
                byTemplate
                        .computeIfAbsent(box.template, template -> new ArrayList<>())
                        .add(box);
            }
        }
        for (List<Box> boxes : byTemplate.values()) {
            if (boxes.size() > 1) {
                dropRepeats(outline, boxes, prose);
            }
        }
    }

    private static void dropRepeats(Outline outline, List<Box> boxes, List<Line> prose) {
        Map<String, List<Box>> rows = boxes.stream().collect(Collectors.groupingBy(box -> wordsOf(outline, box)));
        rows.remove("");
        for (List<Box> same : rows.values()) {

            boolean framing = same.get(0).first < prose.get(0).index
                    && same.get(same.size() - 1).first > prose.get(prose.size() - 1).index;
            if (same.size() >= (framing || same.get(0).linkedWeight > 0 ? 2 : FEWEST_REPEATS)) {
                same.forEach(box -> outline.linesOf(box).forEach(line -> line.drop(DropReason.BUTTONS)));
            }
        }
    }

    private static boolean isRow(Box box) {
        boolean small = box.proseWeight == 0 && box.weight <= LONGEST_ROW && box.lineCount() <= MOST_LINES;
        return small && ROW_TAGS.contains(box.tag) && (box.lineCount() > 1 || box.element.childrenSize() > 1);
    }

    /** The box's letters without its counters, or "" if it has a heading, a table or a definition. */
    private static String wordsOf(Outline outline, Box box) {
        StringBuilder words = new StringBuilder();
        for (Line line : outline.linesOf(box)) {
            if (line.isHeading() || DATA_TAGS.contains(line.box.tag)) {
                return "";
            }
            words.append(COUNTER.matcher(line.text).replaceAll(""));
        }
        return words.toString().strip();
    }
}
