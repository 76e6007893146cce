package hindo.core.read;

import hindo.core.read.Item.Skipped;
import hindo.core.storage.Storage.ByteSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A format whose file is read as a folder. Each entry is streamed to its own format, and nothing goes to disk. */
abstract class Archive extends Format {
    Archive(String description, String... endings) {
        super(description, endings);
    }

    /** Lists the files in the archive, in their stored order, and charges them to the quota. */
    abstract Listing list(InputFile file, ArchiveQuota quota) throws IOException;

    @Override
    final ItemReader open(InputFile file, long offset) throws IOException {
        return new EntryItems(file);
    }

    /**
     * A file in an archive.
     *
     * @param content opens the file; the entries are opened in order, and one may be opened more than once
     * @param fault why it cannot be unpacked, or the empty string
     */
    record Entry(String path, long size, IOSupplier<InputStream> content, String fault) implements ByteSource {
        @Override
        public InputStream from(long offset) throws IOException {
            InputStream bytes = content.get();
            IOUtils.skip(bytes, offset);
            return bytes;
        }
    }

    /** An archive's files, and the damage that ended the listing, if any. */
    record Listing(List<Entry> entries, @Nullable IOException damage) {}

    private final class EntryItems extends SequentialReader {
        private final InputFile archive;
        private final ArchiveQuota quota;
        private @Nullable Listing listing;
        private Iterator<Entry> remaining = Collections.emptyIterator();
        private FolderFilter filter = new FolderFilter(List.of());
        private @Nullable InputFile file;
        private @Nullable ItemReader items;
        private String path = "";
        private String inputName = "";

        EntryItems(InputFile archive) throws IOException {
            super(archive);
            this.archive = archive;
            quota = archive.quota();
        }

        @Override
        protected @Nullable Item read() throws IOException {
            if (listing == null) {
                listing = list(archive, quota);
                List<Entry> visible = listing.entries().stream()
                        .filter(entry -> !FolderFilter.isHidden(entry.path()))
                        .toList();
                filter = new FolderFilter(visible.stream().map(Entry::path).toList());
                remaining = visible.iterator();
            }
            while (items != null || remaining.hasNext()) {
                Item item = nextOfEntry();
                if (item != null) {
                    return new Item.InArchive(path, inputName, item);
                }
                closeEntry();
            }
            if (listing.damage() != null) {
                throw listing.damage();
            }
            return null;
        }

        /** Damage to one entry spares the others. */
        private @Nullable Item nextOfEntry() throws IOException {
            try {
                if (items == null) {
                    items = openEntry(remaining.next());
                }
                return items.next();
            } catch (IOException failure) {
                rethrowUnlessDamage(failure);
                closeEntry();
                return new Skipped("", SkipReason.TRUNCATED, "it is damaged or cut short");
            }
        }

        private ItemReader openEntry(Entry entry) throws IOException {
            path = entry.path().replaceAll("\\p{Cntrl}", " ");
            InputFile opened = archive.entry(path, entry, quota);
            file = opened;
            Optional<String> leftOut =
                    entry.fault().isEmpty() ? filter.whyLeftOut(entry.path()) : Optional.of(entry.fault());
            if (leftOut.isEmpty()) {
                Format format = Formats.of(opened);
                inputName = format.isOneArticle() ? "" : path.substring(path.lastIndexOf('/') + 1);
                leftOut = FolderFilter.whyLeftOut(path, format);
                if (leftOut.isEmpty()) {
                    return format.open(opened, 0);
                }
            }
            Skipped skipped = new Skipped("", SkipReason.UNSUPPORTED, leftOut.get());
            return SequentialReader.ofOne(opened, () -> skipped);
        }

        private void closeEntry() {
            IOUtils.closeQuietly(items, file);
            items = null;
            file = null;
        }

        @Override
        public void close() throws IOException {
            closeEntry();
            super.close();
        }
    }
}
