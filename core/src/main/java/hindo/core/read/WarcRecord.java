package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MessageHeaders;

/**
 * One record of a WARC file, from which {@link #item} takes the page.
 *
 * @param block the record's content, which is valid until the next record is read; null if it is over the limit
 */
record WarcRecord(MessageHeaders headers, @Nullable ByteBuffer block) {
    private static final Set<String> CAPTURES = Set.of("response", "resource", "conversion");
    private static final Pattern BRACKETS = Pattern.compile("^<|>$");
    private static final Pattern CRAWLERS_OWN = Pattern.compile("metadata:|dns:|urn:(?!uuid)");

    /** Returns null for the records that surround pages: requests, metadata, revisits and the crawler's own logs. */
    @Nullable
    Item item(String place) {
        String type = header("WARC-Type");
        // WARC 1.0's grammar put angle brackets round the URI, and wget writes them.
        String url =
                BRACKETS.matcher(headers.first("WARC-Target-URI").orElse("")).replaceAll("");
        if (!CAPTURES.contains(type) || CRAWLERS_OWN.matcher(url).lookingAt()) {
            return null;
        }
        if (block == null) {
            return Skipped.overPageLimit(place);
        }
        String captured = headers.first("WARC-Date").orElse("");
        String contentType = header("Content-Type");
        if (!type.equals("response") || contentType.startsWith("text/")) {
            byte[] bytes = new byte[block.remaining()];
            block.get(bytes);
            return document(place, contentType, bytes, url, captured);
        }
        try {
            HttpPayload http = HttpPayload.parse(block);
            if (http.status() != 200 && http.status() != 203) {
                return new Skipped(place, SkipReason.HTTP_STATUS, "the site answered " + http.status());
            }
            String bodyType = http.header("content-type");
            boolean cut = headers.first("WARC-Truncated").isPresent();
            return mayBePage(bodyType) ? document(place, bodyType, http.body(cut), url, captured) : notAPage(place);
        } catch (IOException | RuntimeException failure) {
            // A decoder that throws would do so on every retry, and so keep its run from ever finishing.
            return new Skipped(place, SkipReason.MALFORMED, "the HTTP response in the record is damaged");
        }
    }

    private static boolean mayBePage(String contentType) {
        return contentType.isEmpty()
                || contentType.contains("html")
                || contentType.startsWith("text/plain")
                || contentType.contains("octet-stream");
    }

    private static Item document(String place, String contentType, byte[] bytes, String url, String captured) {
        if (!mayBePage(contentType)) {
            return notAPage(place);
        }
        if (bytes.length > Limits.PAGE_BYTES) {
            return Skipped.overPageLimit(place);
        }
        if (contentType.contains("html") || Html.isPage(bytes)) {
            return new Item.WebPage(place, bytes, url, captured);
        }
        return contentType.startsWith("text/plain") ? Document.asGiven(place, bytes, url, captured) : notAPage(place);
    }

    private static Item notAPage(String place) {
        return new Skipped(place, SkipReason.NOT_A_PAGE, "neither HTML nor plain text");
    }

    private String header(String name) {
        return headers.first(name).orElse("").toLowerCase(Locale.ROOT);
    }
}
