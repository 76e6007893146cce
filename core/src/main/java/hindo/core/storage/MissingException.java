package hindo.core.storage;

import java.io.IOException;

/** The file or range does not exist (404 or 416), so asking again is pointless. */
public final class MissingException extends IOException {
    private final String errorPage;

    public MissingException(String message) {
        this(message, "");
    }

    MissingException(String message, String errorPage) {
        super(message);
        this.errorPage = errorPage;
    }

    /** The start of what a web server sent with its answer. */
    public String errorPage() {
        return errorPage;
    }
}
