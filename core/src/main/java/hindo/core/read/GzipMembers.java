package hindo.core.read;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import com.fulcrumgenomics.jlibdeflate.LibdeflateException;
import hindo.core.storage.Storage.ByteSource;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.ZipException;

/**
 * The members of a gzip file, with their offsets. Each is checked against its CRC, since a flipped bit would otherwise
 * be counted as other words, and after a damaged one the next can be found.
 *
 * <p>The JDK's reader hides where members end, and takes a failed read between two for the end of the file. Commons
 * Compress refuses the header that wget writes.
 */
final class GzipMembers extends InputStream {
    static final byte[] MAGIC = {0x1f, (byte) 0x8b, 8};

    private static final int HEADER_BYTES = 10;
    private static final int TRAILER_BYTES = 8;
    private static final int HAS_HEADER_CRC = 2;
    private static final int HAS_EXTRA = 4;
    private static final int HAS_NAME = 8;
    private static final int HAS_COMMENT = 16;
    private static final int PROBE_BYTES = 1024;

    /** More zeros than this between the members of a WARC file are records that were wiped out. */
    private static final int MOST_PADDING_BYTES = 64;

    /** This many bytes are read ahead, which is enough for the whole member of nearly any page. */
    private static final int USUAL_MEMBER_BYTES = 96 << 10;

    private final Inflater inflater = new Inflater(true);
    private final CRC32 crc = new CRC32();
    private final boolean joined;
    private ByteWindow stored;
    private long memberStart;
    private int inflatedBytes;
    private State state = State.HEADER;

    /** Unless {@code joined}, the stream ends with each member, and goes on after {@link #nextMember}. */
    GzipMembers(ByteWindow stored, boolean joined) {
        this.stored = stored;
        this.joined = joined;
        memberStart = stored.position();
    }

    long memberStart() {
        return memberStart;
    }

    long position() {
        return stored.position();
    }

    /** Moves on from a member that was read to its end. False if it was the last. */
    boolean nextMember() throws IOException {
        long paddingEnd = joined ? Long.MAX_VALUE : stored.position() + MOST_PADDING_BYTES;
        stored.dropWhile(next -> next == '\n' || next == '\r' || (next == 0 && stored.position() < paddingEnd));
        return beginMember();
    }

    /**
     * Moves on from a damaged member to the next one that opens with a WARC header. The search goes back to the damaged
     * member's start, because a decompressor that has lost its way can run far into the following members.
     */
    boolean recover(ByteSource file) throws IOException {
        if (!stored.rewindTo(memberStart)) {
            stored.close();
            stored = new ByteWindow(file.from(memberStart), memberStart);
        }
        do {
            stored.drop(stored.fill(1) ? 1 : 0);
        } while (stored.dropUntil(MAGIC) && !opensWithRecord());
        return beginMember();
    }

    /** The uncompressed size that the trailer just before this member states. */
    int sizeOfMemberBefore() {
        return stored.intBefore();
    }

    private boolean beginMember() throws IOException {
        memberStart = stored.position();
        state = stored.fill(1) ? State.HEADER : State.ENDED;
        return state == State.HEADER;
    }

    private boolean opensWithRecord() throws IOException {
        stored.fill(PROBE_BYTES);
        try (InputStream text = new GZIPInputStream(new ByteArrayInputStream(stored.peek(PROBE_BYTES)))) {
            return Arrays.equals(text.readNBytes(WarcRecord.Parser.MAGIC.length), WarcRecord.Parser.MAGIC);
        } catch (IOException chanceMatch) {
            return false;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = 0;
        while (count == 0 && length > 0) {
            if (state == State.ENDED && !(joined && nextMember())) {
                return -1;
            }
            if (state == State.HEADER) {
                readHeader();
                count = joined ? 0 : inflateAtOnce(buffer, offset, length);
            } else if (state == State.TRAILER) {
                readTrailer();
            } else {
                count = inflate(buffer, offset, length);
            }
        }
        crc.update(buffer, offset, count);
        inflatedBytes += count;
        return count;
    }

    private int inflateAtOnce(byte[] buffer, int offset, int length) {
        stored.readAhead(USUAL_MEMBER_BYTES);
        ByteBuffer input = stored.view(0, stored.available());
        ByteBuffer output = ByteBuffer.wrap(buffer, offset, length);
        if (inflateWhole(input, output)) {
            stored.drop(input.position());
            state = State.TRAILER;
        }
        return output.position() - offset;
    }

    /**
     * Inflates with libdeflate, which is faster than the JDK's zlib but cannot stream, and advances both buffers.
     * Returns false if the input is not one whole, sound stream, the output has too little room, or the library does
     * not load on this machine. The JDK then inflates the member, so libdeflate changes no result.
     */
    static boolean inflateWhole(ByteBuffer input, ByteBuffer output) {
        try (LibdeflateDecompressor libdeflate = new LibdeflateDecompressor()) {
            libdeflate.deflateDecompressEx(input, output);
            return true;
        } catch (LibdeflateException | LinkageError declined) {
            return false;
        }
    }

    private int inflate(byte[] buffer, int offset, int length) throws IOException {
        need(1); // at least the trailer must follow
        ByteBuffer input = stored.view(0, stored.available());
        inflater.setInput(input);
        try {
            int count = inflater.inflate(buffer, offset, length);
            stored.drop(input.position());
            state = inflater.finished() ? State.TRAILER : State.DATA;
            return count;
        } catch (DataFormatException damaged) {
            throw new IOException("invalid gzip data", damaged);
        }
    }

    private void readHeader() throws IOException {
        if (!stored.has(0, MAGIC)) {
            throw new ZipException("no gzip header");
        }
        int flags = take(HEADER_BYTES).get(MAGIC.length);
        if ((flags & HAS_EXTRA) != 0) {
            take(Short.toUnsignedInt(take(Short.BYTES).getShort()));
        }
        for (int text : new int[] {HAS_NAME, HAS_COMMENT}) {
            if ((flags & text) != 0) {
                stored.dropWhile(character -> character != 0);
                take(1);
            }
        }
        take((flags & HAS_HEADER_CRC) == 0 ? 0 : Short.BYTES);
        inflater.reset();
        crc.reset();
        inflatedBytes = 0;
        state = State.DATA;
    }

    private void readTrailer() throws IOException {
        ByteBuffer trailer = take(TRAILER_BYTES);
        if (trailer.getInt() != (int) crc.getValue() || trailer.getInt() != inflatedBytes) {
            throw new ZipException("wrong gzip checksum");
        }
        state = State.ENDED;
    }

    private ByteBuffer take(int count) throws IOException {
        need(count);
        ByteBuffer bytes = stored.view(0, count).order(ByteOrder.LITTLE_ENDIAN);
        stored.drop(count);
        return bytes;
    }

    private void need(int count) throws IOException {
        if (!stored.fill(count)) {
            throw new EOFException("the gzip data is cut short");
        }
    }

    @Override
    public void close() throws IOException {
        inflater.end();
        stored.close();
    }

    private enum State {
        HEADER,
        DATA,
        TRAILER,
        ENDED
    }
}
