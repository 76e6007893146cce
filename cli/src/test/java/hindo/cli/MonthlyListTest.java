package hindo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.CrawlServer;
import hindo.core.testing.CrawlServer.Fault;
import hindo.core.testing.CrawlServer.Request;
import hindo.core.testing.Warc;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs tools/make-monthly-list against a Common Crawl on loopback, whose last month has 30 Japanese articles. */
class MonthlyListTest {
    private static final String SCRIPT = System.getProperty("hindo.root") + "/tools/make-monthly-list";

    /** Every article has these words in a sentence of its own. */
    private static final String PHRASE = "結果を";

    private final String month = YearMonth.now(ZoneOffset.UTC).minusMonths(1).toString();
    private Path folder;
    private Path published;
    private Path log;
    private Corpus corpus;
    private CrawlServer server;

    @BeforeEach
    void serve(@TempDir Path temporary) throws IOException {
        folder = temporary;
        published = folder.resolve("to publish");
        log = folder.resolve("log");
        corpus = Corpus.of(folder.resolve("warc"), 30);
        Files.write(
                Files.createDirectories(corpus.folder().resolve("crawl-data/CC-NEWS/" + month.replace('-', '/')))
                        .resolve("warc.paths.gz"),
                Warc.gzip(String.join("\n", Corpus.FILES).getBytes(UTF_8)));
        server = new CrawlServer(corpus.folder());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void lastMonthOutlastsAnOutageAndIsPublishedWithoutItsText() throws Exception {
        server.faults(request -> request.target().endsWith(Corpus.FILES.get(1)) && requestsFor(request.target()) == 1
                ? Fault.status(500, 0)
                : Fault.NONE);

        assertThat(make(Map.of("LEAST_ARTICLES", "30")))
                .as(Files.readString(log))
                .isZero();

        String name = "news-" + month;
        assertThat(log).content(UTF_8).contains("1 of 2 tasks");
        assertThat(requestsFor(Corpus.FILES.get(0))).isOne();
        assertThat(published.toFile().list())
                .containsExactlyInAnyOrder(
                        "README.md",
                        name + ".csv",
                        name + ".html",
                        name + ".apkg",
                        name + "-yomitan.zip",
                        name + ".tar.gz");
        assertThat(published.resolve("README.md")).content().contains("30 Japanese articles");
        assertThat(published.resolve(name + ".csv")).content(UTF_8).contains("発表,はっぴょう");
        assertThat(published.resolve(name + ".html")).content(UTF_8).doesNotContain(PHRASE);
        try (InputStream run = new GZIPInputStream(Files.newInputStream(published.resolve(name + ".tar.gz")))) {
            assertThat(new String(run.readAllBytes(), UTF_8))
                    .contains(name + "/words.tsv")
                    .doesNotContain(".parquet", ".hindo-work", PHRASE);
        }
        assertThat(entry(name + ".apkg", "collection.anki2"))
                .contains("announcement")
                .doesNotContain("<b>");
        assertThat(entry(name + "-yomitan.zip", "index.json")).contains("Hindo news " + month);
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void tooLittleJapaneseLeavesNothingToPublish() throws Exception {
        assertThat(make(Map.of())).isOne();
        assertThat(log).content(UTF_8).contains("gave 30 Japanese articles, and a list needs 5000");
        assertThat(published).doesNotExist();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void aMonthThatIsNotThereIsAskedForOnce() throws Exception {
        assertThat(make(Map.of("MONTH", "2015-01"))).isEqualTo(2);
        assertThat(server.requests()).hasSize(1);
        assertThat(published).doesNotExist();
    }

    @Test
    void aFolderThatMayHoldOtherFilesIsRefusedAtOnce() throws Exception {
        Files.createDirectory(published);
        assertThat(make(Map.of())).isOne();
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void aFolderThatCannotBeMadeIsRefusedAtOnce() throws Exception {
        published = folder.resolve("absent/list");
        assertThat(make(Map.of())).isOne();
        assertThat(log).content(UTF_8).contains("cannot make " + published);
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void aCountThatCtrlCStoppedIsNotResumed() throws Exception {
        Path stopped =
                Files.writeString(folder.resolve("stopped"), "#!/bin/sh\necho counting\nkill -INT $PPID\nexit 1\n");
        assertThat(stopped.toFile().setExecutable(true)).isTrue();

        assertThat(make(Map.of("HINDO_LAUNCHER", stopped.toString()))).isEqualTo(130);
        assertThat(log).content(UTF_8).containsOnlyOnce("counting");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    private long requestsFor(String file) {
        return server.requests().stream()
                .map(Request::target)
                .filter(target -> target.endsWith(file))
                .count();
    }

    private String entry(String archive, String name) throws IOException {
        try (ZipFile zip = new ZipFile(published.resolve(archive).toFile())) {
            return new String(zip.getInputStream(zip.getEntry(name)).readAllBytes(), UTF_8);
        }
    }

    private int make(Map<String, String> variables) throws IOException, InterruptedException {
        Path launcher = Files.writeString(
                folder.resolve("hindo"),
                Hindo.process(log, List.of()).command().stream()
                        .collect(Collectors.joining("' '", "#!/bin/sh\nexec '", "' \"$@\"\n")));
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        Path edict = Files.writeString(folder.resolve("edict"), "発表 [はっぴょう] /(n,vs) announcement/\n");
        // A build that runs in the background ignores SIGINT, and the script would inherit that.
        ProcessBuilder script = new ProcessBuilder(
                "env",
                "--default-signal=INT",
                SCRIPT,
                published.toString(),
                "--warc-base",
                server.url(),
                "--attempts",
                "1");
        script.environment()
                .putAll(Map.of(
                        "HINDO_LAUNCHER",
                        launcher.toString(),
                        "HINDO_EDICT",
                        edict.toString(),
                        "HINDO_JMDICT_URL",
                        server.url() + "JMdict",
                        "TMPDIR",
                        Files.createDirectory(folder.resolve("tmp")).toString(),
                        "MONTH",
                        "",
                        "PAUSE_SECONDS",
                        "0"));
        script.environment().putAll(variables);
        return script.redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
    }
}
