package hindo.core.read;

import hindo.core.storage.FileNames;
import hindo.core.storage.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ProxyInputStream;

/** A zip archive. It is read through its directory, since only that tells reliably where each entry ends. */
class Zip extends Archive {
    private static final Set<ZipMethod> METHODS =
            Set.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

    Zip() {
        this("a zip archive", "zip");
    }

    private Zip(String description, String ending) {
        super(description, ending);
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return file.isZip();
    }

    @Override
    Listing list(InputFile file, ArchiveQuota quota) throws IOException {
        ZipFile zip = file.zip();
        List<Entry> entries = new ArrayList<>();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntriesInPhysicalOrder())) {
            String path = FileNames.decode(entry.getRawName()).replace('\\', '/');
            quota.addEntry(path, entry.getSize());
            if (!path.endsWith("/") && !entry.isUnixSymlink()) {
                String fault = canUnpack(entry) ? "" : "it has a password or a rare compression; unpack it first";
                entries.add(new Entry(path, entry.getSize(), () -> content(zip, entry), fault));
            }
        }
        return new Listing(entries, null);
    }

    /** An entry's bytes. Reading them throws if they do not have the size and checksum that the directory states. */
    static InputStream content(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (!canUnpack(entry)) {
            throw new ZipException("the entry has a password or a rare compression");
        }
        CheckedInputStream checked;
        try {
            checked = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        } catch (IllegalArgumentException badOffset) {
            throw new IOException(badOffset);
        }
        return new ProxyInputStream(checked) {
            private long left = entry.getSize();

            @Override
            protected void afterRead(int count) throws IOException {
                left -= Math.max(0, count);
                if (left < 0 || (count < 0 && checked.getChecksum().getValue() != entry.getCrc())) {
                    throw new ZipException("the entry's size or checksum is wrong");
                }
            }
        };
    }

    /** Reads a zip's directory. Without a size to seek by, or under gzip, the archive is held in memory. */
    static ZipFile directory(InputFile file, long size) throws IOException {
        ArchiveQuota quota = file.quota();
        ZipChannel channel;
        if (size != Storage.UNKNOWN && !file.isCompressed()) {
            channel = new ZipChannel(file, size, quota);
        } else {
            byte[] held = quota.hold(file.content());
            channel = new ZipChannel(
                    offset -> new ByteArrayInputStream(held, (int) offset, held.length), held.length, quota);
        }
        try {
            ZipFile zip = ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setIgnoreLocalFileHeader(true)
                    .get();
            channel.endDirectory();
            return zip;
        } catch (IOException | IllegalArgumentException | ArithmeticException failure) {
            SequentialReader.rethrowUnlessDamage(failure);
            throw new SequentialReader.DamageException("it is cut short, or is not a zip archive", failure);
        }
    }

    private static boolean canUnpack(ZipArchiveEntry entry) {
        return !entry.getGeneralPurposeBit().usesEncryption()
                && METHODS.stream().anyMatch(method -> method.getCode() == entry.getMethod());
    }

    /** A zipped web archive. Only its WARC files are read: its list of pages repeats their text. */
    static final class Wacz extends Zip {
        static final String MANIFEST = "datapackage.json";

        private static final String WARC_FOLDER = "archive/";

        Wacz() {
            super("a WACZ archive", "wacz");
        }

        @Override
        boolean recognizes(InputFile file) throws IOException {
            return file.zipHas(MANIFEST)
                    && file.zip().stream().anyMatch(entry -> entry.getName().startsWith(WARC_FOLDER));
        }

        @Override
        Listing list(InputFile file, ArchiveQuota quota) throws IOException {
            List<Entry> all = super.list(file, quota).entries();
            return new Listing(
                    all.stream()
                            .filter(entry -> entry.path().startsWith(WARC_FOLDER))
                            .toList(),
                    null);
        }
    }
}
