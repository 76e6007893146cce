package hindo.core.extract;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Drops the boxes that a site puts round and among its articles. A box that holds the headline is never one. */
final class BoilerplateFilter {
    /** A date or a photo's box has less prose than this. */
    private static final int SUBSTANTIAL = 160 * Line.LETTER;

    private static final int SHORTEST_STANDFIRST = 50 * Line.LETTER;
    private static final int LONGEST_BUTTON = 16;
    /** A box is misnamed if it has this many times the text that the page would have without it. */
    private static final long MISNAMED_RATIO = 4L;

    private static final int LINES_NEAR_HEADLINE = 5;

    private static final Pattern UNFOLD = Pattern.compile("(?:続き|全文|すべて)を(?:読む|見る|表示)");

    private final Outline outline;
    private final List<Line> lines;
    private final int headline;

    BoilerplateFilter(Outline outline, int headline) {
        this.outline = outline;
        this.lines = outline.lines();
        this.headline = headline;
    }

    /** Hidden prose beside a 続きを読む button is part of the body. A "body" that holds the headline is a wrapper. */
    private void reconsiderRoles() {
        int start = Math.max(headline, 0);
        for (Box box : outline.boxes()) {
            if (box.role == Role.BODY && box.holds(headline)) {
                box.role = Role.NONE;
            } else if (box.role == Role.HIDDEN && box.first > start && box.proseWeight * 2 > box.weight) {
                boolean after = box.end < lines.size() && isUnfoldButton(lines.get(box.end));
                box.role = after || isUnfoldButton(lines.get(box.first - 1)) ? Role.BODY : box.role;
            }
        }
    }

    private static boolean isUnfoldButton(Line line) {
        return line.text.length() <= LONGEST_BUTTON && UNFOLD.matcher(line.text).find();
    }

    /** Endless pages set the next article under this one, with a headline from the same template. */
    void dropNextArticles() {
        if (headline < 0 || lines.get(headline).box.headingLevel != 1) {
            return;
        }
        Box own = lines.get(headline).box;
        boolean next = false;
        for (Line line : lines.subList(headline + 1, lines.size())) {
            Box box = line.box;
            boolean named = !box.classes.isEmpty() || (box.parent != null && !box.parent.classes.isEmpty());
            next |= box.template == own.template && box.parent != own.parent && (box.article != own.article || named);
            if (next) {
                line.drop(DropReason.NEXT_ARTICLE);
            }
        }
    }

    void dropByRole() {
        reconsiderRoles();
        for (Box box : outline.boxes()) {
            box.dropReason = reasonFor(box);
        }
        outline.spreadDrops();
        int[] textBefore = runningTextBefore();
        int textLeft = textBefore[lines.size()];
        Set<Integer> paragraphs = paragraphsNamedAsDetails(textLeft);
        Box spared = null;
        for (Box box : outline.boxes()) {
            box.dropReason = box.parent == null ? null : box.parent.dropReason;
            DropReason reason = box.isDropped() ? null : reasonFor(box);
            if (reason != null && !isStandfirst(box) && !paragraphs.contains(box.template)) {
                boolean mayBeSpared = box.proseWeight > 0 && (spared == null || isMainPartOf(spared, box));
                box.dropReason = mayBeSpared && isMisnamed(box, textBefore[box.first], textLeft) ? null : reason;
                spared = box.isDropped() ? spared : box;
            }
        }
    }

    /** Entry i is the weight of the kept running text between the headline and line i. */
    private int[] runningTextBefore() {
        int[] before = new int[lines.size() + 1];
        for (Line line : lines) {
            boolean running = line.index > headline && line.isKept() && line.isRunningText();
            before[line.index + 1] = before[line.index] + (running ? line.weight : 0);
        }
        return before;
    }

    /** Page builders call a paragraph a widget, so small boxes of one template may hold nearly all the prose. */
    private Set<Integer> paragraphsNamedAsDetails(int textLeft) {
        Map<Integer, List<Box>> details = outline.boxes().stream()
                .filter(box -> box.role == Role.DETAIL && box.proseWeight > 0 && box.first > headline)
                .collect(Collectors.groupingBy(box -> box.template));
        details.values()
                .removeIf(boxes -> boxes.size() < 2
                        || boxes.stream().mapToLong(box -> box.proseWeight).sum() < MISNAMED_RATIO * textLeft);
        return details.keySet();
    }

    private static boolean isMainPartOf(Box wrapper, Box box) {
        boolean opens = box.first == wrapper.first && box.linkedWeight == 0;
        return wrapper.holds(box.first) && (opens || box.proseWeight * 2 > wrapper.proseWeight);
    }

    private @Nullable DropReason reasonFor(Box box) {
        if (box.holds(headline)) {
            return null;
        }
        return switch (box.role) {
            case NONE, BODY -> isCode(box) ? DropReason.CODE : null;
            case CODE -> box.tag.equals("code") || box.proseWeight * 2 <= box.weight ? DropReason.CODE : null;
            case DETAIL -> box.proseWeight < SUBSTANTIAL ? DropReason.DETAIL : null;
            case ASIDE -> DropReason.SIDEBAR;
            case HIDDEN -> DropReason.HIDDEN;
            case CAPTION -> DropReason.CAPTION;
            case FOREIGN -> box.tag.equals("code") ? DropReason.CODE : DropReason.NAVIGATION;
        };
    }

    /** A summary right under the headline is often named as a part of the header. */
    private boolean isStandfirst(Box box) {
        boolean onlyProse =
                box.proseWeight >= SHORTEST_STANDFIRST && box.imageLine > box.first && box.linkedWeight == 0;
        return onlyProse
                && box.role == Role.DETAIL
                && headline >= 0
                && box.first == headline + 1
                && lines.get(box.first).isProse();
    }

    /** A {@code pre} with prose or without a class is not code, since old pages set whole articles in one. */
    private static boolean isCode(Box box) {
        return box.tag.equals("pre") && box.proseWeight * 3 < box.weight && !box.classes.isEmpty();
    }

    /** Whether the box holds the article despite its role, as one named {@code sidebar-layout} may. */
    private boolean isMisnamed(Box box, int textBefore, int textLeft) {
        if (box.first < headline || box.role == Role.FOREIGN || box.role == Role.CAPTION) {
            return false;
        }
        if (box.hasNamedBody) {
            return box.linkedWeight * 4 < box.weight
                    && textLeft * (box.role == Role.ASIDE ? MISNAMED_RATIO : 1L) < box.proseWeight;
        }
        boolean placed = box.first - headline <= LINES_NEAR_HEADLINE || box.proseWeight > SUBSTANTIAL;
        return placed && textBefore == 0 && textLeft * MISNAMED_RATIO < box.proseWeight;
    }
}
