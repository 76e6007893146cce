package hindo.core.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the body among the lines that the filters kept. The box in which prose is densest is the core. The lead above
 * it and any further parts below it are then joined on.
 */
final class BodyFinder {
    /** The share of a box's score that goes to its parent, which so wins if it has a third as much prose again. */
    private static final double PASSED_UP = 0.75;

    /** What a line counts for above the headline, or outside the box that the headline shares with prose. */
    private static final double OUT_OF_PLACE = 0.25;

    /** Text this many lines away from the core is no part of it. */
    private static final int FAR = 30;

    private static final int NEAR = 2;
    private static final Pattern FOOTNOTE = Pattern.compile("(?:[*＊※注]|[\\[［(（]注)[1１]|[\\[［][1１][\\]］]");

    private static final double IN_FOOTER = 0.02;
    private static final int LONGEST_FOOTER = 250 * Line.LETTER;
    private static final double LEAST_WORTH_AFTER_LINKS = 0.3;
    private static final double LINKS_THAT_HALVE_WORTH = 30.0;
    private static final int MOST_HEADER_LINES = 3;
    private static final int LONGEST_HEADER = 100 * Line.LETTER;
    private static final double NAMED_BODY_BONUS = 1.2;
    private static final int FEWEST_LINES_OF_CONTAINER = 8;
    private static final int SHORTEST_UNNAMED_PART = 40 * Line.LETTER;
    private static final double PROSE_SHARE_OF_UNNAMED_PART = 0.8;

    private final Outline outline;
    private final List<Line> lines;
    private final int headline;

    BodyFinder(Outline outline, int headline) {
        this.outline = outline;
        this.lines = outline.lines();
        this.headline = headline;
    }

    /** The core, and the later boxes that continue it after an advertisement or a photo. Empty if no line scores. */
    List<Box> parts() {
        scoreLines();
        Box core = core();
        if (core == null) {
            return List.of();
        }
        List<Box> parts = new ArrayList<>(List.of(core));
        for (Box box : outline.boxes()) {
            int end = parts.get(parts.size() - 1).end;
            if (box.first >= end && box.score > 0 && continues(box, core, end)) {
                parts.add(box);
            }
        }
        return parts;
    }

    private void scoreLines() {
        Box story = story();
        double outside = isFooterAfter(story) ? IN_FOOTER : OUT_OF_PLACE;
        int links = 0;
        for (Line line : lines) {
            if (headline >= 0 && line.index > headline && line.isLink() && !line.box.isDropped()) {
                links++;
            }
            if (line.isKept() && line.index != headline) {
                double place = line.index > headline && story.holds(line.index) ? 1 : outside;
                double nearness = Math.max(LEAST_WORTH_AFTER_LINKS, 1 / (1 + links / LINKS_THAT_HALVE_WORTH));
                line.box.score += worth(line) * place * nearness;
            }
        }
    }

    /** Whether the story is in the plain style of news and only a little polite prose, the site's own, follows it. */
    private boolean isFooterAfter(Box story) {
        List<Line> after = lines.subList(story.end, lines.size()).stream()
                .filter(Line::isKeptProse)
                .toList();
        return Line.weigh(after) < LONGEST_FOOTER
                && after.stream().noneMatch(line -> LineLabel.isReporting(line.text))
                && outline.linesOf(story).stream().anyMatch(line -> line.isKept() && LineLabel.isReporting(line.text));
    }

    /** How strongly a line suggests that the body is round it: its unlinked weight, scaled by its style. */
    private static double worth(Line line) {
        double share = switch (line.style) {
            case SENTENCE -> line.label == LineLabel.PLAIN ? 1 : 0.3;
            case CLAUSE -> line.label == LineLabel.PLAIN ? 0.8 : 0.3;
            case PHRASE -> 0.5;
            case FRAGMENT -> line.label == LineLabel.PLAIN ? 0.1 : 0.01;
            case LINK -> 0;
        };
        return share * (1 + line.weight - line.linkedWeight);
    }

    /** The smallest box that holds the headline and the first sentence after it, or the article element round them. */
    private Box story() {
        if (headline < 0) {
            return outline.root();
        }
        int first = outline.firstProseAfter(headline);
        Box box = lines.get(headline).box;
        if (box.article != null && box.article.lineCount() > MOST_HEADER_LINES && box.article.weight > LONGEST_HEADER) {
            return box.article;
        }
        while (!box.holds(first) && box.parent != null) {
            box = box.parent;
        }
        return box.article == null ? box : box.article;
    }

    private @Nullable Box core() {
        Box best = null;
        double bestScore = 0;
        for (int i = outline.boxes().size() - 1; i >= 0; i--) {
            Box box = outline.boxes().get(i);
            Box parent = box.parent;
            boolean paragraph = isParagraph(box);
            double score = box.score * (box.role == Role.BODY ? NAMED_BODY_BONUS : 1);
            if (score > bestScore && !paragraph) {
                best = box;
                bestScore = score;
            }
            if (parent != null) {
                boolean whole = paragraph || parent.lineCount() == box.lineCount();
                parent.score += whole ? box.score : box.score * PASSED_UP;
            }
        }
        return best;
    }

    /** A paragraph cannot be the core. A table's cell can, since old pages are laid out in tables. */
    private static boolean isParagraph(Box box) {
        return switch (box.tag) {
            case "td", "tr", "#page" -> false;
            case "li", "dd", "blockquote" -> box.lineCount() < FEWEST_LINES_OF_CONTAINER;
            default -> Tags.WRITING.contains(box.tag);
        };
    }

    /** The subtitle and the sentences between the headline and the core. */
    List<Line> lead(Box core) {
        List<Line> lead = new ArrayList<>();
        if (core.first <= headline) {
            return lead;
        }
        int start = headline < 0 ? core.first : headline + 1;
        while (headline < 0 && start > 0 && lines.get(start - 1).isKeptProse()) {
            start--;
        }
        int links = 0;
        for (Line line : lines.subList(start, core.first)) {
            if (line.isKept() && line.isLink() && ++links > FAR) {
                return List.of();
            }
            if (line.isKept() && !line.isLink() && isLead(line, core, !lead.isEmpty())) {
                lead.add(line);
            }
        }
        return lead;
    }

    private boolean isLead(Line line, Box core, boolean begun) {
        if (line.isHeading()) {
            return begun || line.index == headline + 1 || line.index == core.first - 1;
        }
        boolean likeTheCore = line.box.template == lines.get(core.first).box.template;
        return (likeTheCore ? line.isRunningText() : line.isProse()) && !CaptionFilter.isCaption(line, core, "p");
    }

    /** The parts' lines other than links, with the subheading that stands just above each later part. */
    List<Line> linesOf(List<Box> parts) {
        List<Line> found = new ArrayList<>();
        int end = Integer.MAX_VALUE;
        for (Box part : parts) {
            Line above = part.first > end ? lines.get(part.first - 1) : null;
            if (above != null && above.isHeading() && above.isKept() && !above.isLink()) {
                found.add(above);
            }
            lines.subList(part.holds(headline) ? headline + 1 : part.first, part.end).stream()
                    .filter(line -> line.isKept() && (!line.isLink() || headsText(line)))
                    .forEach(found::add);
            end = part.end;
        }
        return found;
    }

    private boolean continues(Box box, Box core, int end) {
        if (box.first - end > FAR || box.holds(headline) || box.proseWeight == 0 || box.linkedWeight * 2 > box.weight) {
            return false;
        }
        if (box.article != core.article) {
            return followsArticleElement(box, core, end);
        }
        if (FOOTNOTE.matcher(lines.get(box.first).text).lookingAt() && box.first - end <= NEAR) {
            return true;
        }
        return !core.holds(headline) && isLikeCore(box, core, end);
    }

    /** Some templates close the article element after the lead, and set the rest of the body right after it. */
    private boolean followsArticleElement(Box box, Box core, int end) {
        boolean next = box.article == null
                && core.article != null
                && core.article.end - end <= NEAR
                && box.first == core.article.end;
        return next
                && isAllProse(box)
                && (box.role == Role.BODY
                        || outline.linesOf(box).stream()
                                        .filter(line -> LineLabel.isReporting(line.text))
                                        .count()
                                > 1);
    }

    private static boolean isAllProse(Box box) {
        return box.proseWeight > SHORTEST_UNNAMED_PART && box.proseWeight > box.weight * PROSE_SHARE_OF_UNNAMED_PART;
    }

    private boolean isLikeCore(Box box, Box core, int end) {
        boolean sibling = outermost(box).parent == outermost(core).parent;
        if (box.template == core.template) {
            return sibling || !box.classes.isEmpty();
        }
        if (box.role == Role.BODY) {
            return sibling || core.article != null;
        }
        return sibling && core.role != Role.BODY && box.first - end <= NEAR && isAllProse(box);
    }

    /** The box with its wrappers that hold nothing else. */
    private static Box outermost(Box box) {
        Box outer = box;
        while (outer.parent != null && outer.parent.lineCount() == box.lineCount()) {
            outer = outer.parent;
        }
        return outer;
    }

    /** A linked subheading counts where text follows it: blogs link keywords wherever they occur. */
    private boolean headsText(Line line) {
        int next = line.index + 1;
        return line.isHeading() && next < lines.size() && lines.get(next).isProse();
    }
}
