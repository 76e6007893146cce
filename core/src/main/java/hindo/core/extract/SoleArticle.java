package hindo.core.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;

/**
 * Cuts a page down to its head and its one {@code <article>} before it is parsed, since the menus and teasers round it
 * are most of the parsing. Half of real pages have such an element. The cut is only a guess, so its result must be
 * convincing; a short article, or one whose date stands outside, is read from the whole page.
 */
final class SoleArticle {
    private static final String OPENING = "<article";
    private static final String CLOSING = "</article>";
    private static final String LINKED_DATA = "application/ld+json";
    private static final int CONVINCING_CHARACTERS = 400;

    private SoleArticle() {}

    /** The cut page, if there is exactly one article element, it has a top heading, and cutting saves much. */
    static Optional<String> cut(String html) {
        int start = html.indexOf(OPENING);
        int end = start < 0 ? -1 : html.indexOf(CLOSING, start);
        int body = end < 0 ? -1 : html.indexOf("<body");
        if (body < 0 || body > start || html.indexOf(OPENING, start + 1) >= 0) {
            return Optional.empty();
        }
        int heading = html.indexOf("<h1", start);
        if (heading < 0 || heading > end || end - start > (html.length() - body) / 4 * 3) {
            return Optional.empty();
        }
        StringBuilder cut = new StringBuilder(end - start + 8192);
        appendHead(html.substring(0, body), cut);
        cut.append("<body>");
        appendLinkedData(html, body, start, cut);
        cut.append(html.substring(start, end)).append(CLOSING);
        appendLinkedData(html, end, html.length(), cut);
        return Optional.of(cut.toString());
    }

    /** The same before decoding: tags are ASCII in all of Japan's encodings, and Latin-1 keeps every other byte. */
    static Optional<byte[]> cut(byte[] html) {
        return cut(new String(html, ISO_8859_1)).map(cut -> cut.getBytes(ISO_8859_1));
    }

    static boolean isConvincing(Page page) {
        return page.published() != null
                && !page.mainText().headline().isEmpty()
                && page.mainText().body().length() >= CONVINCING_CHARACTERS;
    }

    /** Leaves out the style sheets, which are most of a head. Scripts and comments may merely mention one. */
    private static void appendHead(String head, StringBuilder cut) {
        int copied = 0;
        for (int tag = head.indexOf('<'); tag >= 0; tag = head.indexOf('<', tag + 1)) {
            if (head.startsWith("<!--", tag)) {
                tag = lastOf("-->", head, tag);
            } else if (head.startsWith("<script", tag)) {
                tag = lastOf("</script", head, tag);
            } else if (head.startsWith("<style>", tag) || head.startsWith("<style ", tag)) {
                cut.append(head.substring(copied, tag));
                int closing = head.indexOf('<', tag + 1);
                // Anything but the plainest end leaves the rest to the parser.
                boolean plain = head.startsWith("</style>", closing);
                copied = plain ? closing + "</style>".length() : tag;
                tag = plain ? closing : head.length();
            }
        }
        cut.append(head.substring(copied));
    }

    private static int lastOf(String closing, String head, int from) {
        int at = head.indexOf(closing, from);
        return at < 0 ? head.length() : at + closing.length() - 1;
    }

    private static void appendLinkedData(String html, int from, int to, StringBuilder cut) {
        for (int type = html.indexOf(LINKED_DATA, from); type >= 0 && type < to; ) {
            int end = html.indexOf("</script>", type);
            if (end < 0) {
                return;
            }
            cut.append("<script type=\"").append(LINKED_DATA).append('"');
            cut.append(html.substring(Math.min(html.indexOf('>', type), end), end))
                    .append("</script>");
            type = html.indexOf(LINKED_DATA, end);
        }
    }
}
