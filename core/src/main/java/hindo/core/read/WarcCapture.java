package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.Skipped;
import hindo.core.read.WarcFrames.Frame;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.LengthedBody;
import org.netpreserve.jwarc.MessageBody;
import org.netpreserve.jwarc.MessageHeaders;

/** Takes the page out of one WARC record. */
final class WarcCapture {
    private static final Set<String> CAPTURES = Set.of("response", "resource", "conversion");
    private static final Pattern BRACKETS = Pattern.compile("^<|>$");
    private static final Pattern CRAWLERS_OWN = Pattern.compile("metadata:|dns:|urn:(?!uuid)");

    private static final int MOST_EMPTY_READS = 10_000;

    private WarcCapture() {}

    /** Null for the records that surround pages: requests, metadata, revisits and the crawler's own logs. */
    static @Nullable Item item(String place, Frame frame) {
        MessageHeaders headers = frame.headers();
        String type = header(headers, "WARC-Type");
        // WARC 1.0's grammar put angle brackets round the URI, and wget writes them.
        String url =
                BRACKETS.matcher(headers.first("WARC-Target-URI").orElse("")).replaceAll("");
        if (!CAPTURES.contains(type) || CRAWLERS_OWN.matcher(url).lookingAt()) {
            return null;
        }
        ByteBuffer block = frame.block();
        if (block == null) {
            return Skipped.overPageLimit(place);
        }
        String captured = headers.first("WARC-Date").orElse("");
        String contentType = header(headers, "Content-Type");
        if (!type.equals("response") || contentType.startsWith("text/")) {
            byte[] bytes = new byte[block.remaining()];
            block.get(bytes);
            return document(place, contentType, bytes, url, captured);
        }
        try {
            HttpResponse http = http(block);
            if (http.status() != 200) {
                return new Skipped(place, SkipReason.HTTP_STATUS, "the site answered " + http.status());
            }
            return document(place, header(http.headers(), "Content-Type"), body(http, block), url, captured);
        } catch (IOException | IllegalArgumentException failure) {
            return new Skipped(place, SkipReason.MALFORMED, "the HTTP response in the record is damaged");
        }
    }

    private static HttpResponse http(ByteBuffer block) throws IOException {
        var nothingMore = Channels.newChannel(InputStream.nullInputStream());
        return HttpResponse.parse(LengthedBody.create(nothingMore, block.duplicate(), block.remaining()));
    }

    /** Some crawlers store a body decompressed and keep its {@code Content-Encoding}. */
    private static byte[] body(HttpResponse http, ByteBuffer block) throws IOException {
        byte[] stored = read(http.body());
        boolean encoded = !header(http.headers(), "Content-Encoding").isEmpty() && !Html.isPage(stored);
        return encoded ? read(http(block).bodyDecoded()) : stored;
    }

    /** Reads to just past the limit. On some broken deflate data jwarc gives no bytes for ever, and never ends. */
    private static byte[] read(MessageBody body) throws IOException {
        try (body) {
            long size = body instanceof LengthedBody ? body.size() : -1;
            ByteBuffer bytes = ByteBuffer.allocate(size > 0 && size <= Limits.PAGE_BYTES ? (int) size : 1024);
            int emptyReads = 0;
            for (int count = 0; count >= 0 && bytes.position() <= Limits.PAGE_BYTES; count = body.read(bytes)) {
                emptyReads = count == 0 ? emptyReads + 1 : 0;
                if (emptyReads > MOST_EMPTY_READS) {
                    throw new IOException("the body does not decompress");
                }
                if (bytes.position() == size) {
                    return bytes.array();
                }
                if (!bytes.hasRemaining()) {
                    bytes = ByteBuffer.allocate(Math.min(2 * bytes.capacity(), Limits.PAGE_BYTES + 1))
                            .put(bytes.flip());
                }
            }
            return Arrays.copyOf(bytes.array(), bytes.position());
        }
    }

    private static Item document(String place, String contentType, byte[] bytes, String url, String captured) {
        boolean html = contentType.contains("html");
        boolean plain = contentType.startsWith("text/plain");
        if (!html && !plain && !contentType.isEmpty() && !contentType.contains("octet-stream")) {
            return new Skipped(place, SkipReason.NOT_A_PAGE, "neither HTML nor plain text");
        }
        if (bytes.length > Limits.PAGE_BYTES) {
            return Skipped.overPageLimit(place);
        }
        if (html || Html.isPage(bytes)) {
            return new Item.WebPage(place, bytes, url, captured);
        }
        return plain
                ? Document.asGiven(place, bytes, url, captured)
                : new Skipped(place, SkipReason.NOT_A_PAGE, "neither HTML nor plain text");
    }

    private static String header(MessageHeaders headers, String name) {
        return headers.first(name).orElse("").toLowerCase(Locale.ROOT);
    }
}
