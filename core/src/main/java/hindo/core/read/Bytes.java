package hindo.core.read;

import java.io.IOException;
import java.io.InputStream;

/** A file's bytes, which can be opened at any offset. */
@FunctionalInterface
public interface Bytes {
    InputStream from(long offset) throws IOException;
}
