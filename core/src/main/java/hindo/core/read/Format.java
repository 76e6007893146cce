package hindo.core.read;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The kinds of file. Each may be gzipped. */
public enum Format {
    WARC,
    HTML,
    TEXT,
    JSON_LINES,
    SELECTION,
    OTHER;

    /** How much of a file {@link #ofContent} wants. */
    static final int HEAD_BYTES = 4096;

    private static final Pattern MARKUP =
            Pattern.compile("(?i)<(?:!doctype html|html|head|body|meta|title|article|div|h1|p)[\\s>]");

    /** What a file's name says, if anything. */
    public static Optional<Format> ofName(String name) {
        String plain = Compression.withoutEnding(name).toLowerCase(Locale.ROOT);
        return Optional.ofNullable(
                switch (plain.substring(plain.lastIndexOf('.') + 1)) {
                    case "warc", "wet", "wat" -> WARC;
                    case "html", "htm", "xhtml", "shtml" -> HTML;
                    case "txt", "text" -> TEXT;
                    case "jsonl", "ndjson" -> JSON_LINES;
                    case "csv", "tsv" -> SELECTION;
                    default -> null;
                });
    }

    /** What a file's first bytes say, after decompression. */
    public static Format ofContent(byte[] bytes) {
        String head = Decoding.text(Arrays.copyOf(bytes, Math.min(bytes.length, HEAD_BYTES)))
                .stripLeading();
        if (head.startsWith("WARC/")) {
            return WARC;
        }
        if (head.startsWith("<") && MARKUP.matcher(head).find()) {
            return HTML;
        }
        if (head.startsWith("{")) {
            return JSON_LINES;
        }
        return head.indexOf('\0') >= 0 || head.startsWith("%PDF") ? OTHER : TEXT;
    }

    public boolean isOneArticle() {
        return this == HTML || this == TEXT;
    }
}
