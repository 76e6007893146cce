package hindo.core.read;

import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.storage.Storage;
import hindo.core.storage.Storage.ByteSource;
import hindo.core.storage.Storage.FileVersion;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A file that is about to be read: on disk, on a server, or inside an archive. A format looks at its head to recognize
 * it, and then takes its content. Looking at the head costs no second request.
 */
public final class InputFile implements ByteSource, Closeable {
    private static final int HEAD_BYTES = 1 << 15;

    /** A decompressor reads ahead of what it gives, by up to one block of zstd. */
    private static final int REWIND_BYTES = 1 << 20;

    private final String name;
    private final String url;
    private final ByteSource bytes;
    private final String textField;
    private final @Nullable ArchiveQuota enclosing;
    private int depth;
    private final List<Closeable> opened = new ArrayList<>();
    private @Nullable InputStream rewound;
    private byte @Nullable [] head;
    private @Nullable String headText;
    private @Nullable ZipFile zip;
    private @Nullable IOException zipFailure;
    private boolean compressed;
    private long bytesRead;

    private InputFile(String name, String url, ByteSource bytes, String textField, @Nullable ArchiveQuota enclosing) {
        this.name = name;
        this.url = url;
        this.bytes = bytes;
        this.textField = textField;
        this.enclosing = enclosing;
    }

    /** The file at a path or URL. {@code textField} names the text's field in JSON and its column in CSV. */
    public static InputFile at(String location, Fetcher fetcher, String textField) {
        return at(location, fetcher.file(location, null), textField);
    }

    static InputFile at(String location, ByteSource bytes, String textField) {
        String shown = Locations.shown(location);
        return new InputFile(shown, Locations.isWeb(location) ? shown : "", bytes, textField, null);
    }

    /** A file in memory. */
    public static InputFile of(String name, byte[] content) {
        ByteSource bytes = offset -> new ByteArrayInputStream(content, (int) offset, content.length);
        return new InputFile(name, "", bytes, "text", null);
    }

    /** A file inside this one, which is an archive. */
    InputFile entry(String path, ByteSource content, ArchiveQuota quota) {
        InputFile entry = new InputFile(path, "", content, textField, quota);
        entry.depth = depth + 1;
        return entry;
    }

    public String name() {
        return name;
    }

    /** The file's address on the web, or the empty string. */
    public String url() {
        return url;
    }

    @Override
    public long size() throws IOException {
        return bytes.size();
    }

    @Override
    public @Nullable FileVersion version() {
        return bytes.version();
    }

    String textField() {
        return textField;
    }

    /** The quota for this file's entries, if it is an archive. */
    ArchiveQuota quota() throws IOException {
        ArchiveQuota quota = enclosing == null ? new ArchiveQuota(name, bytes.size()) : enclosing;
        quota.checkNesting(depth);
        return quota;
    }

    boolean isInArchive() {
        return enclosing != null;
    }

    /** The first 32 KiB after decompression, or as many of them as come before any damage. */
    public byte[] head() throws IOException {
        if (head == null) {
            InputStream stored = new BufferedInputStream(open(0));
            stored.mark(REWIND_BYTES);
            InputStream content = Compression.unwrapLazily(CloseShieldInputStream.wrap(stored));
            try (ByteWindow window = new ByteWindow(content, 0, HEAD_BYTES)) {
                window.fill(HEAD_BYTES);
                head = window.peek(HEAD_BYTES);
            }
            if (bytesRead < REWIND_BYTES) {
                stored.reset();
                compressed = !Arrays.equals(stored.readNBytes(head.length), head);
                stored.reset();
                rewound = stored;
            }
        }
        return head;
    }

    boolean isCompressed() {
        return compressed;
    }

    /** The head as text, without leading white space. */
    public String headText() throws IOException {
        if (headText == null) {
            headText = Decoding.text(head()).stripLeading();
        }
        return headText;
    }

    /** Whether the head is text. Text may hold a stray control character, but a tenth of random bytes are such. */
    public boolean isText() throws IOException {
        long controls = headText()
                .chars()
                .filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1b && c != 0x1a)
                .count();
        return controls * 100 <= headText().length();
    }

    /** The bytes as they are stored, from an offset on. */
    @Override
    public InputStream from(long offset) throws IOException {
        InputStream start = rewound;
        rewound = null;
        if (start != null && offset == 0) {
            return start;
        }
        IOUtils.closeQuietly(start);
        return open(offset);
    }

    /** The content, decompressed if it is gzip or zstd. Reading it throws where it is damaged. */
    public InputStream content() throws IOException {
        InputStream content = Compression.unwrapLazily(from(0));
        opened.add(content);
        return enclosing == null ? content : enclosing.chargeBeyond(bytes.size(), content);
    }

    /** The content as text. Where it is damaged, all the text before the damage is read before the reader throws. */
    Reader text() throws IOException {
        return Decoding.reader(content());
    }

    /** Whether the file begins as a zip archive does. */
    public boolean isZip() throws IOException {
        byte[] start = head();
        return start.length > 3 && start[0] == 'P' && start[1] == 'K' && (start[2] == 3 || start[2] == 5);
    }

    /** Whether the file is an intact zip archive that has this entry. */
    public boolean zipHas(String entry) throws IOException {
        try {
            return isZip() && zip().getEntry(entry) != null;
        } catch (IOException failure) {
            SequentialReader.rethrowUnlessDamage(failure);
            return false;
        }
    }

    /**
     * The file as a zip archive, which is closed with this file. Read its entries with {@link Zip#content}.
     *
     * @throws UnusableInputException if it is past a limit on archives
     */
    public ZipFile zip() throws IOException {
        if (zipFailure != null) {
            throw zipFailure;
        }
        if (zip == null) {
            try {
                zip = Zip.directory(this, enclosing == null ? bytes.size() : Storage.UNKNOWN);
            } catch (IOException failure) {
                zipFailure = failure;
                throw failure;
            }
            opened.add(zip);
        }
        return zip;
    }

    /** How far the stored bytes have been read. */
    long bytesRead() {
        return bytesRead;
    }

    private InputStream open(long offset) throws IOException {
        bytesRead = offset;
        return new ProxyInputStream(bytes.from(offset)) {
            {
                opened.add(this);
            }

            @Override
            protected void afterRead(int count) {
                bytesRead += Math.max(0, count);
            }

            @Override
            public void close() throws IOException {
                opened.remove(this);
                super.close();
            }
        };
    }

    @Override
    public void close() {
        List.copyOf(opened).forEach(IOUtils::closeQuietly);
        opened.clear();
    }
}
