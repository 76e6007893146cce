package hindo.core.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * What became of one line of a page.
 *
 * @param reason "headline" or "body" for a kept line, or else why it was dropped
 * @param place a CSS selector that matches the line's element, and others that stand in the same kind of place
 */
public record ExplainedLine(boolean kept, String reason, String place, String text) {
    private static final Predicate<String> PLAIN =
            Pattern.compile("[A-Za-z_][\\w-]{0,60}").asMatchPredicate();
    private static final int MOST_STEPS = 5;

    /**
     * If {@code lines} are only an article element's, {@code page} has all the page's lines, and is otherwise empty.
     */
    static List<ExplainedLine> all(String headline, int headlineIndex, List<Line> lines, List<Line> page) {
        List<ExplainedLine> all = new ArrayList<>(
                lines.stream().map(line -> of(line, line.dropReason())).toList());
        if (!headline.isEmpty()) {
            String place = headlineIndex < 0 ? "title" : all.remove(headlineIndex).place;
            all.add(Math.max(headlineIndex, 0), new ExplainedLine(true, "headline", place, headline));
        }
        int before = 0;
        for (Line line : page) {
            if (line.box.article == null) {
                all.add(line.index == before ? before++ : all.size(), of(line, DropReason.OUTSIDE_ARTICLE));
            }
        }
        return all;
    }

    private static ExplainedLine of(Line line, @Nullable DropReason reason) {
        return new ExplainedLine(reason == null, reason == null ? "body" : reason.label(), placeOf(line), line.text);
    }

    /** The path to the line's element from the nearest one round it that has a class or an id. */
    private static String placeOf(Line line) {
        String path = stepTo(line.box.element);
        Element outer = line.box.element.parent();
        for (int steps = 1; steps < MOST_STEPS && outer != null && !outer.nameIs("html"); steps++) {
            path = stepTo(outer) + " > " + path;
            outer = (stepTo(outer).contains(".") || stepTo(outer).contains("#")) ? null : outer.parent();
        }
        return path;
    }

    private static String stepTo(Element element) {
        String tag = PLAIN.test(element.normalName()) ? element.normalName() : "*";
        String name = element.className().split("\\s", 2)[0];
        return tag + (PLAIN.test(name) ? "." + name : PLAIN.test(element.id()) ? "#" + element.id() : "");
    }
}
