package hindo.core.storage;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code Range} and {@code Content-Range} headers, which web servers and S3 share. */
public final class ByteRanges {
    private static final Pattern CONTENT_RANGE = Pattern.compile("bytes (\\d{1,18})-\\d+/(?:(\\d{1,18})|\\*)");

    private ByteRanges() {}

    /** The {@code Range} header for a length, which may be {@link Storage#UNKNOWN}. */
    public static String request(long offset, long length) {
        return "bytes=" + offset + "-" + (length == Storage.UNKNOWN ? "" : offset + length - 1);
    }

    /**
     * Checks an answer's {@code Content-Range}, and returns the size of the whole file or {@link Storage#UNKNOWN}.
     *
     * @throws MissingException if the range runs past the file's end, where servers silently shorten it
     */
    public static long fileSize(@Nullable String contentRange, long offset, long length) throws IOException {
        Matcher range = CONTENT_RANGE.matcher(String.valueOf(contentRange));
        if (!range.matches() || Long.parseLong(range.group(1)) != offset) {
            throw new IOException("the server sent other bytes than the range asked for");
        }
        long size = range.group(2) == null ? Storage.UNKNOWN : Long.parseLong(range.group(2));
        if (size != Storage.UNKNOWN && length > size - offset) {
            throw new MissingException("the file ends at byte " + size);
        }
        return size;
    }
}
