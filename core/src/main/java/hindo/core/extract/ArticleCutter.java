package hindo.core.extract;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Cuts a page's source down to what {@link SoleArticle} reads: the article element, the metadata, and the unlinked text
 * outside them. Parsing the rest is a fifth of a count's time on Yahoo! News. Wherever the parser might repair the
 * markup, as when a tag is left open, the page is not cut.
 */
final class ArticleCutter {
    private static final String RAW_TEXT_NAMES = "iframe noembed noframes script style textarea title xmp";
    private static final Set<String> RAW_TEXT = Tags.names(RAW_TEXT_NAMES);

    /** The elements that hold no others. */
    private static final Set<String> LEAVES =
            Tags.names("area base br col embed hr img input link meta param source track wbr " + RAW_TEXT_NAMES);

    /** An article's content is parsed alike under any of these. */
    private static final Set<String> PLAIN_ANCESTORS = Tags.names("html body div main section");

    private static final Pattern JSON = Pattern.compile("(?i)json");

    private static final String BETWEEN_KEY_AND_CONTENT = "\" content=\"";

    /** A longer page may be one that {@link OutlineReader#parse} refuses. */
    private static final int LONGEST_PAGE = 1_000_000;

    private static final int DEEPEST = 100;

    private final String html;
    private final StringBuilder cut;
    private final StringBuilder textOutside = new StringBuilder();
    private final List<String> open = new ArrayList<>();
    private int at;
    private int articleStart = -1;
    private boolean headed;
    /** How many elements are open round the article, or -1 outside it. */
    private int articleDepth = -1;

    /** The same for a link or another element whose text is left out. */
    private int passedOverDepth = -1;

    private ArticleCutter(String html) {
        this.html = html;
        cut = new StringBuilder(html.length() / 4);
    }

    /**
     * The source may be bytes read as Latin-1, since only ISO-2022-JP has {@code <} in a kanji. A cut that holds that
     * encoding's escape character is therefore refused.
     */
    static Optional<String> cut(String html) {
        if (html.length() > LONGEST_PAGE || !html.contains("<article")) {
            return Optional.empty();
        }
        ArticleCutter cutter = new ArticleCutter(html);
        return cutter.readAll()
                ? Optional.of(cutter.cut.append(cutter.textOutside).toString()).filter(cut -> cut.indexOf('\u001b') < 0)
                : Optional.empty();
    }

    /** Like the methods that it calls, this returns false if the page cannot be cut. */
    private boolean readAll() {
        while (at < html.length()) {
            int tag = html.indexOf('<', at);
            int end = tag < 0 ? html.length() : tag;
            if (end > at && articleDepth < 0 && passedOverDepth < 0) {
                textOutside.append(html, at, end).append(' ');
            }
            at = end;
            if (tag >= 0 && !(html.startsWith("<!", tag) ? readComment() : readTag())) {
                return false;
            }
        }
        return articleStart >= 0 && articleDepth < 0;
    }

    private boolean readComment() {
        int start = at;
        if (html.regionMatches(true, start, "<!doctype", 0, "<!doctype".length())) {
            at = html.indexOf('>', start) + 1;
            cut.append(textOutside).append(html, start, Math.max(start, at));
            textOutside.setLength(0);
            return at > 0 && open.isEmpty();
        }
        int end = html.indexOf("-->", start);
        at = end + "-->".length();
        return end >= 0
                && html.startsWith("<!--", start)
                && !html.substring(start, end).contains("--!>");
    }

    private boolean readTag() {
        int start = at;
        boolean closing = html.startsWith("</", start);
        int nameStart = start + (closing ? 2 : 1);
        at = endOfWord(nameStart, '/');
        String name = html.substring(nameStart, at).toLowerCase(Locale.ROOT);
        boolean href = skipAttributes();
        if (at > html.length() || name.isEmpty() || name.charAt(0) < 'a' || name.charAt(0) > 'z') {
            return false;
        }
        if (closing) {
            return close(name);
        }
        return LEAVES.contains(name) ? readLeaf(name, start) : open(name, start, href);
    }

    private boolean open(String name, int start, boolean href) {
        if (name.equals("article") && !openArticle(start)) {
            return false;
        }
        headed |= articleDepth >= 0 && name.equals("h1");
        boolean nestedLink = name.equals("a") && open.contains("a");
        if (passedOverDepth < 0 && (name.equals("a") ? href : SoleArticle.NEVER_BODY.contains(name))) {
            passedOverDepth = open.size();
        }
        open.add(name);
        if (html.charAt(at - 2) == '/' && open.contains("svg")) {
            close(name);
        }
        return !nestedLink && open.size() < DEEPEST;
    }

    private boolean openArticle(int start) {
        boolean first = articleStart < 0;
        articleStart = start;
        articleDepth = open.size();
        open.forEach(outer -> cut.append('<').append(outer).append('>'));
        return first && PLAIN_ANCESTORS.containsAll(open);
    }

    /** Finds the next space, {@code >} or {@code stop}, or else the end of the page. */
    private int endOfWord(int from, char stop) {
        for (int i = from; i < html.length(); i++) {
            char c = html.charAt(i);
            if (c <= ' ' || c == '>' || c == stop) {
                return i;
            }
        }
        return html.length();
    }

    /** Moves past the tag's end, or past the page's if it has none. Returns whether the tag has an {@code href}. */
    private boolean skipAttributes() {
        boolean href = false;
        int i = at;
        while (i < html.length() && html.charAt(i) != '>') {
            if (html.charAt(i++) == '=') {
                href |= html.charAt(i - 2) == 'f' && html.startsWith(" href=", i - " href=".length());
                i = endOfValue(i);
            }
        }
        at = i + 1;
        return href;
    }

    private int endOfValue(int from) {
        for (int i = from; i < html.length(); i++) {
            char c = html.charAt(i);
            if (c == '"' || c == '\'') {
                int end = html.indexOf(c, i + 1);
                return end < 0 ? html.length() : end + 1;
            }
            if (c > ' ') {
                return endOfWord(i, '>');
            }
        }
        return html.length();
    }

    /** Reads an element that holds no others, and keeps it if it is metadata. */
    private boolean readLeaf(String name, int start) {
        boolean unwanted = articleDepth >= 0
                || (name.equals("meta") && isUnreadMeta(start))
                || (name.equals("script")
                        && !JSON.matcher(html).region(start, at).find());
        if (RAW_TEXT.contains(name) && (html.charAt(at - 2) == '/' || !skipRawText(name))) {
            return false;
        }
        if (unwanted || !Tags.METADATA.contains(name)) {
            return !name.equals("xmp");
        }
        if (!Collections.disjoint(Tags.UNREAD, open)) {
            // An icon's title cannot matter, since only the first title counts.
            return name.equals("title") && cut.indexOf("</title>") >= 0;
        }
        cut.append(html.substring(start, at));
        return true;
    }

    /** Whether the tag just read has only a key and a content, and {@link Metadata} does not keep that key. */
    private boolean isUnreadMeta(int start) {
        if (!html.startsWith("<meta name=\"", start) && !html.startsWith("<meta property=\"", start)) {
            return false;
        }
        int keyStart = html.indexOf('"', start) + 1;
        int keyEnd = html.indexOf('"', keyStart);
        String key = html.substring(keyStart, keyEnd).toLowerCase(Locale.ROOT);
        return html.startsWith(BETWEEN_KEY_AND_CONTENT, keyEnd)
                && html.indexOf('"', keyEnd + BETWEEN_KEY_AND_CONTENT.length()) >= at - "\" />".length()
                && !key.contains("&")
                && !Metadata.keeps(key);
    }

    private boolean skipRawText(String name) {
        boolean commented = false;
        boolean inSvg = open.contains("svg");
        for (at = html.indexOf('<', at); at >= 0; at = html.indexOf('<', at + 1)) {
            commented |= html.startsWith("<!--", at);
            int nameStart = at + (html.startsWith("</", at) ? 2 : 1);
            boolean own = html.regionMatches(true, nameStart, name, 0, name.length());
            if (own && nameStart == at + 2) {
                at = nameStart + name.length() + 1;
                return html.startsWith(">", at - 1);
            }
            // After <!-- and <script, the next </script> does not end a script. In SVG, no text is raw.
            if ((own && commented) || inSvg) {
                return false;
            }
        }
        return false;
    }

    private boolean close(String name) {
        String last = open.isEmpty() ? "" : open.remove(open.size() - 1);
        if (!last.equals(name)) {
            // The parser closes a paragraph with its block, and a shape that an icon left open with the icon.
            boolean shape = name.equals("svg") && (last.equals("use") || last.equals("path"));
            return (shape || (last.equals("p") && Tags.BLOCKS.contains(name))) && close(name);
        }
        passedOverDepth = open.size() <= passedOverDepth ? -1 : passedOverDepth;
        if (open.size() == articleDepth) {
            cut.append(html.substring(articleStart, at));
            articleDepth = -1;
            return headed;
        }
        return true;
    }
}
