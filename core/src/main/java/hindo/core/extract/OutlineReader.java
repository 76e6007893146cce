package hindo.core.extract;

import hindo.core.read.Gaiji;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jsoup.select.NodeFilter;

/** Parses a page, and turns its tree into an {@link Outline} in one pass that does not recurse. */
final class OutlineReader implements NodeFilter {
    /** The tag of a box that the user's selector matched. No element can have it. */
    static final String SELECTED = "#selected";

    private static final Pattern HOME = Pattern.compile("(?:(?:https?:)?//[^/]{1,255}/?|\\.?/)(?:index\\.html?)?");

    /** An attribute takes about a sixteenth of the memory that an element and its text do. */
    private static final int ATTRIBUTES_PER_ELEMENT = 16;

    private static final long MOST_ELEMENTS = 400_000;

    private final Set<Element> selected;

    private final Metadata metadata = new Metadata();
    private final LineBuffer buffer = new LineBuffer();
    private final List<Box> boxes = new ArrayList<>();

    private Box box = new Box(null, new Element("body"), "#page", Role.NONE);
    private int links;
    private int preformatted;
    private int rubies;

    private OutlineReader(Set<Element> selected) {
        this.selected = selected;
        boxes.add(box);
    }

    /**
     * Parses HTML, unless its tree would be too large. The standard has a parser copy every unclosed {@code b} or
     * {@code font}, with its attributes, into each later paragraph, so 200 kB of HTML can make gigabytes of tree.
     */
    static Optional<Document> parse(String html) {
        try (StreamParser parser = new StreamParser(Parser.htmlParser()).parse(html, "")) {
            long budget = MOST_ELEMENTS * ATTRIBUTES_PER_ELEMENT;
            for (Iterator<Element> closed = parser.iterator(); closed.hasNext(); ) {
                budget -= ATTRIBUTES_PER_ELEMENT + closed.next().attributesSize();
                if (budget < 0) {
                    return Optional.empty();
                }
            }
            return Optional.of(parser.document());
        }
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
            String source = rubies > 0 ? text.getWholeText().strip() : text.getWholeText();
            buffer.append(source, box, links > 0, preformatted > 0);
        } else if (node instanceof Element element && !enter(element)) {
            return FilterResult.SKIP_ENTIRELY;
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            count(element, -1);
            while (box.element.equals(element) && box.parent != null) {
                if (box.block) {
                    buffer.endLine();
                }
                buffer.leave(box);
                box = box.parent;
            }
        }
        return FilterResult.CONTINUE;
    }

    /** Returns whether the element's content is to be read. */
    private boolean enter(Element element) {
        String tag = element.normalName();
        metadata.read(element, buffer.lines().size(), box);
        if (Tags.UNREAD.contains(tag) || readEmpty(element)) {
            return false;
        }
        boolean chosen = !selected.isEmpty() && selected.contains(element);
        // Links make up most of a page and are dropped anyway, so their class names are not read.
        boolean linked = box.headingLevel == 0 && (links > 0 || tag.equals("a"));
        Role role = linked ? Role.ofTag(element) : Role.of(element);

        if (role == Role.HIDDEN && !chosen && isInline(element)) {
            return false;
        }
        if (chosen) {
            push(new Box(box, element, SELECTED, Role.NONE));
        }
        if (role != Role.NONE || Tags.BLOCKS.contains(tag)) {
            push(new Box(box, element, tag, role));
        }
        if (tag.equals("a")) {
            readLink(element);
        }
        count(element, 1);
        return true;
    }

    private void readLink(Element link) {
        box.linksHome |= box.headingLevel > 0 && HOME.matcher(link.attr("href")).matches();
        // Tags and advertisements are links, but not ones that the author made.
        String rel = link.attr("rel");
        buffer.link((rel.contains("tag") || rel.contains("sponsored")) ? "" : link.attr("href"));
    }

    /** Hidden blocks stay in the outline, since a script may reveal the article in them. */
    private static boolean isInline(Element element) {
        return !Tags.BLOCKS.contains(element.normalName())
                && element.children().stream().noneMatch(child -> Tags.BLOCKS.contains(child.normalName()));
    }

    private boolean readEmpty(Element element) {
        String tag = element.normalName();
        String kanji = tag.equals("img") ? Gaiji.ofImage(element) : "";
        if (tag.equals("br") && box.headingLevel > 0) {
            buffer.space();
        } else if (tag.equals("br")) {
            buffer.endLine();
        } else if (!kanji.isEmpty()) {
            buffer.append(kanji, box, links > 0, false);
        } else if (tag.equals("img")) {
            buffer.image(box);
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

    private void push(Box inner) {
        if (inner.block) {
            buffer.endLine();
        }
        boxes.add(inner);
        box = inner;
    }

    private void count(Element element, int step) {
        switch (element.normalName()) {
            case "a" -> links += element.hasAttr("href") || element.hasAttr("onclick") ? step : 0;
            case "button" -> links += step;
            case "pre" -> preformatted += step;
            case "ruby" -> rubies += step;
            default -> {}
        }
    }
}
