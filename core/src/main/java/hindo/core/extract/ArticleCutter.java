package hindo.core.extract;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Cuts a page's source down to what {@link SoleArticle} reads: the article element, the metadata, and the unlinked text
 * outside them. Parsing the rest is a fifth of a count's time on Yahoo! News. Wherever the parser might repair the
 * markup, as when a tag is left open, the page is not cut.
 */
final class ArticleCutter {
    private static final Set<String> VOID =
            Tags.names("area base br col embed hr img input link meta param source track wbr");
    private static final Set<String> RAW_TEXT = Tags.names("iframe noembed noframes script style textarea title xmp");

    /** An article's content is parsed alike under any of these. */
    private static final Set<String> PLAIN_ANCESTORS = Tags.names("html body div main section");

    /** A longer page may be one that {@link BoundedParser} refuses. */
    private static final int LONGEST_PAGE = 1_000_000;

    private static final int DEEPEST = 100;

    private final String html;
    private final StringBuilder cut = new StringBuilder();
    private final StringBuilder textOutside = new StringBuilder();
    private final List<String> open = new ArrayList<>();
    private int at;
    private int articleStart = -1;
    /** How many elements are open round the article, or -1 outside it. */
    private int articleDepth = -1;

    private boolean linked;

    private ArticleCutter(String html) {
        this.html = html;
    }

    /** The source may be bytes read as Latin-1, since only ISO-2022-JP, with its escapes, has {@code <} in a kanji. */
    static Optional<String> cut(String html) {
        int start = html.indexOf("<article");
        int heading = start < 0 || html.length() > LONGEST_PAGE ? -1 : html.indexOf("<h1", start);
        if (heading < 0 || html.indexOf("<article", start + 1) >= 0 || html.indexOf('\u001b') >= 0) {
            return Optional.empty();
        }
        ArticleCutter cutter = new ArticleCutter(html);
        return heading < html.indexOf("</article", start) && cutter.readAll()
                ? Optional.of(cutter.cut.append(cutter.textOutside).toString())
                : Optional.empty();
    }

    /** Like the methods that it calls, this returns false if the page cannot be cut. */
    private boolean readAll() {
        while (at < html.length()) {
            int tag = html.indexOf('<', at);
            int end = tag < 0 ? html.length() : tag;
            if (end > at && articleDepth < 0 && !linked) {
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
        at = nameStart;
        while (at < html.length() && !endsName(html.charAt(at))) {
            at++;
        }
        String name = html.substring(nameStart, at).toLowerCase(Locale.ROOT);
        boolean href = skipAttributes();
        if (at > html.length() || name.isEmpty() || name.charAt(0) < 'a' || name.charAt(0) > 'z') {
            return false;
        }
        if (closing) {
            return close(name);
        }
        return (VOID.contains(name) || RAW_TEXT.contains(name)) ? readLeaf(name, start) : open(name, start, href);
    }

    private boolean open(String name, int start, boolean href) {
        if (name.equals("article") && !openArticle(start)) {
            return false;
        }
        boolean nestedLink = name.equals("a") && open.contains("a");
        linked |= href && name.equals("a");
        if (html.charAt(at - 2) != '/' || !(name.equals("svg") || open.contains("svg"))) {
            open.add(name);
        }
        return !nestedLink && open.size() < DEEPEST;
    }

    private static boolean endsName(char c) {
        return c <= ' ' || c == '>' || c == '/';
    }

    /** Moves past the tag's end, or past the page's if it has none. Returns whether the tag has an {@code href}. */
    private boolean skipAttributes() {
        boolean href = false;
        while (at < html.length() && html.charAt(at) != '>') {
            if (html.charAt(at++) == '=') {
                href |= html.startsWith(" href=", at - " href=".length());
                skipValue();
            }
        }
        at++;
        return href;
    }

    private void skipValue() {
        while (at < html.length() && html.charAt(at) <= ' ') {
            at++;
        }
        if (html.startsWith("\"", at) || html.startsWith("'", at)) {
            int end = html.indexOf(html.charAt(at), at + 1);
            at = end < 0 ? html.length() : end + 1;
        } else {
            while (at < html.length() && html.charAt(at) > ' ' && html.charAt(at) != '>') {
                at++;
            }
        }
    }

    /** Reads an element that holds no others, and keeps it if it is metadata. */
    private boolean readLeaf(String name, int start) {
        boolean wanted = Tags.isMetadata(name)
                && articleDepth < 0
                && (!name.equals("script")
                        || html.substring(start, at).toLowerCase(Locale.ROOT).contains("json"));
        if (RAW_TEXT.contains(name) && (html.charAt(at - 2) == '/' || !skipRawText(name))) {
            return false;
        }
        if (wanted && open.stream().anyMatch(Tags::isUnread)) {
            // An icon's title cannot matter, since only the first title counts.
            return name.equals("title") && cut.indexOf("</title>") >= 0;
        }
        if (wanted) {
            cut.append(html.substring(start, at));
        }
        return !name.equals("xmp");
    }

    private boolean skipRawText(String name) {
        boolean commented = false;
        boolean inSvg = open.contains("svg");
        for (at = html.indexOf('<', at); at >= 0; at = html.indexOf('<', at + 1)) {
            commented |= html.startsWith("<!--", at);
            int nameStart = at + (html.startsWith("</", at) ? 2 : 1);
            if (html.regionMatches(true, nameStart, name, 0, name.length())) {
                if (nameStart == at + 2) {
                    at = nameStart + name.length() + 1;
                    return html.startsWith(">", at - 1);
                } else if (commented) {
                    // After <!-- and <script, the next </script> does not end a script.
                    return false;
                }
            }
            if (inSvg) {
                // In an SVG image the parser reads tags even here.
                return false;
            }
        }
        return false;
    }

    private boolean openArticle(int start) {
        boolean first = articleStart < 0;
        articleStart = start;
        articleDepth = open.size();
        open.forEach(name -> cut.append('<').append(name).append('>'));
        return first && PLAIN_ANCESTORS.containsAll(open);
    }

    private boolean close(String name) {
        if (name.equals("svg") && open.contains(name)) {
            // Icons often leave their use or path element open.
            open.subList(open.lastIndexOf(name) + 1, open.size())
                    .removeIf(tag -> tag.equals("use") || tag.equals("path"));
        }
        while (!name.equals("p")
                && Tags.isBlock(name)
                && !open.isEmpty()
                && open.get(open.size() - 1).equals("p")) {
            open.remove(open.size() - 1);
        }
        if (open.isEmpty() || !open.remove(open.size() - 1).equals(name)) {
            return false;
        }
        linked &= !name.equals("a");
        if (open.size() == articleDepth) {
            cut.append(html.substring(articleStart, at));
            articleDepth = -1;
        }
        return true;
    }
}
