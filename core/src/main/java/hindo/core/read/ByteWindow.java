package hindo.core.read;

import hindo.core.storage.FetchFailedException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A buffer over a stream, in which a parser can look at bytes before it takes them. Where the stream is damaged,
 * {@link #fill} reports an end, so that all before the damage can still be used, and {@link #damage} gives the cause.
 * The {@code read} methods throw it there, as any stream does.
 */
final class ByteWindow extends InputStream {
    private final InputStream source;
    private byte[] buffer;
    private int start;
    private int end;
    private long position;
    private boolean ended;
    private @Nullable IOException damage;
    private @Nullable FetchFailedException failedAhead;

    ByteWindow(InputStream source, long position) {
        this(source, position, 1 << 16);
    }

    ByteWindow(InputStream source, long position, int firstCapacity) {
        buffer = new byte[firstCapacity];
        this.source = source;
        this.position = position;
    }

    long position() {
        return position;
    }

    @Override
    public int available() {
        return end - start;
    }

    @Nullable
    IOException damage() {
        return damage;
    }

    /** Forgets what is in view and that the stream ended, for a stream that has moved on to its next part. */
    void restart() {
        position += available();
        start = 0;
        end = 0;
        ended = false;
        damage = null;
    }

    /** Brings {@code count} bytes into view. False if the stream ends first. */
    boolean fill(int count) throws FetchFailedException {
        while (available() < count && !ended) {
            if (failedAhead != null) {
                throw failedAhead;
            }
            if (end == buffer.length) {
                makeRoom();
            }
            try {
                int read = source.read(buffer, end, buffer.length - end);
                ended = read < 0;
                end += Math.max(read, 0);
            } catch (FetchFailedException failure) {
                throw failure;
            } catch (IOException failure) {
                ended = true;
                damage = failure;
            }
        }
        return available() >= count;
    }

    /** Like {@link #fill}, but a failed fetch is thrown only once the bytes that came before it are used up. */
    void readAhead(int count) {
        try {
            fill(count);
        } catch (FetchFailedException failure) {
            failedAhead = failure;
        }
    }

    /** Drops the bytes that were taken, except those that {@link #intBefore} needs. */
    private void makeRoom() {
        int from = Math.max(0, start - Integer.BYTES);
        byte[] roomier = end - from > buffer.length / 2 ? new byte[buffer.length * 2] : buffer;
        System.arraycopy(buffer, from, roomier, 0, end - from);
        buffer = roomier;
        end -= from;
        start -= from;
    }

    /** A slice of the buffered bytes, which is valid until the next {@link #fill}. */
    ByteBuffer view(int offset, int length) {
        return ByteBuffer.wrap(buffer, start + offset, length).slice();
    }

    /** A copy of at most {@code count} of the bytes in view, which stay unread. */
    byte[] peek(int count) {
        return Arrays.copyOfRange(buffer, start, start + Math.min(count, available()));
    }

    boolean has(int offset, byte[] expected) throws FetchFailedException {
        return fill(offset + expected.length)
                && Arrays.equals(
                        buffer, start + offset, start + offset + expected.length, expected, 0, expected.length);
    }

    void drop(int count) {
        start += count;
        position += count;
    }

    void dropWhile(IntPredicate unwanted) throws FetchFailedException {
        while (fill(1) && unwanted.test(buffer[start])) {
            drop(1);
        }
    }

    /** Drops all before the next {@code marker}, or everything if there is none. */
    boolean dropUntil(byte[] marker) throws FetchFailedException {
        while (fill(marker.length)) {
            int next = start;
            while (next < end && buffer[next] != marker[0]) {
                next++;
            }
            drop(next - start);
            if (has(0, marker)) {
                return true;
            }
            drop(Math.min(1, available()));
        }
        drop(available());
        return false;
    }

    /** Goes back to an earlier position, if its bytes are still held. */
    boolean rewindTo(long earlier) {
        if (position - earlier > start) {
            return false;
        }
        drop((int) (earlier - position));
        return true;
    }

    /** The four bytes before the position, as gzip writes a number, or -1 if there are none. */
    int intBefore() {
        return start < Integer.BYTES
                ? -1
                : view(-Integer.BYTES, Integer.BYTES)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getInt();
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        if (length > 0 && !fill(1)) {
            if (damage != null) {
                throw damage;
            }
            return -1;
        }
        int count = Math.min(length, available());
        System.arraycopy(buffer, start, target, offset, count);
        drop(count);
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
