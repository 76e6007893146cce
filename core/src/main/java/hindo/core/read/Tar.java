package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.storage.FileNames;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** A tar archive. It has no directory, so one pass lists it and checks the limits before a second reads it. */
final class Tar extends Archive {
    /** The most that the headers of one entry may take. The library holds a long name in memory. */
    private static final int HEADER_BYTES = 1 << 20;

    Tar() {
        super("a tar archive", "tar", "tgz", "tzst");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return TarArchiveInputStream.matches(file.head(), file.head().length);
    }

    @Override
    Listing list(InputFile file, ArchiveQuota quota) throws IOException {
        InputFile source = file.isInArchive() ? InputFile.of(file.name(), quota.hold(file.content())) : file;
        Cursor cursor = new Cursor(source::content, quota);
        List<Entry> entries = new ArrayList<>();
        try (TarStream tar = new TarStream(source.content(), quota)) {
            for (TarArchiveEntry entry = tar.advance(); entry != null; entry = tar.advance()) {
                String path = path(entry);
                quota.addEntry(path, entry.getRealSize());
                if (entry.isFile() && !entry.isLink() && !entry.isSymbolicLink()) {
                    int number = tar.entries;
                    entries.add(new Entry(path, entry.getRealSize(), () -> cursor.open(number), ""));
                }
            }
            IOUtils.skip(tar.source, HEADER_BYTES); // gzip's checksum comes after the padding
            return new Listing(entries, null);
        } catch (IOException failure) {
            SequentialReader.rethrowUnlessDamage(failure);
            return new Listing(entries, failure);
        }
    }

    /** A name in a PAX header has been decoded already. Any other is still a byte for each character. */
    private static String path(TarArchiveEntry entry) {
        String name = entry.getName().replaceFirst("^\\./", "");
        return ISO_8859_1.newEncoder().canEncode(name) ? FileNames.decode(name.getBytes(ISO_8859_1)) : name;
    }

    /** Moves through the archive to each entry that is asked for, and starts again only to go back. */
    private static final class Cursor {
        private final IOSupplier<InputStream> archive;
        private final ArchiveQuota quota;
        private @Nullable TarStream tar;

        Cursor(IOSupplier<InputStream> archive, ArchiveQuota quota) {
            this.archive = archive;
            this.quota = quota;
        }

        InputStream open(int number) throws IOException {
            if (tar == null || tar.entries >= number) {
                IOUtils.closeQuietly(tar);
                tar = new TarStream(archive.get(), quota);
            }
            while (tar.entries < number) {
                if (tar.advance() == null) {
                    throw new EOFException("the archive is shorter than it was");
                }
            }
            return CloseShieldInputStream.wrap(tar);
        }
    }

    /** The library's reader takes a file that is cut between two entries for a whole one, and checks no header. */
    private static final class TarStream extends TarArchiveInputStream {
        private final InputStream source;
        private final ArchiveQuota quota;
        private boolean sawEnd;
        private int entries;

        TarStream(InputStream source, ArchiveQuota quota) {
            super(source, ISO_8859_1.name());
            this.source = source;
            this.quota = quota;
        }

        @Nullable
        TarArchiveEntry advance() throws IOException {
            try {
                TarArchiveEntry entry = getNextEntry();
                if (entry == null ? !sawEnd : !entry.isCheckSumOK()) {
                    throw new IOException("a tar header is missing or damaged");
                }
                entries++;
                return entry;
            } catch (IllegalArgumentException | UncheckedIOException | StackOverflowError damaged) {
                throw new IOException("a tar header is damaged", damaged);
            }
        }

        @Override
        protected byte @Nullable [] readRecord() throws IOException {
            byte[] record = super.readRecord();
            if (record != null && isEOFRecord(record)) {
                sawEnd = true;
            } else if (record != null) {
                TarArchiveEntry header = new TarArchiveEntry(record);
                boolean extendsHeader = header.isGNULongNameEntry()
                        || header.isGNULongLinkEntry()
                        || header.isPaxHeader()
                        || header.isGlobalPaxHeader();
                if (extendsHeader && header.getSize() > HEADER_BYTES) {
                    throw quota.tooManyEntries();
                }
            }
            return record;
        }
    }
}
