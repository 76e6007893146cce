package hindo.core.extract;

import hindo.core.read.Gaiji;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** The one pass over the DOM. It does not recurse. */
final class OutlineReader implements NodeFilter {
    /** The tag of a box that the user's selector matched. No element can have it. */
    static final String SELECTED = "#selected";

    private static final Pattern HOME = Pattern.compile("(?:(?:https?:)?//[^/]+/?|\\.?/)(?:index\\.html?)?");

    private final Set<Element> selected;

    private final Metadata metadata = new Metadata();
    private final LineBuffer buffer = new LineBuffer();
    private final List<Box> boxes = new ArrayList<>();
    private final Deque<Open> open = new ArrayDeque<>();

    private Box box = new Box(null, "#page", "", Role.NONE);
    private int links;
    private int preformatted;
    private int rubies;

    private record Open(Element element, Box outer, boolean block) {}

    private OutlineReader(Set<Element> selected) {
        this.selected = selected;
        boxes.add(box);
    }

    static Outline read(List<? extends Element> parts, Set<Element> selected) {
        OutlineReader reader = new OutlineReader(selected);
        parts.forEach(part -> part.filter(reader));
        reader.buffer.endLine();
        return Outline.of(reader.buffer.lines(), reader.boxes, reader.metadata);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            // A template's spaces between <rb> and <rt> would cut 食 from べる.
            buffer.append(
                    rubies > 0 ? text.getWholeText().strip() : text.getWholeText(), box, links > 0, preformatted > 0);
        } else if (node instanceof Element element && !enter(element)) {
            return FilterResult.SKIP_ENTIRELY;
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            count(element, -1);
            while (!open.isEmpty() && open.peek().element().equals(element)) {
                Open closed = open.pop();
                if (closed.block()) {
                    buffer.endLine();
                }
                buffer.leave(box);
                box = closed.outer();
            }
        }
        return FilterResult.CONTINUE;
    }

    /** Returns whether the element's content is to be read. */
    private boolean enter(Element element) {
        String tag = element.normalName();
        metadata.read(element, buffer.lines().size(), box);
        if (Tags.isUnread(tag) || readEmpty(element)) {
            return false;
        }
        boolean chosen = !selected.isEmpty() && selected.contains(element);
        // Links are most of a page and are dropped whatever their names, so those go unread.
        boolean linked = box.headingLevel == 0 && (links > 0 || tag.equals("a"));
        Role role = linked ? Role.ofTag(element) : Role.of(element);
        boolean block = Tags.isBlock(tag) || role == Role.CAPTION;
        if (role == Role.HIDDEN && !chosen && isPhrase(element)) {
            return false;
        }
        if (chosen) {
            push(element, new Box(box, SELECTED, "", Role.NONE), true);
        }
        if (block || role != Role.NONE) {
            push(element, new Box(box, tag, element.attr("class"), role), block);
        }
        box.linksHome |= box.headingLevel > 0 && leadsHome(element);
        count(element, 1);
        return true;
    }

    /** Hidden blocks stay in the outline, since a script may reveal the article in them. */
    private static boolean isPhrase(Element element) {
        return !Tags.isBlock(element.normalName())
                && element.children().stream().noneMatch(child -> Tags.isBlock(child.normalName()));
    }

    private static boolean leadsHome(Element element) {
        String address = element.attr("href");
        return address.length() <= Role.LONGEST_ATTRIBUTE
                && HOME.matcher(address).matches();
    }

    private boolean readEmpty(Element element) {
        String tag = element.normalName();
        if (tag.equals("br") && box.headingLevel > 0) {
            buffer.space();
        } else if (tag.equals("br")) {
            buffer.endLine();
        } else if (tag.equals("img")) {
            String kanji = Gaiji.ofImage(element);
            if (kanji.isEmpty()) {
                buffer.image(box);
            } else {
                buffer.append(kanji, box, links > 0, false);
            }
        } else if (tag.equals("input")
                && selected.isEmpty()
                && element.attr("type").equals("submit")) {
            buffer.endLine();
            buffer.append(element.attr("value"), box, true, false);
            buffer.endLine();
        } else {
            return false;
        }
        return true;
    }

    private void push(Element element, Box inner, boolean block) {
        if (block) {
            buffer.endLine();
        }
        open.push(new Open(element, box, block));
        boxes.add(inner);
        box = inner;
    }

    private void count(Element element, int step) {
        switch (element.normalName()) {
            case "a" -> links += element.hasAttr("href") ? step : 0;
            case "button" -> links += step;
            case "pre" -> preformatted += step;
            case "ruby" -> rubies += step;
            default -> {}
        }
    }
}
