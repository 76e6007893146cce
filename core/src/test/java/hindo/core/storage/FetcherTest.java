package hindo.core.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.testing.CrawlServer;
import hindo.core.testing.CrawlServer.Fault;
import hindo.core.testing.CrawlServer.Request;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FetcherTest {
    private static final FetchPolicy HASTY = new FetchPolicy(1000, 3, Duration.ofMillis(2), Duration.ofSeconds(30));

    private final Fetcher fetcher = new Fetcher(HASTY, Map.of());
    private CrawlServer server;
    private String url;
    private Path file;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("file"), "0123456789");
        Files.copy(file, folder.resolve("記 事"));
        server = new CrawlServer(folder);
        url = server.url() + "file";
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void asksForExactlyTheRangeAndNamesItself() throws IOException {
        assertThat(fetcher.read(url, 2, 3)).asString(UTF_8).isEqualTo("234");
        assertThat(server.requests()).map(Request::range).containsExactly("bytes=2-4");
        assertThat(server.requests().get(0).userAgent()).startsWith("Hindo/");
    }

    @Test
    void waitsAsLongAsRetryAfterSays() throws IOException {
        server.faults(request -> request.number() == 0 ? Fault.status(429, 1) : Fault.NONE);
        assertThat(fetcher.read(url, 2, 3)).asString(UTF_8).isEqualTo("234");
        assertThat(server.requests().get(1).nanos() - server.requests().get(0).nanos())
                .isGreaterThan(999_000_000);
    }

    @Test
    void aRetryAfterOfHoursFailsItsRequestAndHoldsUpNoOther() throws IOException {
        server.faults(request -> request.number() == 0 ? Fault.status(503, 36_000) : Fault.NONE);
        assertThatThrownBy(() -> fetcher.read(url, 2, 3)).hasMessageContaining("503");
        assertThat(fetcher.read(url, 2, 3)).asString(UTF_8).isEqualTo("234");
    }

    @Test
    void keepsToTenRequestsASecondByDefault() throws IOException {
        Fetcher polite = Fetcher.withDefaults();
        long start = System.nanoTime();
        for (int i = 0; i < 11; i++) {
            polite.read(url, 0, 1);
        }
        assertThat(server.requests().get(10).nanos() - start).isGreaterThan(1_000_000_000);
    }

    @Test
    void aPauseEarnsNoTwoRequestsCloseTogether() throws IOException {
        Fetcher polite = Fetcher.withDefaults();
        for (int pause : new int[] {130, 160, 190}) {
            LockSupport.parkNanos(Duration.ofMillis(pause).toNanos());
            long start = System.nanoTime();
            polite.read(url, 0, 1);
            polite.read(url, 0, 1);
            assertThat(System.nanoTime() - start).isGreaterThan(100_000_000);
        }
    }

    @Test
    void wholeFilesAndRangesShareOneConnection() throws IOException {
        for (int i = 0; i < 3; i++) {
            fetcher.read(url, 2, 3);
            try (InputStream stream = fetcher.stream(url, 0)) {
                stream.readAllBytes();
            }
        }
        assertThat(server.requests().stream().map(Request::clientPort).distinct())
                .hasSize(1);
    }

    @Test
    void triesAgainAfterSilence() throws IOException {
        server.faults(request -> {
            LockSupport.parkNanos(request.number() == 0 ? Duration.ofMinutes(1).toNanos() : 0);
            return Fault.NONE;
        });
        Fetcher impatient =
                new Fetcher(new FetchPolicy(1000, 20, Duration.ofMillis(2), Duration.ofMillis(300)), Map.of());
        assertThat(impatient.read(url, 2, 3)).asString(UTF_8).isEqualTo("234");
    }

    @Test
    void aShortBodyIsNeverTheRecord() {
        server.faults(request -> Fault.dropAfter(2));
        assertThatThrownBy(() -> fetcher.read(url, 2, 3))
                .isInstanceOfSatisfying(
                        FetchFailedException.class,
                        failure -> assertThat(failure.isMissing()).isFalse());
        assertThat(server.requests()).hasSize(3);
    }

    @Test
    void aServerThatIgnoresRangeIsNeverTheRecord() {
        server.faults(request -> Fault.IGNORE_RANGE);
        assertThatThrownBy(() -> fetcher.read(url, 2, 3)).hasMessageContaining("ignores Range");
    }

    @Test
    void whatIsMissingIsAskedForOnce() {
        assertThatThrownBy(() -> fetcher.read(url + "x", 0, 1))
                .isInstanceOfSatisfying(FetchFailedException.class, FetcherTest::assertMissing);
        assertThatThrownBy(() -> fetcher.read(url, 10, 1))
                .isInstanceOfSatisfying(FetchFailedException.class, FetcherTest::assertMissing);
        assertThatThrownBy(() -> fetcher.read(url, 8, 3))
                .isInstanceOfSatisfying(FetchFailedException.class, FetcherTest::assertMissing);
        assertThat(server.requests()).hasSize(3);
    }

    @Test
    void aStreamGoesOnWhereItsConnectionDropped() throws IOException {
        server.faults(request -> Fault.dropAfter(3));
        try (InputStream stream = fetcher.stream(url, 0)) {
            assertThat(stream.readAllBytes()).asString(UTF_8).isEqualTo("0123456789");
        }
        assertThat(server.requests()).map(Request::range).containsExactly("", "bytes=3-", "bytes=6-", "bytes=9-");
    }

    @Test
    void aStreamResumesEvenWhereRangeIsIgnored() throws IOException {
        server.faults(request -> request.number() == 0 ? Fault.dropAfter(4) : Fault.IGNORE_RANGE);
        try (InputStream stream = fetcher.stream(url, 0)) {
            assertThat(stream.readAllBytes()).asString(UTF_8).isEqualTo("0123456789");
        }
    }

    @Test
    void aFailureShowsNoSecret() {
        server.faults(request -> Fault.status(403, 0));
        assertThatThrownBy(() -> fetcher.read(url.replace("//", "//me:secret@") + "?signature=secret", 0, 1))
                .hasMessage("Cannot read " + url + " at byte 0: the server answered 403");
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void followsARedirectWithItsRange(int status) throws IOException {
        server.faults(
                request -> request.number() == 0 ? Fault.answer(status, "").with("Location", "/file") : Fault.NONE);
        assertThat(fetcher.read(url + "-moved", 2, 3)).asString(UTF_8).isEqualTo("234");
        assertThat(server.requests()).map(Request::target).containsExactly("/file-moved", "/file");
    }

    @Test
    void followsARedirectThatIsNotEscaped() throws IOException {
        String raw = new String("/記 事".getBytes(UTF_8), ISO_8859_1);
        server.faults(request -> request.number() == 0 ? Fault.answer(302, "").with("Location", raw) : Fault.NONE);
        assertThat(fetcher.read(url + "-moved", 2, 3)).asString(UTF_8).isEqualTo("234");
    }

    @Test
    void aPasswordFollowsARedirectOnlyToItsOwnServer() throws IOException {
        try (CrawlServer other = new CrawlServer(file.getParent())) {
            server.faults(request ->
                    Fault.answer(302, "").with("Location", request.number() == 0 ? "/again" : other.url() + "file"));
            assertThat(fetcher.read(url.replace("//", "//me:se%40cret@"), 2, 3))
                    .asString(UTF_8)
                    .isEqualTo("234");
            assertThat(server.requests())
                    .map(Request::authorization)
                    .containsExactly("Basic bWU6c2VAY3JldA==", "Basic bWU6c2VAY3JldA==");
            assertThat(other.requests()).map(Request::authorization).containsExactly((String) null);
        }
    }

    @Test
    void followsNoRedirectToAnotherScheme() {
        server.faults(request -> Fault.answer(302, "").with("Location", url.replace("http", "ftp")));
        assertThatThrownBy(() -> fetcher.read(url + "-moved", 2, 3)).hasMessageContaining("from http to ftp");
        assertThat(server.requests()).map(Request::target).containsExactly("/file-moved");
    }

    @Test
    void aRedirectLoopShowsNoSecret() {
        server.faults(request -> Fault.answer(302, "").with("Location", "/file?signature=secret"));
        assertThatThrownBy(() -> fetcher.read(url, 2, 3))
                .hasMessageContaining("redirects without end")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ETag", "Last-Modified"})
    void aStreamFailsWhenItsFileGetsANewVersion(String header) {
        server.faults(request -> Fault.dropAfter(5).with(header, "version " + request.number()));
        assertChanged(() -> fetcher.stream(url, 0).readAllBytes());
        assertThat(server.requests()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"abcdefghijkl", "abc"})
    void aStreamFailsWhenItsFileGetsANewLength(String content) throws IOException {
        server.faults(request -> Fault.dropAfter(5));
        try (InputStream stream = fetcher.stream(url, 0)) {
            stream.readNBytes(5);
            Files.writeString(file, content);
            assertChanged(stream::readAllBytes);
        }
    }

    @Test
    void aStreamFailsWhenItsLocalFileIsWrittenTo() throws IOException {
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        try (InputStream stream = fetcher.stream(file.toString(), 0)) {
            stream.readNBytes(5);
            Files.writeString(file, "abcdefghij");
            assertChanged(stream::readAllBytes);
        }
    }

    @Test
    void noFirstRetryComesSoonerThanASecond() {
        assertThat(IntStream.range(0, 100)
                        .mapToLong(i -> FetchPolicy.DEFAULT.backOff(1).toMillis()))
                .allMatch(millis -> millis >= 1000 && millis <= 1200);
    }

    @Test
    void theIndexBacksOffFromTwoSecondsToAMinuteOverFiveMinutes() {
        assertThat(FetchPolicy.INDEX.backOff(1).toMillis()).isBetween(2000L, 2400L);
        assertThat(FetchPolicy.INDEX.backOff(9)).hasSeconds(60);
        assertThat(IntStream.range(1, FetchPolicy.INDEX.attempts())
                        .mapToLong(
                                failures -> FetchPolicy.INDEX.backOff(failures).toSeconds())
                        .sum())
                .isBetween(300L, 320L);
    }

    @Test
    void theFirstRetryWaitsForTheFirstBackOff() throws IOException {
        server.faults(request -> request.number() == 0 ? Fault.answer(500, "") : Fault.NONE);
        Fetcher.withDefaults().read(url, 2, 3);
        assertThat(server.requests().get(1).nanos() - server.requests().get(0).nanos())
                .isGreaterThan(999_000_000);
    }

    private static void assertChanged(ThrowingCallable read) {
        assertThatThrownBy(read)
                .hasMessageContaining("the file changed while it was being read")
                .isInstanceOfSatisfying(
                        FetchFailedException.class,
                        failure -> assertThat(failure.isChanged()).isTrue());
    }

    private static void assertMissing(FetchFailedException failure) {
        assertThat(failure.isMissing()).isTrue();
    }
}
