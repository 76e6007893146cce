package hindo.core.storage;

import hindo.core.storage.StorageException.Kind;
import java.io.IOException;
import java.net.UnknownHostException;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.TruncatedChunkException;

/** A read failed even after its retries. Readers must let this pass, and never take it for a damaged record. */
public final class FetchFailedException extends IOException {
    FetchFailedException(String location, long offset, Throwable cause) {
        super("Cannot read %s at byte %s: %s".formatted(Locations.shown(location), offset, describe(cause)), cause);
    }

    public boolean isMissing() {
        return getCause() instanceof StorageException cause && cause.kind() == Kind.MISSING;
    }

    public boolean isRefused() {
        return getCause() instanceof StorageException cause && cause.kind() == Kind.REFUSED;
    }

    /** Whether the file is no longer the version of which a part was read. */
    public boolean isChanged() {
        return getCause() instanceof StorageException cause && cause.kind() == Kind.CHANGED;
    }

    private static String describe(Throwable cause) {
        if (cause instanceof UnknownHostException) {
            return "the host's name does not resolve; is this machine online?";
        }
        if (cause instanceof NoHttpResponseException) {
            return "the server closed the connection without a reply";
        }
        if (cause instanceof ConnectionClosedException || cause instanceof TruncatedChunkException) {
            return "the answer was cut short";
        }
        return cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
    }
}
