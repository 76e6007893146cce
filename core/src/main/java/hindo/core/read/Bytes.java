package hindo.core.read;

import hindo.core.storage.Storage;
import java.io.IOException;
import java.io.InputStream;

/** A file's bytes, which can be opened at any offset. */
@FunctionalInterface
public interface Bytes {
    InputStream from(long offset) throws IOException;

    /** How many bytes there are, or {@link Storage#UNKNOWN}. */
    default long size() throws IOException {
        return Storage.UNKNOWN;
    }
}
