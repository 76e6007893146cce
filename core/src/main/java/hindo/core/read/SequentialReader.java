package hindo.core.read;

import hindo.core.UnusableInputException;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FetchFailedException;
import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads a file that can only be entered at its start. Damage that ends the reading becomes the file's last item. */
abstract class SequentialReader implements ItemReader {
    private final InputFile file;
    private Bookmark bookmark = Bookmark.START;
    private boolean ended;

    protected SequentialReader(InputFile file) {
        this.file = file;
    }

    /** The reader of a file that gives one item. */
    static ItemReader ofOne(InputFile file, IOSupplier<Item> item) {
        return new SequentialReader(file) {
            @Override
            protected @Nullable Item read() throws IOException {
                return bookmark().skip() == 0 ? item.get() : null;
            }
        };
    }

    /** The next item, or null at the end. It throws where the rest of the file cannot be read. */
    protected abstract @Nullable Item read() throws IOException;

    /** Where the reader is, such as {@code line 7}, for the message about damage. */
    protected String place() {
        return "";
    }

    @Override
    public final @Nullable Item next() throws IOException {
        Item item;
        try {
            item = ended ? null : read();
        } catch (IOException failure) {
            rethrowUnlessDamage(failure);
            ended = true;
            String cause = failure instanceof DamageException ? failure.getMessage() : "it is damaged or cut short";
            item = new Skipped(place(), SkipReason.TRUNCATED, cause + "; the rest of the file is lost");
        }
        if (item == null) {
            ended = true;
        } else {
            bookmark = bookmark.next();
        }
        return item;
    }

    /** Libraries wrap what their streams throw. A failed fetch or a refusal must never be taken for damage. */
    static void rethrowUnlessDamage(Exception failure) throws FetchFailedException {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof FetchFailedException fetch) {
                throw fetch;
            }
            if (cause instanceof UnusableInputException refusal) {
                throw refusal;
            }
        }
    }

    @Override
    public final Bookmark bookmark() {
        return bookmark.in(file.version());
    }

    @Override
    public final long bytesRead() {
        return file.bytesRead();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** Damage whose message is written for the user. */
    static final class DamageException extends IOException {
        DamageException(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
