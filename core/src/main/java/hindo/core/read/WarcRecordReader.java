package hindo.core.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import hindo.core.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.netpreserve.jwarc.MessageHeaders;
import org.netpreserve.jwarc.WarcParser;

/**
 * Finds the bounds of records in uncompressed WARC data. A record's stated length is believed only if the record ends
 * there, so one that was cut short does not swallow its neighbours.
 */
final class WarcRecordReader {
    static final byte[] MAGIC = "WARC/".getBytes(US_ASCII);

    private static final byte[] TRAILER = "\r\n\r\n".getBytes(US_ASCII);
    private static final byte[] VERSION_1 = "WARC/1.".getBytes(US_ASCII);
    private static final int HEADER_BYTES = 2 * Limits.FIELD_CHARACTERS;
    private static final int LOOK_AHEAD = 64;

    private final ByteWindow data;
    private long statedSize;

    WarcRecordReader(ByteWindow data) {
        this.data = data;
    }

    /** Whether anything but blank lines follows. */
    boolean hasNext() throws IOException {
        data.dropWhile(WarcRecordReader::isLineEnd);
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
                || !lengths.get(0).matches("\\d{1,18}")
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
