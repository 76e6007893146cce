package hindo.core.read;

import hindo.core.storage.Storage.FileVersion;
import org.jspecify.annotations.Nullable;

/**
 * Where to go on in a file: start at byte {@code offset}, and pass over {@code skip} items. A file that can only be
 * entered at its start, as one gzipped whole can, keeps offset 0.
 *
 * @param version the version of the file in which this place is; null if nothing of the file has been read
 */
public record Bookmark(long offset, long skip, @Nullable FileVersion version) {
    public static final Bookmark START = new Bookmark(0, 0);

    public Bookmark(long offset, long skip) {
        this(offset, skip, null);
    }

    /** Adds the file's version, so that no later process goes on in another. */
    Bookmark in(@Nullable FileVersion fileVersion) {
        return new Bookmark(offset, skip, fileVersion);
    }

    Bookmark next() {
        return new Bookmark(offset, skip + 1);
    }
}
