package hindo.core.read;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** All the text in an element, a block to a line and without ruby readings, for markup that has no site around it. */
final class WholeText implements NodeFilter {
    /** A line break in the source vanishes beside Japanese, as in a browser: 発\n表 is 発表. */
    private static final Pattern SOURCE_BREAK =
            Pattern.compile("(?<=[^\\x00-\\xff]) *+\\r[\\r ]*+|(?<![\\r ]) *+\\r[\\r ]*+(?=[^\\x00-\\xff])");

    private static final Set<String> UNREAD = Set.of("head", "script", "style", "svg", "math", "rp", "rt", "rtc");
    private static final Pattern LINE_END =
            Pattern.compile("br|hr|p|div|h[1-6]|li|d[dt]|t[dh]|pre|blockquote|section|aside|(?:fig)?caption|summary");

    private final StringBuilder text = new StringBuilder();
    private final boolean keepsBreaks;
    private final boolean marks;

    private WholeText(boolean keepsBreaks, boolean marks) {
        this.marks = marks;
        this.keepsBreaks = keepsBreaks;
    }

    static String of(Element root) {
        return read(root, new WholeText(false, false));
    }

    /** The same for text with some markup in it, where a line break in the source is one on the page. */
    static String withLineBreaks(Element root) {
        return read(root, new WholeText(true, false));
    }

    /** The same with {@link Marks} for ruby and headings. */
    static String marked(Element root) {
        return read(root, new WholeText(false, true));
    }

    private static String read(Element root, WholeText reader) {
        root.filter(reader);
        String lines = SOURCE_BREAK.matcher(reader.text).replaceAll("").replaceAll("[\\r ]++", " ");
        return lines.replaceAll(" ?\\n[\\n ]*+", "\n").strip();
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            // Until the end, a carriage return stands for a break in the source and a line feed for one on the page.
            String source = words.getWholeText().replace('\t', ' ');
            if (words.parentNameIs("ruby") || words.parentNameIs("rb")) {
                text.append(source.strip());
            } else {
                text.append(keepsBreaks || words.parentNameIs("pre") ? source : source.replace('\n', '\r'));
            }
        } else if (node instanceof Element element) {
            tail(node, depth);
            text.append(marks ? marksOf(element) : "");
            if (UNREAD.contains(element.normalName())) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (element.nameIs("img")) {
                text.append(Gaiji.ofImage(element));
            }
        }
        return FilterResult.CONTINUE;
    }

    /** One element of ruby may hold several readings, each after its own base. */
    private static String marksOf(Element element) {
        return switch (element.normalName()) {
            case "ruby" -> "" + Marks.BASE;
            case "rt" -> Marks.READING + element.text() + Marks.END + Marks.BASE;
            case "h1", "h2", "h3" -> "" + Marks.HEADING;
            default -> "";
        };
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (LINE_END.matcher(node.normalName()).matches()) {
            text.append('\n');
        }
        return FilterResult.CONTINUE;
    }
}
