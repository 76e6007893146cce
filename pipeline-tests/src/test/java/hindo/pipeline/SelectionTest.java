package hindo.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.CrawlServer;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.Capture;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.gateway.Faults;
import hindo.pipeline.stack.servers.Workshop;
import hindo.run.folder.RunFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Athena and the CDX client pick the same articles from the same index. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SelectionTest {
    private static final String OLD = "CC-MAIN-2017-04";
    private static final String EARLIER = "CC-MAIN-2099-05";
    private static final String LATEST = "CC-MAIN-2099-10";

    private final Map<String, List<Capture>> index = new HashMap<>();
    private Pipeline pipeline;
    private CrawlServer cdx;
    private Warc warc;

    @BeforeAll
    void publish() throws Exception {
        pipeline = new Pipeline();
        Path base = Workshop.folder("base");
        cdx = new CrawlServer(base);
        try (Warc file = new Warc(base, "crawl-data/selection.warc.gz")) {
            warc = file;
            for (int i = 0; i < 30; i++) {
                capture(i % 2 == 0 ? EARLIER : LATEST, "news.example.jp/articles/" + i, 200, "text/html", "jpn", 1);
            }
            for (String page : List.of(
                    "www.news.example.jp/a",
                    "sports.news.example.jp/b",
                    "newsy.example.jp/c",
                    "news-x.example.jp/d",
                    "example.jp/e",
                    "other.example/f",
                    "news.example.jp/articles/1/images/2",
                    "news.example.jp/ARTICLES/3",
                    "news.example.jp/it's_100%25!",
                    "news.example.jp/it'sX100Y25!")) {
                capture(LATEST, page, 200, "text/html", "jpn", 1);
            }
            capture(EARLIER, "news.example.jp/again", 200, "text/html", "jpn", 2);
            capture(LATEST, "news.example.jp/again", 200, "text/html", "jpn", 3);
            capture(LATEST, "news.example.jp/again", 200, "text/html", "jpn", 3);
            capture(LATEST, "news.example.jp/again", 404, "text/html", "jpn", 4);
            capture(LATEST, "news.example.jp/pdf", 200, "application/pdf", "jpn", 1);
            capture(LATEST, "news.example.jp/xhtml", 200, "application/xhtml+xml", "eng,jpn", 1);
            capture(LATEST, "news.example.jp/untyped", 200, null, "jpn", 1);
            capture(LATEST, "news.example.jp/english", 200, "text/html", "eng", 1);
            capture(LATEST, "news.example.jp/no-language", 200, "text/html", null, 1);
        }
        try (Warc file = new Warc(base, "crawl-data/" + OLD + "/selection.warc.gz")) {
            warc = file;
            capture(OLD, "news.example.jp/old", 200, null, null, 1);
        }
        for (Map.Entry<String, List<Capture>> crawl : index.entrySet()) {
            pipeline.stack().commonCrawl().index(crawl.getKey(), crawl.getValue());
        }
        pipeline.stack().commonCrawl().index("CC-SUPPLEMENTAL-2099-22", index.get(OLD));
        pipeline.start(Stack.QUEUEING);
    }

    @AfterEach
    void clearFaults() {
        pipeline.stack().faults().clear();
    }

    private void capture(String crawl, String page, int status, String mime, String languages, int day)
            throws IOException {
        Warc.Row row =
                warc.page("https://" + page, Story.madeUp(warc.rows().size()).html());
        index.computeIfAbsent(crawl, id -> new ArrayList<>())
                .add(new Capture(row, status, mime, languages, "2024-03-0" + day + "T03:00:00Z"));
        cdx.index(
                crawl,
                row,
                Map.of(
                        "status", Integer.toString(status),
                        "mime-detected", Objects.requireNonNullElse(mime, ""),
                        "languages", Objects.requireNonNullElse(languages, ""),
                        "timestamp", "2024030" + day + "030000"));
    }

    @AfterAll
    void close() {
        if (pipeline != null) {
            cdx.close();
            pipeline.close();
        }
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            delimiter = '|',
            value = {
                "all | 40 | --crawl CC-MAIN-2017-04,CC-MAIN-2099-05,CC-MAIN-2099-10 --site news.example.jp",
                "latest | 25 | --crawl latest --site www.news.example.jp,other.example",
                "patterns | 14 | --crawl latest --site example.jp --include /articles/ --include it's_100%25! --exclude /images/ --exclude jp/*/2*7 --exclude 29",
                "sample | 7 | --crawl CC-MAIN-2099-05,CC-MAIN-2099-10 --site example.jp --limit 7"
            })
    void bothEnginesPickTheSameRecords(String name, int rows, String query) throws IOException {
        List<String> options = List.of(query.split(" "));
        Path local = Corpus.count(
                options, "--index-url", cdx.url(), "--warc-base", cdx.url(), "--requests-per-second", 1000);

        pipeline.aws("select", name, options).exits(0, "Queued " + rows + " rows");

        assertThat(pipeline.download(pipeline.record(name).selection())
                        .replace("\"", "")
                        .lines())
                .containsExactlyElementsOf(Files.readAllLines(local.resolve(RunFiles.SELECTION)));
    }

    @Test
    void noRowsIsAnErrorThatLeavesTheNameFree() {
        pipeline.aws("select", "none", "--crawl", LATEST, "--site", "blocked.example")
                .exits(2, "has no Japanese pages of blocked.example");
        pipeline.aws("status", "none").exits(1, "refused", "Publishers do block");

        pipeline.aws("select", "none", "--crawl", LATEST, "--site", "other.example")
                .exits(0, "Queued 1 rows");
    }

    @Test
    void cancellingASelectionStopsItsQueryAndQueuesNothing() {
        int queued = pipeline.waitingIn("TaskQueue");
        pipeline.on("athena:GetQueryExecution")
                .times(1)
                .inject(Fault.before(() -> pipeline.aws("cancel", "dropped").exits(0)));

        assertThat(pipeline.aws("select", "dropped", "--crawl", EARLIER, "--site", "example.jp")
                        .exitCode())
                .isNotZero();

        pipeline.stack().events(Stack.QUEUEING).awaitIdle();
        pipeline.aws("status", "dropped").exits(1, "Cancelled before anything was queued");
        assertThat(pipeline.stack().meter().total("athena:StopQueryExecution")).isOne();
        assertThat(pipeline.waitingIn("TaskQueue")).isEqualTo(queued);
    }

    @Test
    void aCrawlThatDoesNotExistIsNamed() {
        pipeline.aws("select", "typo", "--crawl", "CC-MAIN-2021-22", "--site", "example.jp")
                .exits(2, "has no crawl CC-MAIN-2021-22", LATEST);
    }

    @Test
    void aQueryThatFailsHalfwayIsRunAgainAndItsPartialResultStartsNothing() {
        Faults.Rule failure = pipeline.on("athena:StartQueryExecution").times(1).inject(Fault.failedQuery());

        pipeline.aws("select", "flaky", "--crawl", EARLIER, "--site", "example.jp")
                .exits(0, "Queued 16 rows");

        assertThat(failure.struck()).isOne();
    }
}
