package hindo.core.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hindo.core.FullHeap;
import hindo.core.Limits;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.MessageHeaders;
import org.netpreserve.jwarc.WarcParser;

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
        if (!CAPTURES.contains(type)) {
            return null;
        }
        // WARC 1.0's grammar put angle brackets round the URI, and wget writes them.
        String url =
                BRACKETS.matcher(headers.first("WARC-Target-URI").orElse("")).replaceAll("");
        if (CRAWLERS_OWN.matcher(url).lookingAt()) {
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
            FullHeap.rethrowIfCauseOf(failure);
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

    /**
     * Finds the bounds of records in uncompressed WARC data. A record's stated length is believed only if the record
     * ends there, so one that was cut short does not swallow its neighbours.
     */
    static final class Parser {
        static final byte[] MAGIC = "WARC/".getBytes(US_ASCII);

        private static final byte[] TRAILER = "\r\n\r\n".getBytes(US_ASCII);
        private static final byte[] VERSION_1 = "WARC/1.".getBytes(US_ASCII);
        private static final int HEADER_BYTES = 2 * Limits.FIELD_CHARACTERS;
        private static final int LOOK_AHEAD = 64;
        private static final Pattern LENGTH = Pattern.compile("\\d{1,18}");

        private final ByteWindow data;
        private long statedSize;

        Parser(ByteWindow data) {
            this.data = data;
        }

        /** Whether anything but blank lines follows. */
        boolean hasNext() throws IOException {
            data.dropWhile(WarcRecord.Parser::isLineEnd);
            return data.fill(1);
        }

        /** Takes the next record. One that is too large is left where it is, for {@link #findNext} to pass. */
        WarcRecord next() throws IOException, DamagedRecordException {
            statedSize = 0;
            data.fill(HEADER_BYTES);
            ByteBuffer head = data.view(0, Math.min(data.available(), HEADER_BYTES));
            WarcParser parser = new WarcParser();
            parser.setLenient(true);
            parser.parse(head);
            if (!data.has(0, MAGIC) || !parser.isFinished()) {
                throw new DamagedRecordException("no valid WARC header starts here");
            }
            MessageHeaders headers = parser.headers();
            long length = contentLength(headers);
            statedSize = head.position() + length + TRAILER.length;
            if (length > Limits.PAGE_BYTES) {
                return new WarcRecord(headers, null);
            }
            int end = head.position() + (int) length;
            data.fill(end + LOOK_AHEAD);
            if (data.available() < end) {
                throw new DamagedRecordException("the record is cut short");
            }
            if (!endsAt(end)) {
                throw new DamagedRecordException("the record does not end where its Content-Length says");
            }
            WarcRecord record = new WarcRecord(headers, data.view(head.position(), (int) length));
            data.drop(end);
            return record;
        }

        /** The size that the header of the last record gives the whole record, or 0 if it had no valid header. */
        long statedSize() {
            return statedSize;
        }

        /** Whether a record begins here, as far as there are bytes to tell. */
        boolean mayStartHere() throws IOException {
            data.fill(MAGIC.length);
            return data.has(0, Arrays.copyOf(MAGIC, Math.min(MAGIC.length, data.available())));
        }

        /** Leaves the record that starts here for the next header. False if there is none. */
        boolean findNext() throws IOException {
            data.drop(Math.min(1, data.available()));
            return data.dropUntil(VERSION_1);
        }

        private boolean endsAt(int end) throws IOException {
            ByteBuffer after = data.view(end, Math.min(data.available() - end, LOOK_AHEAD - MAGIC.length));
            int blank = 0;
            while (blank < after.limit() && isLineEnd(after.get(blank))) {
                blank++;
            }
            if (data.has(end + blank, MAGIC)) {
                return true;
            }
            return data.damage() == null && (blank == after.limit() || data.has(end, TRAILER));
        }

        private static long contentLength(MessageHeaders headers) throws DamagedRecordException {
            List<String> lengths = headers.all("Content-Length");
            if (lengths.size() != 1
                    || !LENGTH.matcher(lengths.get(0)).matches()
                    || headers.all("WARC-Type").size() != 1) {
                throw new DamagedRecordException("the WARC header lacks one valid WARC-Type and Content-Length");
            }
            return Long.parseLong(lengths.get(0));
        }

        private static boolean isLineEnd(int character) {
            return character == '\r' || character == '\n';
        }

        static final class DamagedRecordException extends Exception {
            DamagedRecordException(String cause) {
                super(cause);
            }
        }
    }
}
