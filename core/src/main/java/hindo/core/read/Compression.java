package hindo.core.read;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import hindo.core.Limits;
import hindo.core.storage.FetchFailedException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.input.BrokenInputStream;

/** Unwraps gzip and zstd, which are told by their first bytes and never by a file's name. */
public final class Compression {
    /** How many first bytes {@link #isZstd} needs. */
    static final int MAGIC_BYTES = Integer.BYTES;

    private static final Pattern ENDING = Pattern.compile("(?i)\\.(?:gz|zstd?)$");
    private static final int ZSTD_FRAME = 0xFD2FB528;

    /** A zstd frame whose magic number is this, with any last hex digit, holds no data. */
    private static final int SKIPPABLE_FRAME = 0x184D2A50;

    /** A {@code .warc.zst} file may open with this frame, which holds the dictionary of all the others. */
    private static final int DICTIONARY_FRAME = 0x184D2A5D;

    private Compression() {}

    /**
     * Decompresses a stream if it is gzip or zstd, and else returns its bytes as they are. Data that is damaged or cut
     * short throws an {@link IOException} once the bytes before the damage are read. Close the result, since it holds
     * native memory; that closes {@code stored} too.
     */
    public static InputStream unwrap(InputStream stored) throws IOException {
        InputStream buffered = new BufferedInputStream(stored);
        buffered.mark(MAGIC_BYTES);
        byte[] head = Arrays.copyOf(buffered.readNBytes(MAGIC_BYTES), MAGIC_BYTES);
        buffered.reset();
        if (Arrays.equals(Arrays.copyOf(head, GzipMembers.MAGIC.length), GzipMembers.MAGIC)) {
            return new GzipMembers(new ByteWindow(buffered, 0), true);
        }
        if (magicNumber(ByteBuffer.wrap(head)) == DICTIONARY_FRAME) {
            byte[] dictionary = readDictionary(buffered);
            return new ZstdInputStreamNoFinalizer(buffered).setDict(dictionary);
        }
        return isZstd(ByteBuffer.wrap(head)) ? new ZstdInputStreamNoFinalizer(buffered) : buffered;
    }

    /** Like {@link #unwrap}, but damage at the very start is thrown by the first read, as all later damage is. */
    static InputStream unwrapLazily(InputStream stored) throws FetchFailedException {
        try {
            return unwrap(stored);
        } catch (IOException failure) {
            SequentialReader.rethrowUnlessDamage(failure);
            return new BrokenInputStream(() -> failure);
        }
    }

    /** A file's name without a last {@code .gz}, {@code .zst} or {@code .zstd}. */
    public static String withoutEnding(String name) {
        return ENDING.matcher(name).replaceFirst("");
    }

    static boolean isZstd(ByteBuffer head) {
        return magicNumber(head) == ZSTD_FRAME || (magicNumber(head) & ~0xF) == SKIPPABLE_FRAME;
    }

    private static int magicNumber(ByteBuffer head) {
        return head.order(ByteOrder.LITTLE_ENDIAN).getInt(0);
    }

    /** The frame holds its length and then the dictionary, which may itself be compressed. */
    private static byte[] readDictionary(InputStream frames) throws IOException {
        frames.skipNBytes(MAGIC_BYTES);
        long length = EndianUtils.readSwappedUnsignedInteger(frames);
        if (length > Limits.PAGE_BYTES) {
            throw new IOException("the zstd dictionary is too large");
        }
        byte[] stored = frames.readNBytes((int) length);
        if (stored.length < length) {
            throw new IOException("the zstd dictionary is cut short");
        }
        if (length < MAGIC_BYTES || !isZstd(ByteBuffer.wrap(stored))) {
            return stored;
        }
        try (InputStream dictionary = new ZstdInputStreamNoFinalizer(new ByteArrayInputStream(stored))) {
            return dictionary.readNBytes(Limits.PAGE_BYTES);
        }
    }
}
