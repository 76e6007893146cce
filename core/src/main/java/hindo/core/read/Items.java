package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;

/** Opens files and byte ranges as items. */
public final class Items {
    private final Fetcher fetcher;

    public Items(Fetcher fetcher) {
        this.fetcher = fetcher;
    }

    /** The items of a whole file, from a bookmark on. */
    public ItemReader open(String location, Bookmark from) throws IOException {
        Format format = format(location);
        ItemReader reader = switch (format) {
            case WARC -> new WarcItems(bytes(location), from.offset(), isNamedAsGzip(location));
            case JSON_LINES -> new JsonLines(bytes(location));
            default -> new OneItem(bytes(location), format, url(location));
        };
        for (long passed = 0; passed < from.skip(); passed++) {
            reader.next();
        }
        return reader;
    }

    /** A file that is one page or text. */
    public Item file(String location) throws IOException {
        try {
            return new OneItem(bytes(location), format(location), url(location)).read();
        } catch (FetchFailedException failure) {
            return skippedIfMissing("", failure);
        }
    }

    /** The WARC record in a byte range. */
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
        Bytes bytes = from -> new ByteArrayInputStream(range, (int) (from - offset), range.length);
        try (ItemReader records = new WarcItems(bytes, offset, false)) {
            Item item = records.next();
            return item != null ? item : new Skipped(place, SkipReason.NOT_A_PAGE, "the record is not a response");
        }
    }

    /** What a file is, by its name or else by its first bytes. */
    public Format format(String location) throws FetchFailedException {
        Optional<Format> named = Format.ofName(Locations.shown(location));
        if (named.isPresent()) {
            return named.get();
        }
        try (InputStream stored = fetcher.stream(location, 0)) {
            return Format.ofContent(Compression.unwrap(stored).readNBytes(Format.HEAD_BYTES));
        } catch (FetchFailedException failure) {
            throw failure;
        } catch (IOException damaged) {
            return Format.OTHER;
        }
    }

    private Bytes bytes(String location) {
        return offset -> fetcher.stream(location, offset);
    }

    private static String url(String location) {
        return Locations.isWeb(location) ? Locations.shown(location) : "";
    }

    private static boolean isNamedAsGzip(String location) {
        return Locations.shown(location).toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    private static Item skippedIfMissing(String place, FetchFailedException failure) throws FetchFailedException {
        Throwable cause = failure.getCause();
        if (!failure.isMissing() || cause == null) {
            throw failure;
        }
        return new Skipped(place, SkipReason.MISSING, String.valueOf(cause.getMessage()));
    }
}
