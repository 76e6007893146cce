package hindo.core.storage;

import hindo.core.storage.Storage.Download;
import hindo.core.storage.Storage.FileVersion;
import hindo.core.storage.StorageException.Kind;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One version of a file, read over as many connections as it takes. A read that would mix in another version throws a
 * {@link FetchFailedException} that {@link FetchFailedException#isChanged is changed}.
 */
public final class VersionedFile implements Storage.ByteSource {
    private static final FileVersion UNVERSIONED = new FileVersion(Storage.UNKNOWN, "");

    private final Fetcher fetcher;
    private final String location;
    private final boolean resumed;
    private @Nullable FileVersion version;

    VersionedFile(Fetcher fetcher, String location, @Nullable FileVersion version) {
        this.fetcher = fetcher;
        this.location = location;
        this.version = version;
        resumed = version != null;
    }

    /** The file from an offset to its end. When the connection drops, the stream goes on from where it was. */
    @Override
    public InputStream from(long offset) {
        return new ResumingStream(offset);
    }

    /** The file's length, or {@link Storage#UNKNOWN}. It costs a request only before the first read. */
    @Override
    public long size() throws FetchFailedException {
        if (version == null) {
            version = fetcher.retrying(location, 0, () -> {
                Download download = fetcher.open(location, 0, Storage.UNKNOWN);
                download.bytes().close();
                return download.version();
            });
        }
        return version.size();
    }

    @Override
    public @Nullable FileVersion version() {
        return version;
    }

    private void requireSameVersion(FileVersion found, long position) throws StorageException {
        if (version == null) {
            version = found;
        } else if (version.differsFrom(found)) {
            throw StorageException.changed();
        } else if (version.equals(UNVERSIONED) && (resumed || position > 0)) {
            throw new StorageException(
                    Kind.CHANGED,
                    "the download broke off, and the server gives no ETag, date or length to show"
                            + " that the rest is of the same version. Run the same command to read it from its start");
        }
    }

    private final class ResumingStream extends InputStream {
        private long position;
        private long size = version == null || resumed ? Storage.UNKNOWN : version.size();
        private @Nullable InputStream connection;

        ResumingStream(long position) {
            this.position = position;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (length == 0) {
                return 0;
            }
            int count = fetcher.retrying(location, position, () -> readOnce(buffer, offset, length));
            position += Math.max(count, 0);
            return count;
        }

        private int readOnce(byte[] buffer, int offset, int length) throws IOException {
            // An open connection is read to its very end, since only then is it used again.
            if (position == size && connection == null) {
                return -1;
            }
            try {
                int count = connection().read(buffer, offset, length);
                if (count < 0 && position < size) {
                    throw new EOFException("the connection closed after %s of %s bytes".formatted(position, size));
                }
                return count;
            } catch (IOException failure) {
                close();
                // A file that was there and is now gone, or too short for the offset, has changed.
                boolean gone = failure instanceof StorageException answer && answer.kind() == Kind.MISSING;
                throw gone && version != null ? StorageException.changed() : failure;
            }
        }

        private InputStream connection() throws IOException {
            if (connection == null) {
                Download download = fetcher.open(location, position, Storage.UNKNOWN);
                connection = download.bytes();
                requireSameVersion(download.version(), position);
                size = Math.max(size, download.version().size());
            }
            return connection;
        }

        @Override
        public void close() {
            IOUtils.closeQuietly(connection);
            connection = null;
        }
    }
}
