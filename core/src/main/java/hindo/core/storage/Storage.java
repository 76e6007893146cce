package hindo.core.storage;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;

/** One kind of place that holds files. It tries each request once; {@link Fetcher} paces and retries. */
public interface Storage {
    /** As a length: up to the end of the file. As a size: not known. */
    long UNKNOWN = -1;

    /**
     * Opens {@code length} bytes from {@code offset}.
     *
     * @throws MissingException if there is no such file, or it ends before the range does
     * @throws RefusedException if access is denied
     */
    Download open(String location, long offset, long length) throws IOException;

    /**
     * Passes on the file at a location, or every file under it if it is a folder or prefix, in a repeatable order.
     *
     * @throws MissingException if there is nothing there
     */
    void list(String location, Consumer<StoredFile> files) throws IOException;

    /** An open read, and the version of the file that it reads. */
    record Download(InputStream bytes, FileVersion version) {}

    /**
     * A file in a listing.
     *
     * @param version changes when the content does, as an ETag does; empty if the storage cannot tell
     */
    record StoredFile(String location, long size, String version) {}
}
