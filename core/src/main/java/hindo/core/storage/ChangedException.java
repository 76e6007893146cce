package hindo.core.storage;

import java.io.IOException;

/** The file is no longer the version of which a part was read, so that part must be discarded. */
final class ChangedException extends IOException {
    ChangedException() {
        this("the file changed while it was being read. Run the same command once it has stopped changing");
    }

    ChangedException(String message) {
        super(message);
    }
}
