package hindo.core.storage;

import java.io.IOException;
import java.time.Duration;

/** One failed request whose cause decides what happens next. Any other {@link IOException} is simply tried again. */
public final class StorageException extends IOException {
    private final Kind kind;
    private final Duration retryAfter;
    private final String errorPage;

    public StorageException(Kind kind, String message) {
        this(kind, message, Duration.ZERO, "");
    }

    StorageException(Kind kind, String message, Duration retryAfter, String errorPage) {
        super(message);
        this.kind = kind;
        this.retryAfter = retryAfter;
        this.errorPage = errorPage;
    }

    static StorageException changed() {
        return new StorageException(
                Kind.CHANGED,
                "the file changed while it was being read. Run the same command once it has stopped changing");
    }

    static StorageException endsAt(long size) {
        return new StorageException(Kind.MISSING, "the file ends at byte " + size);
    }

    Kind kind() {
        return kind;
    }

    /** How long the server asked to be left alone. */
    Duration retryAfter() {
        return retryAfter;
    }

    /** The start of what a web server sent with its 404. */
    public String errorPage() {
        return errorPage;
    }

    /** The causes. Only a refused request and one to a busy server are tried again. */
    public enum Kind {
        /** The file or range does not exist (404, 410 or 416). */
        MISSING,
        /** Access is denied (401 or 403). If that outlasts the retries, every other task would meet it too. */
        REFUSED,
        /** The server asked its client to slow down (429 or 503). */
        BUSY,
        /** The file is no longer the version of which a part was read, so that part must be discarded. */
        CHANGED,
        /** The server redirects to a scheme that Hindo does not follow. */
        FORBIDDEN_REDIRECT
    }
}
