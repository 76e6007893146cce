package hindo.core.extract;

import java.util.List;

/**
 * A page as lines of text and the boxes round them. Every step after parsing works on these two lists.
 *
 * @param boxes in document order, so a box comes before those in it; the first is the whole page
 */
record Outline(List<Line> lines, List<Box> boxes, Metadata metadata) {
    /** Reads each line's label, and sums the lines into their boxes. */
    static Outline of(List<Line> lines, List<Box> boxes, Metadata metadata) {
        for (Line line : lines) {
            line.label = LineLabel.of(line);
            line.box.add(line);
        }
        for (int i = boxes.size() - 1; i >= 0; i--) {
            Box box = boxes.get(i);
            if (box.parent != null) {
                box.parent.add(box);
            }
        }
        return new Outline(lines, boxes, metadata);
    }

    Box root() {
        return boxes.get(0);
    }

    List<Line> linesOf(Box box) {
        return box.lineCount() == 0 ? List.of() : lines.subList(box.first, box.end);
    }

    List<Line> keptLinesOf(List<Box> parts) {
        return parts.stream()
                .flatMap(part -> linesOf(part).stream())
                .filter(Line::isKept)
                .toList();
    }

    /** The lines that no step has dropped so far. */
    List<Line> keptLines() {
        return lines.stream().filter(Line::isKept).toList();
    }

    /** The index of the next kept line of prose, or the number of lines if there is none. */
    int firstProseAfter(int line) {
        int next = line + 1;
        while (next < lines.size() && !lines.get(next).isKeptProse()) {
            next++;
        }
        return next;
    }

    /** Drops the boxes inside dropped ones. */
    void spreadDrops() {
        for (Box box : boxes) {
            box.dropReason = box.parent != null && box.parent.isDropped() ? box.parent.dropReason : box.dropReason;
        }
    }
}
