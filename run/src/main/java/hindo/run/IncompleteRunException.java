package hindo.run;

import java.io.IOException;

/** A run has ended with work left, and has written no list. The message says what is missing and how to go on. */
public final class IncompleteRunException extends IOException {
    /** What to tell a user whose requests a server answers with 403. */
    public static final String REFUSED =
            "The server keeps refusing access (403). Common Crawl does that when one address asks too"
                    + " often: wait an hour, and lower --requests-per-second. Elsewhere, check your credentials";

    public IncompleteRunException(String message) {
        super(message);
    }
}
