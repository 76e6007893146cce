package hindo.core.read;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.io.input.ProxyInputStream;

/** What one archive, with the archives inside it, may still unpack. Each method refuses the archive past a limit. */
final class ArchiveQuota {
    private final Totals totals;
    private final int depth;

    private ArchiveQuota(Totals totals, int depth) {
        this.totals = totals;
        this.depth = depth;
    }

    /** The quota of an outermost archive, whose stored size may be {@link Storage#UNKNOWN}. */
    static ArchiveQuota of(String name, long size) {
        long allowed = size < 0
                ? Limits.ARCHIVE_BYTES
                : Math.min(Limits.ARCHIVE_BYTES, Math.max(Limits.ARCHIVE_FREE_BYTES, size * Limits.ARCHIVE_RATIO));
        return new ArchiveQuota(new Totals(name, allowed), 1);
    }

    /** The quota of an archive that is an entry of this one. */
    ArchiveQuota nested() {
        if (depth == Limits.ARCHIVE_DEPTH) {
            throw refusal("%,d levels of archives inside one another", Limits.ARCHIVE_DEPTH);
        }
        return new ArchiveQuota(totals, depth + 1);
    }

    boolean isNested() {
        return depth > 1;
    }

    /** Counts an entry with the size that the archive states for it. */
    void addEntry(String name, long size) {
        totals.nameCharacters += name.length();
        if (++totals.entries > Limits.ARCHIVE_ENTRIES || totals.nameCharacters > Limits.ARCHIVE_DIRECTORY_BYTES) {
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
        if (count > totals.allowedBytes - totals.bytes) {
            throw refusal("%,d MiB of unpacked data for an archive of its size", totals.allowedBytes >> 20);
        }
        totals.bytes += Math.max(0, count);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
    private UnusableInputException refusal(String limit, Object... figures) {
        return new UnusableInputException("%s is over the limit of %s. If you trust it, unpack it and name the folder"
                .formatted(totals.name, String.format(Locale.ROOT, limit, figures)));
    }

    private static final class Totals {
        private final String name;
        private final long allowedBytes;
        private long entries;
        private long nameCharacters;
        private long bytes;

        Totals(String name, long allowedBytes) {
            this.name = name;
            this.allowedBytes = allowedBytes;
        }
    }
}
