package hindo.run;

import java.io.IOException;

/** A run has ended with work left, and has written no list. The message says what is missing and how to go on. */
public final class IncompleteRunException extends IOException {

    public IncompleteRunException(String message) {
        super(message);
    }
}
