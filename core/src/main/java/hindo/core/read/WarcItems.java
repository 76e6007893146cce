package hindo.core.read;

import hindo.core.read.Item.Skipped;
import hindo.core.read.WarcFrames.DamagedRecordException;
import hindo.core.read.WarcFrames.Frame;
import java.io.EOFException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The pages of a WARC or WET file, plain or gzipped. A damaged record costs that record only. */
final class WarcItems implements ItemReader {
    /** A record that fits is inflated in one step. */
    private static final int USUAL_RECORD_BYTES = 1 << 18;

    private final Bytes file;
    private final @Nullable GzipMembers members;
    private final ByteWindow data;
    private final WarcFrames frames;
    private Bookmark bookmark;
    private long lastDamage = -1;
    private boolean ended;
    private boolean seekable = true;

    /** The name decides only where damage hides whether the file is gzipped. */
    WarcItems(Bytes file, long offset, boolean namedAsGzip) throws IOException {
        this.file = file;
        ByteWindow stored = new ByteWindow(file.from(offset), offset);
        if (stored.fill(Compression.MAGIC_BYTES) && Compression.isZstd(stored.view(0, Compression.MAGIC_BYTES))) {
            stored.close();
            stored = new ByteWindow(Compression.unwrap(file.from(offset)), offset);
            seekable = false;
        }
        boolean gzipped =
                stored.has(0, GzipMembers.MAGIC) || (namedAsGzip && stored.fill(1) && !stored.has(0, WarcFrames.MAGIC));
        members = gzipped ? new GzipMembers(stored, false) : null;
        data = members == null ? stored : new ByteWindow(members, 0, USUAL_RECORD_BYTES);
        frames = new WarcFrames(data);
        bookmark = new Bookmark(offset, 0);
    }

    @Override
    public @Nullable Item next() throws IOException {
        while (!ended) {
            if (!frames.hasNext() && data.damage() == null) {
                ended = members == null || !members.nextMember();
                data.restart();
                continue;
            }
            Item item = readRecord();
            if (item != null) {
                bookmark = bookmark.next();
                return item;
            }
        }
        return null;
    }

    private @Nullable Item readRecord() throws IOException {
        long start = members == null ? data.position() : members.memberStart();
        String place = "byte " + start;
        try {
            Frame frame = frames.next();
            lastDamage = -1;
            if (seekable && start != bookmark.offset()) {
                bookmark = new Bookmark(start, 0);
            }
            Item item = WarcCapture.item(place, frame);
            if (frame.block() == null) {
                leaveRecord();
            }
            return item;
        } catch (DamagedRecordException damaged) {
            IOException damage = leaveRecord();
            if (start == lastDamage) {
                return null; // what a damaged member decompresses to can repeat its own header
            }
            lastDamage = start;
            String cause = damage == null
                    ? String.valueOf(damaged.getMessage())
                    : damage instanceof EOFException ? "the gzip data is cut short" : "the gzip data is damaged";
            return new Skipped(place, SkipReason.MALFORMED, cause);
        }
    }

    /** Moves to the next record without trusting this one. Returns the damage to the gzip data, if any was met. */
    private @Nullable IOException leaveRecord() throws IOException {
        if (frames.findNext()) {
            return null;
        }
        IOException damage = data.damage();
        if (damage != null) {
            ended = members == null || !members.recover(file);
            data.restart();
        }
        return damage;
    }

    @Override
    public Bookmark bookmark() {
        return bookmark;
    }

    @Override
    public long bytesRead() {
        return members == null ? data.position() : members.position();
    }

    @Override
    public void close() throws IOException {
        data.close();
    }
}
