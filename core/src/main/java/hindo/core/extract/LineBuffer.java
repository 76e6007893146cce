package hindo.core.extract;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gathers text nodes into lines. White space collapses as in a browser, except that a source line wrap next to Japanese
 * vanishes: 発\n表 is 発表.
 */
final class LineBuffer {
    /** Past this many lines only tags end one, since a page may hold millions of line feeds. */
    private static final int MOST_SOURCE_LINES = 200_000;

    private static final char FIRST_WIDE = '\u2e80';
    private static final double LINK_SHARE_WITH_PUNCTUATION = 0.9;
    private static final double LINK_SHARE = 0.6;
    private static final int LETTERS_PER_HIRAGANA = 4;
    private static final int SHORTEST_CLAUSE = 24 * Line.LETTER;
    private static final int SHORTEST_SENTENCE_WITH_PERIOD = 10 * Line.LETTER;

    private final List<Line> lines = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    private @Nullable Box box;
    /** The innermost box that is still open and holds all the text so far. */
    private @Nullable Box openBox;

    private int weight;
    private int linkedWeight;
    private int hiragana;
    private boolean fullStop;
    private boolean comma;
    private boolean afterImage;
    /** The weight of links that show their own address, which says nothing of whether the line is prose. */
    private int addressWeight;

    private int links;
    private @Nullable String link;
    private @Nullable String pendingLink;

    private int pendingNewlines;
    private char pendingSpace;

    List<Line> lines() {
        return lines;
    }

    void append(String source, Box current, boolean linked, boolean preformatted) {
        int linkedBefore = linkedWeight;
        appendAll(source, current, linked, preformatted);
        if (linked && source.startsWith("http")) {
            addressWeight += Math.max(0, linkedWeight - linkedBefore);
        }
    }

    private void appendAll(String source, Box current, boolean linked, boolean preformatted) {
        int newlinesInARow = 0;
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c == '\n') {
                pendingNewlines++;
                newlinesInARow++;
                // Yahoo! News, among others, parts paragraphs with bare blank lines and white-space: pre-wrap.
                boolean indented = i + 1 < source.length() && source.charAt(i + 1) <= ' ';
                if (preformatted || (newlinesInARow == 2 && !indented)) {
                    endSourceLine();
                }
            } else if (c == '　' && newlinesInARow > 0) {
                endSourceLine();
            } else if (c <= ' ' || c == '\u00a0' || c == '　') {
                pendingSpace = c == '　' ? c : ' ';
                newlinesInARow = c == '\r' ? newlinesInARow : 0;
            } else {
                newlinesInARow = 0;
                append(c, current, linked);
            }
        }
    }

    /** Notes a link, which counts for the line that its text turns out to be on. */
    void link(String address) {
        pendingLink = address;
    }

    private void append(char c, Box current, boolean linked) {
        if (pendingNewlines > 0 && "【■◆▼●".indexOf(c) >= 0) {
            endSourceLine();
        }
        if (text.isEmpty()) {
            openBox = current;
        } else if (pendingNewlines > 0) {
            if (c < FIRST_WIDE && text.charAt(text.length() - 1) < FIRST_WIDE) {
                text.append(' ');
            }
        } else if (pendingSpace != 0) {
            text.append(pendingSpace);
        }
        pendingNewlines = 0;
        pendingSpace = 0;
        box = openBox;
        text.append(c);
        count(c, linked);
    }

    private void count(char c, boolean linked) {
        if (linked && pendingLink != null) {
            link = links++ == 0 ? pendingLink : link;
            pendingLink = null;
        }
        int letter = weightOf(c);
        weight += letter;
        linkedWeight += linked ? letter : 0;
        hiragana += c >= 'ぁ' && c <= 'ゖ' ? letter : 0;
        fullStop |= !linked && (c == '。' || c == '｡');
        comma |= !linked && c == '、';
    }

    private static int weightOf(char c) {
        if ((c >= 'ぁ' && c <= '\u9fff') || (c >= 'ｦ' && c <= 'ﾟ')) {
            return Line.LETTER;
        }
        return Character.isLetterOrDigit(c) ? 1 : 0;
    }

    /** A space that no source line wrap can cancel. */
    void space() {
        pendingNewlines = 0;
        pendingSpace = ' ';
    }

    /** An image after text on the same line is an icon or an emoji, and does not count. */
    void image(Box current) {
        if (text.isEmpty()) {
            current.imageLine = Math.min(current.imageLine, lines.size());
            afterImage = true;
        }
    }

    void leave(Box closed) {
        if (closed == openBox) {
            openBox = closed.parent;
        }
    }

    private void endSourceLine() {
        if (lines.size() < MOST_SOURCE_LINES) {
            endLine();
        } else {
            space();
        }
    }

    void endLine() {
        if (box != null) {
            Line line = new Line(lines.size(), text.toString(), box, weight, linkedWeight, style());
            line.afterImage = afterImage;
            line.links = links;
            line.link = link;
            lines.add(line);
            afterImage = false;
            text.setLength(0);
            box = null;
            weight = 0;
            linkedWeight = 0;
            addressWeight = 0;
            links = 0;
            link = null;
            hiragana = 0;
            fullStop = false;
            comma = false;
        }
    }

    private Line.Style style() {
        int words = weight - addressWeight;
        // Punctuation between the links shows a writer's sentence whose keywords are linked.
        double most = words * (fullStop || comma ? LINK_SHARE_WITH_PUNCTUATION : LINK_SHARE);
        if (linkedWeight - addressWeight > most || (addressWeight > 0 && hiragana == 0)) {
            return Line.Style.LINK;
        }
        if (fullStop || endsLikeASentence()) {
            return Line.Style.SENTENCE;
        }
        if (hiragana * LETTERS_PER_HIRAGANA <= words) {
            return Line.Style.FRAGMENT;
        }
        boolean predicate = "すただるいねよなんう笑ｗw".indexOf(text.charAt(text.length() - 1)) >= 0;
        return predicate && weight >= SHORTEST_CLAUSE ? Line.Style.CLAUSE : Line.Style.PHRASE;
    }

    private boolean endsLikeASentence() {
        char last = text.charAt(text.length() - 1);
        if (last == '.' || last == '．') {
            return weight > SHORTEST_SENTENCE_WITH_PERIOD && text.charAt(text.length() - 2) != last;
        }
        return "！？!?♪」".indexOf(last) >= 0 && hiragana * LETTERS_PER_HIRAGANA > weight;
    }
}
