package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.read.Item.Skipped;
import hindo.core.read.WarcRecord.Parser.DamagedRecordException;
import hindo.core.storage.Storage.ByteSource;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The pages of a WARC or WET file: plain, gzipped or zstd. Reading goes on after damage, and each record that the
 * damage may have swallowed is a malformed item. Damage that runs to the file's end makes the file truncated.
 */
final class WarcItemReader implements ItemReader {
    /** The first size of the buffer. A record that fits in it is inflated in one step. */
    private static final int USUAL_RECORD_BYTES = 1 << 18;

    /** Gzip shrinks a page to about a quarter. */
    private static final int USUAL_MEMBER_BYTES = USUAL_RECORD_BYTES / 4;

    /** The assumed size of a lost record, where no page comes before it to estimate by. */
    private static final int SMALL_RECORD_BYTES = 2048;

    private final ByteSource file;
    private final ByteWindow stored;
    private final @Nullable GzipMembers members;
    private final boolean zstd;
    private final ByteWindow data;
    private final WarcRecord.Parser records;
    private Bookmark bookmark;
    private Place lastPage;
    private boolean isWarc;
    private long lastItemStart = -1;
    private long lastDamage = -1;
    private boolean ended;
    private @Nullable Item repeated;
    private long repeatsLeft;

    /** The first bytes tell whether the file is gzipped. {@code namedAsGzip} decides only when they are damaged. */
    WarcItemReader(ByteSource file, long offset, boolean namedAsGzip) throws IOException {
        this.file = file;
        stored = new ByteWindow(file.from(offset), offset);
        zstd = stored.fill(Compression.MAGIC_BYTES) && Compression.isZstd(stored.view(0, Compression.MAGIC_BYTES));
        boolean gzipped = stored.has(0, GzipMembers.MAGIC)
                || (namedAsGzip && !zstd && stored.fill(1) && !stored.has(0, WarcRecord.Parser.MAGIC));
        members = gzipped ? new GzipMembers(stored, false) : null;
        InputStream unpacked = zstd ? Compression.unwrapLazily(stored) : members;
        data = unpacked == null ? stored : new ByteWindow(unpacked, offset, USUAL_RECORD_BYTES);
        records = new WarcRecord.Parser(data);
        bookmark = new Bookmark(offset, 0);
        lastPage = new Place(offset, offset);
        isWarc = offset > 0;
    }

    /** The item in a byte range that an index gave. Whatever is wrong with the range, it costs one record. */
    static Item record(byte[] range, long offset) throws IOException {
        String place = "byte " + offset;
        ByteSource bytes = from -> new ByteArrayInputStream(range, (int) (from - offset), range.length);
        try (WarcItemReader items = new WarcItemReader(bytes, offset, false)) {
            items.isWarc = false;
            Item item = items.next();
            if (item instanceof Skipped skipped && skipped.reason().losesFile()) {
                return new Skipped(place, SkipReason.MALFORMED, "the range is not a whole WARC record");
            }
            return item != null ? item : new Skipped(place, SkipReason.NOT_A_PAGE, "the record is not a response");
        }
    }

    @Override
    public @Nullable Item next() throws IOException {
        Item item = repeatsLeft-- > 0 ? repeated : null;
        while (item == null && !ended) {
            if (records.hasNext() || data.damage() != null) {
                item = readRecord();
            } else {
                nextMember();
                item = ended && !isWarc ? new Skipped("", SkipReason.TRUNCATED, "the file holds no record") : null;
            }
        }
        if (item != null) {
            bookmark = bookmark.next();
        }
        return item;
    }

    private void nextMember() throws IOException {
        ended = members == null || !members.nextMember();
        data.restart();
    }

    private @Nullable Item readRecord() throws IOException {
        Place start = new Place(members == null ? data.position() : members.memberStart(), data.position());
        WarcRecord record;
        try {
            record = records.next();
        } catch (DamagedRecordException damaged) {
            return passDamage(start, String.valueOf(damaged.getMessage()));
        }
        isWarc = true;
        lastDamage = -1;
        Item item = record.item(start.name());
        if (item != null) {
            lastPage = start;
            // A bookmark counts items from the start of a gzip member, so it can move only at a member's first item.
            if (!zstd && start.inFile() != lastItemStart) {
                bookmark = new Bookmark(start.inFile(), 0);
            }
            lastItemStart = start.inFile();
        }
        if (record.block() == null) {
            boolean found = records.findNext();
            if (!found && (data.damage() != null || data.position() - start.inData() < records.statedSize())) {
                return afterDamage(start, false, "the record is cut short");
            }
        }
        return item;
    }

    private @Nullable Item passDamage(Place start, String cause) throws IOException {
        // Compressed data that is cut before its first byte may have been a WARC file as well as any other.
        isWarc |= data.fill(1) ? records.mayStartHere() : zstd || data.damage() instanceof EOFException;
        return afterDamage(start, records.findNext(), cause);
    }

    /**
     * Moves to the next record, and says what was lost since {@code start}.
     *
     * @param found whether the next record was already found in the uncompressed data
     */
    private @Nullable Item afterDamage(Place start, boolean found, String recordsFault) throws IOException {
        IOException damage = found ? null : data.damage();
        long stated = records.statedSize();
        long lostRecords;
        boolean oneWholeRecord;
        if (damage != null && members != null) {
            ended = !members.recover(file);
            data.restart();
            oneWholeRecord = stated > 0 && members.sizeOfMemberBefore() == stated;
            long lost = members.position() - start.inFile();
            lostRecords = oneWholeRecord ? 1 : estimate(lost, start.inFile() - lastPage.inFile(), USUAL_MEMBER_BYTES);
        } else {
            long lost = data.position() - start.inData();
            long beyond = Math.max(0, lost - stated);
            lostRecords =
                    (stated > 0 ? 1 : 0) + estimate(beyond, start.inData() - lastPage.inData(), USUAL_RECORD_BYTES);
            oneWholeRecord = damage == null && stated > 0 && lost >= stated && lostRecords == 1;
            if (!found) {
                nextMember();
            }
        }
        String cause = damage == null ? recordsFault : describe(damage);
        if (ended && !oneWholeRecord) {
            return isWarc
                    ? new Skipped(start.name(), SkipReason.TRUNCATED, cause + ", and no record follows")
                    : new Skipped("", SkipReason.WRONG_FORMAT, "not a WARC file; it may be a server's error page");
        }
        return malformed(start, lostRecords, cause);
    }

    private String describe(IOException damage) {
        if (zstd) {
            return "the zstd data is damaged or cut short";
        }
        return damage instanceof EOFException ? "the gzip data is cut short" : "the gzip data is damaged";
    }

    /** How many records fit in lost bytes, going by the room that the page before them took. */
    private static long estimate(long lostBytes, long pageBefore, int usual) {
        return Math.round(
                (double) lostBytes / (pageBefore == 0 ? SMALL_RECORD_BYTES : Math.min(pageBefore, usual / 2)));
    }

    private @Nullable Item malformed(Place start, long lostRecords, String cause) {
        // What a damaged gzip member decompresses to can repeat its own header, and so be met twice.
        long unreported = Math.max(1, lostRecords) - (start.inFile() == lastDamage ? 1 : 0);
        lastDamage = start.inFile();
        lastItemStart = start.inFile();
        String extent = lostRecords > 1 ? "; about " + lostRecords + " records are lost" : "";
        repeated = new Skipped(start.name(), SkipReason.MALFORMED, cause + extent);
        repeatsLeft = unreported - 1;
        return unreported > 0 ? repeated : null;
    }

    @Override
    public Bookmark bookmark() {
        return bookmark.in(file.version());
    }

    @Override
    public long bytesRead() {
        return members == null ? stored.position() : members.position();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(data, stored);
    }

    /**
     * Where a record starts.
     *
     * @param inFile the offset of its gzip member, or of the record itself in a file that has no members
     * @param inData its offset in the uncompressed data
     */
    private record Place(long inFile, long inData) {
        String name() {
            return "byte " + inFile;
        }
    }

    /** WARC, and Common Crawl's WET and WAT, which are WARC files with other records. */
    static final class Warc extends Format {
        Warc() {
            super("a WARC file", "warc", "wet", "wat");
        }

        @Override
        boolean recognizes(InputFile file) throws IOException {
            return new String(file.head(), ISO_8859_1).stripLeading().startsWith("WARC/");
        }

        /** The reader finds the records that follow a damaged start, and reports a file that has none. */
        @Override
        boolean trustsName(InputFile file) {
            return true;
        }

        @Override
        ItemReader open(InputFile file, long offset) throws IOException {
            return new WarcItemReader(
                    file, offset, file.name().toLowerCase(Locale.ROOT).endsWith(".gz"));
        }
    }
}
