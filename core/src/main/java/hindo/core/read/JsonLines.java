package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.JsonLine;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FetchFailedException;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a JSON Lines file. A line over the limit is passed without being held. */
final class JsonLines implements ItemReader {
    private final BoundedInputStream stored;
    private final char[] buffer = new char[1 << 15];
    private @Nullable Reader text;
    private int start;
    private int end;
    private long lineNumber;
    private boolean afterCarriageReturn;
    private boolean ended;
    private Bookmark bookmark = Bookmark.START;

    JsonLines(Bytes file) throws IOException {
        stored = BoundedInputStream.builder().setInputStream(file.from(0)).get();
    }

    @Override
    public @Nullable Item next() throws IOException {
        while (!ended) {
            Item item = readLine("line " + ++lineNumber);
            if (!(item instanceof JsonLine line && line.json().isBlank())) {
                bookmark = bookmark.next();
                return item;
            }
        }
        return null;
    }

    private Item readLine(String place) throws FetchFailedException {
        StringBuilder line = new StringBuilder();
        long length = 0;
        try {
            while (fill()) {
                int from = start;
                while (start < end && buffer[start] != '\n' && buffer[start] != '\r') {
                    start++;
                }
                length += start - from;
                if (length <= Limits.LINE_CHARACTERS) {
                    line.append(buffer, from, start - from);
                }
                if (start < end) {
                    afterCarriageReturn = buffer[start++] == '\r';
                    break;
                }
            }
        } catch (FetchFailedException failure) {
            throw failure;
        } catch (IOException damaged) {
            ended = true;
            return new Skipped(place, SkipReason.MALFORMED, "the gzip data is damaged or cut short; the rest is lost");
        }
        return length <= Limits.LINE_CHARACTERS
                ? new JsonLine(place, line.toString())
                : new Skipped(
                        place,
                        SkipReason.TOO_LARGE,
                        String.format(
                                Locale.ROOT, "over the limit of %,d characters for a line", Limits.LINE_CHARACTERS));
    }

    private boolean fill() throws IOException {
        if (text == null) {
            text = Decoding.reader(Compression.unwrap(stored));
        }
        if (start == end) {
            start = 0;
            end = Math.max(0, text.read(buffer));
            ended = end == 0;
        }
        if (!ended && afterCarriageReturn) {
            afterCarriageReturn = false;
            start += buffer[start] == '\n' ? 1 : 0;
        }
        return !ended;
    }

    @Override
    public Bookmark bookmark() {
        return bookmark;
    }

    @Override
    public long bytesRead() {
        return stored.getCount();
    }

    @Override
    public void close() throws IOException {
        stored.close();
    }
}
