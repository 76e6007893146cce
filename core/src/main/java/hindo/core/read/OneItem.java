package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FetchFailedException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A file that is one article: a page, or plain text. */
final class OneItem implements ItemReader {
    private final Bytes file;
    private final Format format;
    private final String url;
    private Bookmark bookmark = Bookmark.START;

    OneItem(Bytes file, Format format, String url) {
        this.file = file;
        this.format = format;
        this.url = url;
    }

    @Override
    public @Nullable Item next() throws IOException {
        if (bookmark.skip() > 0) {
            return null;
        }
        bookmark = bookmark.next();
        return read();
    }

    Item read() throws FetchFailedException {
        if (!format.isOneArticle()) {
            return new Skipped("", SkipReason.NOT_A_PAGE, "not WARC, HTML, plain text or JSON Lines");
        }
        byte[] bytes;
        try (InputStream stored = file.from(0);
                InputStream plain = Compression.unwrap(stored)) {
            bytes = plain.readNBytes((format == Format.HTML ? Limits.PAGE_BYTES : Limits.TEXT_BYTES) + 1);
        } catch (FetchFailedException failure) {
            throw failure;
        } catch (IOException damaged) {
            return new Skipped("", SkipReason.MALFORMED, "the gzip data is damaged or cut short");
        }
        boolean html = format == Format.HTML || Format.ofContent(bytes) == Format.HTML;
        if (html && bytes.length > Limits.PAGE_BYTES) {
            return Skipped.overPageLimit("");
        }
        if (bytes.length > Limits.TEXT_BYTES) {
            return new Skipped(
                    "",
                    SkipReason.TOO_LARGE,
                    "over the limit of %s MiB for one text; split it, or use JSON Lines"
                            .formatted(Limits.TEXT_BYTES >> 20));
        }
        return new Document("", html, bytes, url, "");
    }

    @Override
    public Bookmark bookmark() {
        return bookmark;
    }

    @Override
    public long bytesRead() {
        return 0;
    }

    @Override
    public void close() {}
}
