package hindo.core.read;

import hindo.core.Limits;
import hindo.core.storage.Storage.ByteSource;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.zip.ZipException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Lets the zip library seek in a file that may be on a server. Reading onwards keeps one connection. Until the
 * directory has been read, the bytes given out are limited, because the library holds an object for every entry.
 */
final class ZipChannel implements SeekableByteChannel {
    private static final int BLOCK_BYTES = 1 << 18;

    /** Reading past this many blocks is quicker than a new request. */
    private static final int SKIPPED_BLOCKS = 8;

    private final ByteSource file;
    private final long size;
    private final ArchiveQuota quota;
    private long directoryBytesLeft = Limits.ARCHIVE_DIRECTORY_BYTES;
    private @Nullable InputStream connection;
    private byte[] block = new byte[0];
    private long blockNumber = -1;
    private long position;

    ZipChannel(ByteSource file, long size, ArchiveQuota quota) {
        this.file = file;
        this.size = size;
        this.quota = quota;
    }

    void endDirectory() {
        directoryBytesLeft = Long.MAX_VALUE;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (position >= size) {
            return -1;
        }
        load(position / BLOCK_BYTES);
        int start = (int) (position % BLOCK_BYTES);
        int count = Math.min(target.remaining(), block.length - start);
        if (start >= block.length) {
            throw new EOFException("the file is shorter than it was");
        }
        directoryBytesLeft -= count;
        if (directoryBytesLeft < 0) {
            throw quota.tooManyEntries();
        }
        target.put(block, start, count);
        position += count;
        return count;
    }

    private void load(long wanted) throws IOException {
        if (wanted == blockNumber) {
            return;
        }
        if (connection == null || wanted < blockNumber || wanted > blockNumber + SKIPPED_BLOCKS) {
            close();
            connection = file.from(wanted * BLOCK_BYTES);
            blockNumber = wanted - 1;
        }
        for (; blockNumber < wanted; blockNumber++) {
            block = connection.readNBytes(BLOCK_BYTES);
        }
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public SeekableByteChannel position(long newPosition) throws IOException {
        if (newPosition < 0) {
            throw new ZipException("an offset is negative");
        }
        position = newPosition;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public int write(ByteBuffer source) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long newSize) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(connection);
        connection = null;
    }
}
