package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.Limits;
import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Tag;

/** A web page, or a fragment of one. */
final class Html extends Format {
    private static final int SNIFFED_BYTES = 4096;
    private static final Pattern PAGE_TAG =
            Pattern.compile("(?i)<(?:!doctype html|html|head|body|meta|title|article|div|h1|p)[\\s>]");
    private static final Pattern FIRST_TAG = Pattern.compile(
            "(?s)(?>\\s*(?:<\\?.*?\\?>|<!--.*?-->|<!(?i:doctype)[^>]*>)){0,100}+\\s*<([a-zA-Z][\\w:.-]*)[\\s/>]");
    private static final Pattern PAGE_START = Pattern.compile("(?i)\\s*<(?:!doctype html|html)");

    Html() {
        super("a web page", "html", "htm", "xhtml", "shtml");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return isPage(file.headText());
    }

    /** The first test spares nearly every page the decoding of its head. */
    @Override
    boolean trustsName(InputFile file) throws IOException {
        return PAGE_START.matcher(new String(file.head(), ISO_8859_1)).lookingAt()
                || (file.headText().startsWith("<") && !file.headText().startsWith("<?xml") && file.isText());
    }

    @Override
    public boolean isOneArticle() {
        return true;
    }

    @Override
    ItemReader open(InputFile file, long offset) {
        return SequentialReader.ofOne(file, () -> {
            byte[] bytes = file.content().readNBytes(Limits.PAGE_BYTES + 1);
            return bytes.length > Limits.PAGE_BYTES
                    ? Skipped.overPageLimit("")
                    : new Item.WebPage("", bytes, file.url(), "");
        });
    }

    /** Whether the bytes of a response are a page. */
    static boolean isPage(byte[] bytes) {
        return isPage(Decoding.text(Arrays.copyOf(bytes, Math.min(bytes.length, SNIFFED_BYTES)))
                .stripLeading());
    }

    private static boolean isPage(String head) {
        Matcher first = FIRST_TAG.matcher(head);
        return head.startsWith("<")
                && (PAGE_TAG.matcher(head).find() || (first.lookingAt() && isHtmlTag(first.group(1))));
    }

    /** Whether a text is XML but not a page: a feed has {@code <title>} and {@code <p>} too, under another root. */
    static boolean isOtherMarkup(String head) {
        Matcher first = FIRST_TAG.matcher(head);
        if (head.startsWith("<?xml")) {
            return !first.lookingAt() || !first.group(1).equalsIgnoreCase("html");
        }
        return first.lookingAt()
                && !isHtmlTag(first.group(1))
                && (head.contains("</") || head.contains("/>"))
                && !head.toLowerCase(Locale.ROOT).contains("<html");
    }

    private static boolean isHtmlTag(String name) {
        return Tag.isKnownTag(name.toLowerCase(Locale.ROOT));
    }
}
