package hindo.core.storage;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One kind of place that holds files. It tries each request once; {@link Fetcher} paces and retries. */
public interface Storage {
    /** As a length: up to the end of the file. As a size: not known. */
    long UNKNOWN = -1;

    /**
     * Opens {@code length} bytes from {@code offset}.
     *
     * @throws StorageException if there is no such file, it ends before the range does, or access is denied
     */
    Download open(String location, long offset, long length) throws IOException;

    /**
     * Lists the file at a location, or every file under it if it is a folder or prefix, in a repeatable order.
     *
     * @throws StorageException if there is nothing there
     */
    List<StoredFile> list(String location) throws IOException;

    /** The {@code Range} header that asks a web server or S3 for these bytes. */
    static String range(long offset, long length) {
        return "bytes=" + offset + "-" + (length == UNKNOWN ? "" : offset + length - 1);
    }

    /**
     * Checks an answer's {@code Content-Range} header, and returns the size of the whole file or {@link #UNKNOWN}.
     *
     * @throws StorageException if the range runs past the file's end, where servers silently shorten it
     */
    static long fileSize(@Nullable String contentRange, long offset, long length) throws IOException {
        Matcher range =
                Pattern.compile("bytes (\\d{1,18})-\\d+/(?:(\\d{1,18})|\\*)").matcher(String.valueOf(contentRange));
        if (!range.matches() || Long.parseLong(range.group(1)) != offset) {
            throw new IOException("the server sent other bytes than the range asked for");
        }
        long size = range.group(2) == null ? UNKNOWN : Long.parseLong(range.group(2));
        if (size != UNKNOWN && length > size - offset) {
            throw StorageException.endsAt(size);
        }
        return size;
    }

    /**
     * A body that hangs up when it is closed. An HTTP client's own stream would first read on, for up to a gigabyte.
     */
    static InputStream abortingOnClose(InputStream body, Runnable abort) {
        return new FilterInputStream(body) {
            @Override
            public void close() {
                abort.run();
            }
        };
    }

    /**
     * What tells one version of a file from another.
     *
     * @param size the whole file's length, or {@link #UNKNOWN}
     * @param tag its ETag, else the time of its last change, else the empty string
     */
    record FileVersion(long size, String tag) {
        boolean differsFrom(FileVersion other) {
            return !tag.equals(other.tag) || (size != other.size && Math.min(size, other.size) != UNKNOWN);
        }
    }

    /** A file's bytes, which can be opened at any offset. */
    @FunctionalInterface
    interface ByteSource {
        InputStream from(long offset) throws IOException;

        /** How many bytes there are, or {@link #UNKNOWN}. */
        default long size() throws IOException {
            return UNKNOWN;
        }

        /** The version that is being read. It is null before the first read, and for bytes that cannot change. */
        default @Nullable FileVersion version() {
            return null;
        }
    }

    /** An open read, and the version of the file that it reads. */
    record Download(InputStream bytes, FileVersion version) {}

    /**
     * A file in a listing.
     *
     * @param version changes when the content does, as an ETag does; empty if the storage cannot tell
     */
    record StoredFile(String location, long size, String version) {}
}
