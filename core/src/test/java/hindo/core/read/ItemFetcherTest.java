package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.core.storage.FetchPolicy;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Storage;
import hindo.core.testing.Archives;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ItemFetcherTest {
    private final AtomicInteger openConnections = new AtomicInteger();

    /** A storage whose one file has this content, and which counts the connections that are still open. */
    private ItemFetcher serving(byte[] content) {
        Storage storage = new Storage() {
            @Override
            public Download open(String location, long offset, long length) {
                openConnections.incrementAndGet();
                InputStream bytes = new ByteArrayInputStream(content, (int) offset, content.length) {
                    @Override
                    public void close() {
                        openConnections.decrementAndGet();
                    }
                };
                return new Download(bytes, new FileVersion(content.length, "1"));
            }

            @Override
            public List<StoredFile> list(String location) {
                throw new UnsupportedOperationException();
            }
        };
        return new ItemFetcher(new Fetcher(FetchPolicy.DEFAULT, Map.of("test", () -> storage)), "text");
    }

    @Test
    void closesTheFileIfPassingToTheBookmarkFails() throws IOException {
        byte[] zip = Archives.zip(Archives.entry("a.txt", "猫がいる。"));
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x40; // the entry claims a gigabyte

        assertThatThrownBy(() -> serving(zip).open("test://a.zip", new Bookmark(0, 1)))
                .isInstanceOf(UnusableInputException.class);
        assertThat(openConnections).hasValue(0);
    }

    @Test
    void closesTheFileWithItsReader() throws IOException {
        ItemReader reader = serving("{\"text\":\"猫がいる。\"}\n".getBytes(UTF_8)).open("test://a.jsonl", Bookmark.START);

        assertThat(ReadFiles.read(reader)).containsExactly("猫がいる。");
        assertThat(openConnections).hasValue(0);
    }
}
