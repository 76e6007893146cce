package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import java.io.IOException;
import java.util.Objects;
import org.apache.commons.io.IOUtils;

/** Fetches a file, or a byte range of one, and reads it as items. */
public final class ItemFetcher {
    private final Fetcher fetcher;
    private final String textField;

    /** {@code textField} names the text's field in JSON and its column in CSV. */
    public ItemFetcher(Fetcher fetcher, String textField) {
        this.fetcher = fetcher;
        this.textField = textField;
    }

    /** Opens the items of a whole file, from a bookmark on. */
    public ItemReader open(String location, Bookmark from) throws IOException {
        InputFile file = InputFile.at(location, fetcher.file(location, from.version()), textField);
        ItemReader reader = null;
        try {
            reader = Formats.of(file).open(file, from.offset());
            for (long passed = 0; passed < from.skip(); passed++) {
                reader.next();
            }
            return reader;
        } catch (IOException | RuntimeException failure) {
            IOUtils.closeQuietly(reader, file);
            throw failure;
        }
    }

    /** Reads a file that is one page or text. */
    public Item file(String location) throws IOException {
        try (ItemReader reader = open(location, Bookmark.START)) {
            return Objects.requireNonNull(reader.next());
        } catch (FetchFailedException failure) {
            return skippedIfMissing("", failure);
        }
    }

    /** Reads the WARC record in a byte range. */
    public Item record(String location, long offset, long length) throws IOException {
        String place = "byte " + offset;
        if (length > Limits.PAGE_BYTES) {
            return Skipped.overPageLimit(place);
        }
        byte[] range;
        try {
            range = fetcher.read(location, offset, (int) length);
        } catch (FetchFailedException failure) {
            return skippedIfMissing(place, failure);
        }
        return WarcItemReader.record(range, offset);
    }

    private static Item skippedIfMissing(String place, FetchFailedException failure) throws FetchFailedException {
        Throwable cause = failure.getCause();
        if (!failure.isMissing() || cause == null) {
            throw failure;
        }
        return new Skipped(place, SkipReason.MISSING, String.valueOf(cause.getMessage()));
    }
}
