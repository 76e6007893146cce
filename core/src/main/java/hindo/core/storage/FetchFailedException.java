package hindo.core.storage;

import java.io.IOException;
import java.net.UnknownHostException;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.NoHttpResponseException;
import org.apache.hc.core5.http.TruncatedChunkException;

/** Bytes could not be had, even after retries. Readers let this pass: it must never be taken for a damaged record. */
public final class FetchFailedException extends IOException {
    FetchFailedException(String location, long offset, Throwable cause) {
        super("Cannot read %s at byte %s: %s".formatted(Locations.shown(location), offset, describe(cause)), cause);
    }

    public boolean isMissing() {
        return getCause() instanceof MissingException;
    }

    public boolean isRefused() {
        return getCause() instanceof RefusedException;
    }

    /** Whether the file is no longer the version of which a part was read. */
    public boolean isChanged() {
        return getCause() instanceof ChangedException;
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
