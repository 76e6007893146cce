package hindo.study.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadSettings;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.FetchPolicy;
import hindo.core.storage.Fetcher;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.study.WordIndex;
import hindo.study.known.KnownWords;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleSearchTest {
    @TempDir
    Path folder;

    private static long articlesRead(Path input, WarcBase base, String... rows) throws IOException {
        WordIndex list = Lists.of(rows);
        Fetcher fetcher = new Fetcher(FetchPolicy.DEFAULT.withRequestsPerSecond(10_000), Map.of());
        return ExampleSearch.read(
                Plan.of(List.of(input.toString()), base, fetcher),
                new ArticleReader(ReadSettings.DEFAULT),
                new ExampleChoice(list.rows(), list, KnownWords.read(List.of(), list, message -> {})),
                (source, item) -> {});
    }

    /** Articles of 1,000 characters, each with one sentence that can serve. */
    private Path articles(int count) throws IOException {
        String line = "{\"text\":\"猫が魚を食べた。" + "あ".repeat(992) + "\"}\n";
        return Files.writeString(folder.resolve("news.jsonl"), line.repeat(count));
    }

    @Test
    void stopsWhenEveryCardHasHadItsChoice() throws IOException {
        assertThat(articlesRead(articles(100), WarcBase.COMMON_CRAWL, "猫 ねこ", "魚 さかな"))
                .isEqualTo(30);
    }

    @Test
    void givesUpOnAWordThatNoSentenceHas() throws IOException {
        assertThat(articlesRead(articles(2000), WarcBase.COMMON_CRAWL, "猫 ねこ", "鯨 くじら"))
                .isEqualTo(1001);
    }

    @Test
    void givesUpSoonerWhereEachArticleIsARequest() throws IOException {
        byte[] record = Warc.response(
                "https://news.example/1",
                "200 OK",
                "Content-Type: text/html",
                Story.madeUp(1).html().getBytes(UTF_8));
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.getResponseHeaders().add("Connection", "close");
            exchange.sendResponseHeaders(200, record.length);
            exchange.getResponseBody().write(record);
            exchange.close();
        });
        Path selection = Files.writeString(
                folder.resolve("selection.csv"),
                "warc_filename,warc_record_offset,warc_record_length\n"
                        + ("a.warc,0," + record.length + "\n").repeat(2000));
        server.start();
        try {
            WarcBase base =
                    new WarcBase("http://127.0.0.1:" + server.getAddress().getPort() + "/");

            assertThat(articlesRead(selection, base, "鯨 くじら"))
                    .isBetween(200L, 220L)
                    .isEqualTo(requests.get());
        } finally {
            server.stop(0);
        }
    }
}
