package hindo.aws;

import java.io.UncheckedIOException;
import java.util.Objects;

/** The wording of a failure in a log, a run's note or the terminal. */
public final class FailureText {
    private FailureText() {}

    /** What went wrong, without the names of exceptions that only wrap it. */
    public static String of(Throwable failure) {
        Throwable cause =
                failure instanceof UncheckedIOException wrapper ? Objects.requireNonNull(wrapper.getCause()) : failure;
        return printable(Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
    }

    /** Replaces control characters, since a message can quote a file's bytes and those must not steer a terminal. */
    public static String printable(String message) {
        return message.replaceAll("\\p{Cntrl}", " ");
    }
}
