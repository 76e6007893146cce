package hindo.core.read;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.io.input.ProxyInputStream;

/** What one archive, with the archives inside it, may still unpack. Each method refuses the archive past a limit. */
final class ArchiveQuota {
    private final String name;
    private final long allowedBytes;
    private long entries;
    private long nameCharacters;
    private long bytes;

    /** Makes the quota of an outermost archive, whose stored size may be {@link Storage#UNKNOWN}. */
    ArchiveQuota(String name, long size) {
        this.name = name;
        allowedBytes = size < 0
                ? Limits.ARCHIVE_BYTES
                : Math.min(Limits.ARCHIVE_BYTES, Math.max(Limits.ARCHIVE_FREE_BYTES, size * Limits.ARCHIVE_RATIO));
    }

    /** Checks an archive that lies inside this many others. */
    void checkNesting(int depth) {
        if (depth >= Limits.ARCHIVE_DEPTH) {
            throw refusal("%,d levels of archives inside one another", Limits.ARCHIVE_DEPTH);
        }
    }

    /** Counts an entry with the size that the archive states for it. */
    void addEntry(String path, long size) {
        nameCharacters += path.length();
        if (++entries > Limits.ARCHIVE_ENTRIES || nameCharacters > Limits.ARCHIVE_DIRECTORY_BYTES) {
            throw tooManyEntries();
        }
        addBytes(size);
    }

    /** Counts what an entry that is itself compressed gives beyond its stated size. */
    InputStream chargeBeyond(long size, InputStream content) {
        return new ProxyInputStream(content) {
            private long free = size;

            @Override
            protected void afterRead(int count) {
                addBytes(count - free);
                free = Math.max(0, free - Math.max(0, count));
            }
        };
    }

    /** Reads an archive that cannot be read in place. */
    byte[] hold(InputStream archive) throws IOException {
        byte[] bytes = archive.readNBytes(Limits.HELD_ARCHIVE_BYTES + 1);
        if (bytes.length > Limits.HELD_ARCHIVE_BYTES) {
            throw refusal(
                    "%,d MiB for an archive that is inside another, is compressed again, or has no known size",
                    Limits.HELD_ARCHIVE_BYTES >> 20);
        }
        return bytes;
    }

    UnusableInputException tooManyEntries() {
        return refusal(
                "%,d entries, or %,d MiB for their names",
                Limits.ARCHIVE_ENTRIES, Limits.ARCHIVE_DIRECTORY_BYTES >> 20);
    }

    private void addBytes(long count) {
        if (count > allowedBytes - bytes) {
            throw refusal("%,d MiB of unpacked data for an archive of its size", allowedBytes >> 20);
        }
        bytes += Math.max(0, count);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
    private UnusableInputException refusal(String limit, Object... figures) {
        return new UnusableInputException("%s is over the limit of %s. If you trust it, unpack it and name the folder"
                .formatted(name, String.format(Locale.ROOT, limit, figures)));
    }
}
