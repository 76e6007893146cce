package hindo.core.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.input.SelectionRow;
import hindo.core.input.WarcBase;
import hindo.core.storage.FetchPolicy;
import hindo.core.storage.Fetcher;
import hindo.core.testing.CrawlServer;
import hindo.core.testing.CrawlServer.Fault;
import hindo.core.testing.SharedData;
import hindo.core.testing.Warc;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CdxIndexTest {
    private static final String OLD = "CC-MAIN-2021-21";
    private static final String NEW = "CC-MAIN-2025-33";

    private final Fetcher fetcher =
            new Fetcher(new FetchPolicy(1000, 3, Duration.ofMillis(2), Duration.ofSeconds(30)), Map.of());
    private CrawlServer server;

    @TempDir
    Path folder;

    @BeforeEach
    void serve() throws IOException {
        server = new CrawlServer(folder);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void index(String crawl, String url, Map<String, String> changes) {
        server.index(crawl, new Warc.Row(url, crawl + "/warc/a.warc.gz", 0, 1), changes);
    }

    private List<SelectionRow> select(List<String> crawls, List<String> include, List<String> exclude, int limit)
            throws IOException {
        CdxIndex index = new CdxIndex(server.url(), fetcher, (request, question) -> question.get());
        return index.select(
                index.resolve(new CrawlQuery(crawls, List.of("https://WWW.news.example/"), include, exclude, limit)),
                step -> {});
    }

    @Test
    void keepsJapanesePagesOfTheSiteInTheLatestCrawl() throws IOException {
        index(OLD, "https://news.example/old", Map.of());
        index(NEW, "https://www3.news.example/kept", Map.of("languages", "eng,jpn"));
        index(NEW, "https://sport.news.example/kept", Map.of());
        index(NEW, "https://newsy.example/other-site", Map.of());
        index(NEW, "https://news.example/english", Map.of("languages", "eng"));
        index(NEW, "https://news.example/unlabelled", Map.of("languages", ""));
        index(NEW, "https://news.example/moved", Map.of("status", "301"));
        index(NEW, "https://news.example/a.pdf", Map.of("mime-detected", "application/pdf"));
        index(NEW, "https://news.example/robots.txt", Map.of("filename", "x/robotstxt/a.warc.gz"));
        assertThat(select(List.of("latest"), List.of(), List.of(), 0))
                .map(SelectionRow::url)
                .containsExactlyInAnyOrder("https://www3.news.example/kept", "https://sport.news.example/kept");
    }

    @Test
    void keepsTheLatestCaptureOfAUrl() throws IOException {
        index(OLD, "https://news.example/a", Map.of("timestamp", "20210501000000"));
        index(NEW, "https://news.example/a", Map.of("timestamp", "20250801000000"));
        assertThat(select(List.of(NEW, OLD), List.of(), List.of(), 0))
                .map(SelectionRow::file)
                .containsExactly(NEW + "/warc/a.warc.gz");
    }

    @Test
    void onlyAStarIsSpecialInAPattern() throws IOException {
        List.of("articles/1.html", "articles/1xhtml", "articles/2.html/images/0", "about.html")
                .forEach(path -> index(NEW, "https://news.example/" + path, Map.of()));
        assertThat(select(List.of(NEW), List.of("/articles/*.html"), List.of("/images/"), 0))
                .map(SelectionRow::url)
                .containsExactly("https://news.example/articles/1.html");
    }

    @Test
    void aLimitTakesTheLeastHashesOfAllPagesOfAFlakyIndex() throws IOException {
        List<String> urls = IntStream.range(0, 3 * CrawlServer.LINES_A_PAGE + 1)
                .mapToObj(i -> "https://news.example/" + i)
                .toList();
        urls.forEach(url -> index(NEW, url, Map.of()));
        server.faults(request ->
                List.of(Fault.status(504, 0), Fault.dropAfter(20), Fault.NONE).get(request.number() % 3));
        assertThat(select(List.of(NEW), List.of(), List.of(), 30))
                .map(SelectionRow::url)
                .containsExactlyInAnyOrderElementsOf(urls.stream()
                        .sorted(Comparator.comparing(
                                url -> new Digest().add(url).hex()))
                        .limit(30)
                        .toList());
    }

    @Test
    void saysWhatToTryWhenTheSiteIsNotInTheCrawl() {
        index(NEW, "https://other.example/", Map.of());
        assertThatThrownBy(() -> select(List.of(NEW), List.of(), List.of(), 0))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContainingAll("www.news.example", NEW, "block", "earlier crawl");
        assertThatThrownBy(() -> select(List.of(OLD), List.of(), List.of(), 0)).hasMessageContaining("no crawl " + OLD);
    }

    @Test
    void readsTheRealIndexsAnswers() throws IOException {
        JsonNode line = new ObjectMapper()
                .readTree(Files.readAllLines(SharedData.path("index/cdx-api-lines.jsonl"))
                        .get(0));
        Capture capture = Capture.of(line);
        assertThat(capture.isPage() && capture.isOnSite("com,example")).isTrue();
        assertThat(List.of(capture.offset(), capture.length())).containsExactly(34323482L, 1219L);

        String crawls = String.join(
                "\n",
                new ObjectMapper()
                        .readTree(SharedData.path("index/collinfo.json").toFile())
                        .findValuesAsText("id"));
        CdxIndex index = new CdxIndex(server.url(), fetcher, (request, question) -> crawls);
        CrawlQuery all =
                new CrawlQuery(("latest\n" + crawls).lines().toList(), List.of("a.example"), List.of(), List.of(), 0);
        assertThat(index.resolve(all).crawls()).isEqualTo(crawls.lines().toList());
    }

    @Test
    void spreadsNewsFilesOverTheMonth() throws IOException {
        String paths = String.join(
                "\n", IntStream.range(10, 22).mapToObj(day -> "day-" + day).toList());
        Files.write(
                Files.createDirectories(folder.resolve("crawl-data/CC-NEWS/2026/11"))
                        .resolve("warc.paths.gz"),
                Warc.gzip(paths.getBytes(StandardCharsets.UTF_8)));
        WarcBase base = new WarcBase(server.url());
        assertThat(new NewsFiles(YearMonth.of(2026, 11), 3).select(base, fetcher))
                .map(SelectionRow::file)
                .containsExactly("day-12", "day-16", "day-20");
        assertThat(new NewsFiles(YearMonth.of(2026, 11), 99).select(base, fetcher))
                .hasSize(12)
                .doesNotHaveDuplicates();
        assertThatThrownBy(() -> new NewsFiles(YearMonth.of(2015, 1), 3).select(base, fetcher))
                .hasMessageContaining("no files for 2015-01");
    }

    @Test
    void latestIsTheLatestMainCrawl() throws IOException {
        index(NEW, "https://news.example/main", Map.of());
        index("CC-SUPPLEMENTAL-2026-22", "https://news.example/supplement", Map.of());
        assertThat(select(List.of("latest"), List.of(), List.of(), 0))
                .map(SelectionRow::url)
                .containsExactly("https://news.example/main");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200|''|blocked an address
            200|<html><body>Down for maintenance|a web page
            200|{"url": "https://news.exa|cut short
            200|{"url": "https://news.example/", |cut short
            404|''|answered 404
            404|<html><body>Not Found|answered 404
            """)
    void aBadPageIsNeverNoCaptures(int status, String body, String cause) {
        IntStream.range(0, 2 * CrawlServer.LINES_A_PAGE)
                .forEach(i -> index(NEW, "https://news.example/" + i, Map.of()));
        server.faults(request -> request.target().endsWith("page=1") ? Fault.answer(status, body) : Fault.NONE);
        assertThatThrownBy(() -> select(List.of(NEW), List.of(), List.of(), 0))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anEmptyReplyIsAskedForAgain() throws IOException {
        index(NEW, "https://news.example/a", Map.of());
        server.faults(request ->
                List.of(Fault.HANG_UP, Fault.answer(200, ""), Fault.NONE).get(request.number() % 3));
        assertThat(select(List.of(NEW), List.of(), List.of(), 0)).hasSize(1);
    }

    @Test
    void lastingSilenceIsExplainedAsABlock() {
        server.faults(request -> Fault.HANG_UP);
        assertThatThrownBy(() -> select(List.of(NEW), List.of(), List.of(), 0))
                .hasMessageContainingAll("empty replies", "blocked", "24 hours");
    }
}
