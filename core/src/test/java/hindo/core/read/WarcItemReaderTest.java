package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import hindo.core.Limits;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.Fetcher;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarcItemReaderTest {
    private static final String URL = "https://news.example/a";

    private final ItemFetcher items = new ItemFetcher(Fetcher.withDefaults(), "text");

    @TempDir
    Path folder;

    static byte[] page(String text) {
        return Warc.response(URL, "200 OK", "Content-Type: text/html", text.getBytes(UTF_8));
    }

    /** A document as its text, and a skip as its reason. */
    static List<String> shown(ItemReader reader) throws IOException {
        List<String> shown = new ArrayList<>();
        try (reader) {
            for (Item item = reader.next(); item != null; item = reader.next()) {
                shown.add(
                        item instanceof Item.WebPage page
                                ? new String(page.bytes(), UTF_8)
                                : item instanceof Document text
                                        ? text.prose().get().body()
                                        : ((Skipped) item).reason().label());
            }
        }
        return shown;
    }

    private String write(String name, byte[]... pieces) throws IOException {
        return Files.write(folder.resolve(name), Stream.of(pieces).reduce(new byte[0], Warc::join))
                .toString();
    }

    private List<String> read(String name, byte[]... pieces) throws IOException {
        return shown(items.open(write(name, pieces), Bookmark.START));
    }

    @Test
    void readsPlainGzippedAndWhollyGzippedFilesAlike() throws IOException {
        assertThat(read("a.warc", page("一"), page("二"))).containsExactly("一", "二");
        assertThat(read("b.warc.gz", Warc.gzip(page("一")), Warc.gzip(page("二"))))
                .containsExactly("一", "二");
        assertThat(read("c.warc.gz", Warc.gzip(Warc.join(page("一"), page("二")))))
                .containsExactly("一", "二");
        assertThat(read("no-extension", Warc.gzip(page("一")))).containsExactly("一");
        assertThat(read("unpacked-by-a-browser.warc.gz", page("一"))).containsExactly("一");
    }

    @Test
    void readsSmallAndLargeRecordsInAnyOrder() throws IOException {
        Random random = new Random(1);
        List<String> pages = new ArrayList<>();
        List<byte[]> members = new ArrayList<>();
        for (int kilobytes : new int[] {1, 300, 0, 90, 255, 256, 2000, 1, 600, 150}) {
            byte[] noise = new byte[kilobytes * 512];
            random.nextBytes(noise);
            pages.add("<p>" + HexFormat.of().formatHex(noise));
            members.add(Warc.gzip(page(pages.get(pages.size() - 1))));
        }
        assertThat(read("a.warc.gz", members.toArray(byte[][]::new))).isEqualTo(pages);
    }

    @Test
    void readsTheIrregularGzipHeaderOfWget() throws IOException {
        byte[] member = Warc.gzip(page("一"));
        byte[] header = Warc.join(Arrays.copyOf(member, 10), new byte[] {6, 0, 's', 'l', -1, -1, 0, 0, 'a', 0});
        header[3] = 4 | 8;
        assertThat(read("a.warc.gz", header, Arrays.copyOfRange(member, 10, member.length)))
                .containsExactly("一");
    }

    @Test
    void aFlippedBitAnywhereInAMemberCostsOnlyItsRecord() throws IOException {
        byte[] middle = Warc.gzip(page("真ん中の記事"));
        for (int at = 0; at < middle.length; at++) {
            byte[] damaged = middle.clone();
            damaged[at] ^= 0x10;
            assertThat(read("a.warc.gz", Warc.gzip(page("前")), damaged, Warc.gzip(page("後"))))
                    .as("byte %s", at)
                    .isIn(List.of("前", "malformed", "後"), List.of("前", "真ん中の記事", "後"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc", "a.warc.gz"})
    void aRecordCutAnywhereDoesNotSwallowItsNeighbours(String name) throws IOException {
        List<byte[]> records = Stream.of(page("前"), page("真ん中の記事"), page("後"), page("末"))
                .map(record -> name.endsWith(".gz") ? Warc.gzip(record) : record)
                .toList();
        for (int kept = 1; kept < records.get(1).length - 4; kept++) {
            assertThat(read(name, records.get(0), Arrays.copyOf(records.get(1), kept), records.get(2), records.get(3)))
                    .as("%s bytes", kept)
                    .containsExactly("前", "malformed", "後", "末");
        }
    }

    @Test
    void namesThePlaceAndCauseOfDamage() throws IOException {
        byte[] first = Warc.gzip(page("前"));
        try (ItemReader reader = items.open(write("a.warc.gz", first, Arrays.copyOf(first, 60)), new Bookmark(0, 1))) {
            assertThat(((Skipped) reader.next()).describe("a.warc.gz"))
                    .isEqualTo(
                            "a.warc.gz, byte " + first.length + ": the gzip data is cut short, and no record follows");
        }
    }

    @Test
    void goesOnFromEveryBookmark() throws IOException {
        byte[] damaged = Arrays.copyOf(Warc.gzip(page("壊")), 70);
        String file = write(
                "a.warc.gz",
                Warc.gzip(page("一")),
                damaged,
                Warc.gzip(Warc.join(page("二"), page("三"))),
                Warc.gzip(page("四")));
        List<String> all = List.of("一", "malformed", "二", "三", "四");
        try (ItemReader reader = items.open(file, Bookmark.START)) {
            for (int read = 1; reader.next() != null; read++) {
                assertThat(shown(items.open(file, reader.bookmark()))).isEqualTo(all.subList(read, all.size()));
            }
            assertThat(reader.bookmark().offset()).isPositive();
        }
    }

    @Test
    void joinsChunksWhoseLastSizeIsPadded() throws IOException {
        byte[] body = "3\r\n政\r\n3\r\n府\r\n00000000\r\n\r\n".getBytes(UTF_8);
        assertThat(read(
                        "a.warc",
                        Warc.response(URL, "200 OK", "Content-Type: text/html\r\nTransfer-Encoding: chunked", body)))
                .containsExactly("政府");
    }

    @Test
    void decompressesABodyOnlyIfItIsCompressed() throws IOException {
        String headers =
                "Content-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: identity\r\nContent-Length: 3";
        byte[] html = "<p>政府</p>".getBytes(UTF_8);
        assertThat(read(
                        "a.warc",
                        Warc.response(URL, "200 OK", headers, Warc.gzip(html)),
                        Warc.response(URL, "200 OK", headers, html)))
                .containsExactly("<p>政府</p>", "<p>政府</p>");
    }

    @Test
    void aDeflatedBodyCutAnywhereCostsOnlyItsRecord() throws IOException {
        byte[] member = Warc.gzip("<p>政府は計画を発表した。</p>".getBytes(UTF_8));
        byte[] deflated = Arrays.copyOfRange(member, 10, member.length - 8);
        String headers = "Content-Type: text/html\r\nContent-Encoding: deflate";
        for (int kept = 1; kept < deflated.length; kept++) {
            assertThat(read("a.warc", Warc.response(URL, "200 OK", headers, Arrays.copyOf(deflated, kept)), page("後")))
                    .hasSize(2)
                    .endsWith("後");
        }
    }

    @Test
    void givesEachCaptureThatIsNoPageItsReason() throws IOException {
        assertThat(read(
                        "a.warc",
                        Warc.record("request", URL, "application/http", new byte[3]),
                        Warc.response(URL, "404 Not Found", "Content-Type: text/html", new byte[3]),
                        Warc.response(URL, "200 OK", "Content-Type: image/png", new byte[3]),
                        Warc.record("response", URL, "application/http", "garbage".getBytes(UTF_8)),
                        Warc.record("conversion", URL, "text/plain", "本文".getBytes(UTF_8))))
                .containsExactly("http-status", "not-a-page", "malformed", "本文");
    }

    @Test
    void skipsWhatIsOverTheLimitBeforeOrAfterDecompression() throws IOException {
        byte[] huge = new byte[Limits.PAGE_BYTES + 1];
        assertThat(read(
                        "a.warc.gz",
                        Warc.gzip(Warc.response(URL, "200 OK", "Content-Type: text/html", huge)),
                        Warc.gzip(Warc.response(
                                URL, "200 OK", "Content-Type: text/html\r\nContent-Encoding: gzip", Warc.gzip(huge))),
                        Warc.gzip(page("後"))))
                .containsExactly("too-large", "too-large", "後");
    }

    @Test
    void aRangePastTheEndIsMissingAndOneOffTheRecordIsMalformed() throws IOException {
        byte[] record = Warc.gzip(page("一"));
        String file = write("a.warc.gz", record, record);
        assertThat(items.record(file, record.length, record.length)).isInstanceOf(Item.WebPage.class);
        assertThat(((Skipped) items.record(file, record.length, record.length + 1)).reason())
                .isEqualTo(SkipReason.MISSING);
        assertThat(((Skipped) items.record(file, 5, record.length)).reason()).isEqualTo(SkipReason.MALFORMED);
        assertThat(((Skipped) items.record(file, 0, record.length - 9)).reason())
                .isEqualTo(SkipReason.MALFORMED);
    }

    private static byte[] stored(String name, byte[] record) {
        return name.endsWith(".gz") ? Warc.gzip(record) : name.endsWith(".zst") ? Zstd.compress(record) : record;
    }

    private static List<byte[]> twentyRecords(String name) {
        return IntStream.range(0, 20)
                .mapToObj(i -> stored(name, page(Story.madeUp(i).html())))
                .toList();
    }

    private static int start(List<byte[]> records, int index) {
        return records.stream().limit(index).mapToInt(record -> record.length).sum();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc", "a.warc.gz", "a.warc.zst"})
    void aFileCutAnywhereInARecordIsTruncated(String name) throws IOException {
        byte[] last = stored(name, page("後の記事"));
        for (int kept = 1; kept < last.length - 4; kept++) {
            assertThat(read(name, stored(name, page("前")), Arrays.copyOf(last, kept)))
                    .as("%s bytes", kept)
                    .endsWith("truncated");
        }
        assertThat(read(name, Arrays.copyOf(last, 20))).containsExactly("truncated");
        assertThat(read(name)).containsExactly("truncated");
    }

    @Test
    void aFileCutInARecordOverTheLimitIsTruncated() throws IOException {
        byte[] huge = Warc.response(URL, "200 OK", "Content-Type: video/mp4", new byte[Limits.PAGE_BYTES + 1]);
        assertThat(read("a.warc", page("前"), Arrays.copyOf(huge, 5000))).containsExactly("前", "truncated");
        assertThat(read("a.warc", page("前"), huge)).containsExactly("前", "too-large");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc", "a.warc.gz", "a.warc.zst"})
    void aMaintenancePageIsTheWrongFormat(String name) throws IOException {
        byte[] html = "<html><body>Down for maintenance".getBytes(UTF_8);
        assertThat(read(name, html)).containsExactly("wrong-format");
        assertThat(read(name, stored(name, html))).containsExactly("wrong-format");
    }

    @Test
    void aWrongChecksumInTheLastRecordCostsOnlyThatRecord() throws IOException {
        byte[] last = Warc.gzip(page("後"));
        last[last.length - 6] ^= 1;
        assertThat(read("a.warc.gz", Warc.gzip(page("前")), last)).containsExactly("前", "malformed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc", "a.warc.gz"})
    void aZeroedStretchCountsAsTheRecordsThatItSwallowed(String name) throws IOException {
        List<byte[]> records = twentyRecords(name);
        for (int into : new int[] {0, 50, 400}) {
            byte[] file = records.stream().reduce(new byte[0], Warc::join);
            Arrays.fill(file, start(records, 5) + into, start(records, 15), (byte) 0);
            List<String> shown = read(name, file);
            assertThat(shown).filteredOn(item -> item.startsWith("<")).hasSize(10);
            assertThat(Collections.frequency(shown, "malformed")).isBetween(8, 12);

            Arrays.fill(file, start(records, 15), file.length, (byte) 0);
            assertThat(read(name, file)).hasSize(6).endsWith("truncated");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.warc", "a.warc.gz", "a.warc.zst"})
    void goesOnFromEveryBookmarkOfADamagedFile(String name) throws IOException {
        List<byte[]> records = new ArrayList<>(twentyRecords(name));
        records.set(2, stored(name, Warc.join(Arrays.copyOf(page("壊"), 230), page("同じ塊"))));
        byte[] bytes = records.stream().reduce(new byte[0], Warc::join);
        Arrays.fill(bytes, start(records, 8) + 50, start(records, 12), (byte) 0);
        String file = write(name, bytes);
        List<String> all = shown(items.open(file, Bookmark.START));
        assertThat(all).contains("malformed", "同じ塊");
        try (ItemReader reader = items.open(file, Bookmark.START)) {
            for (int read = 1; reader.next() != null; read++) {
                assertThat(shown(items.open(file, reader.bookmark()))).isEqualTo(all.subList(read, all.size()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(bytes = {0, '\n', 'x'})
    void aRangeThatIsNoRecordIsMalformed(byte filler) throws IOException {
        byte[] range = new byte[500];
        Arrays.fill(range, filler);
        assertThat(((Skipped) items.record(write("a.warc.gz", range), 100, 300)).reason())
                .isEqualTo(SkipReason.MALFORMED);
    }

    @Test
    void decodesEveryContentEncoding() throws IOException {
        byte[] html = "<p>政府</p>".getBytes(UTF_8);
        ByteArrayOutputStream zlib = new ByteArrayOutputStream();
        try (DeflaterOutputStream deflater = new DeflaterOutputStream(zlib)) {
            deflater.write(html);
        }
        // Brotli can hold bytes as they are, between a header that gives their number and an empty last block.
        byte[] brotli =
                Warc.join(Warc.join(new byte[] {(byte) ((html.length - 1) << 4), 0, 0x10}, html), new byte[] {3});
        assertThat(read(
                        "a.warc",
                        encoded("zstd", Zstd.compress(html)),
                        encoded("deflate", zlib.toByteArray()),
                        encoded("Deflate", Arrays.copyOfRange(zlib.toByteArray(), 2, zlib.size() - 4)),
                        encoded("br", brotli),
                        encoded("br", html),
                        encoded("x-gzip", Warc.join(Warc.gzip(html), "<!-- cached -->".getBytes(UTF_8))),
                        encoded("zstd, gzip", Warc.gzip(Zstd.compress(html))),
                        encoded("gzip", Arrays.copyOf(Warc.gzip(html), Warc.gzip(html).length - 8)),
                        encoded("UTF-8", html),
                        encoded("identity", html)))
                .isEqualTo(Collections.nCopies(10, "<p>政府</p>"));
    }

    private static byte[] encoded(String coding, byte[] body) {
        return Warc.response(URL, "200 OK", "Content-Type: text/html\r\nContent-Encoding: " + coding, body);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200\r\nContent-Type: text/html\r\n\r\n",
                "HTTP/2 200 \r\ncontent-type:text/html\r\n\r\n",
                "http/1.0  200OK\nContent-Type : TEXT/HTML\n\n",
                "\r\nHTTP/1.1 200 成功\r\nno colon\r\n: no name\r\nContent-Type:\r\n text/html\r\n\r\n",
                "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 200 OK\r\n\r\n",
                "HTTP/1.1 203 Non-Authoritative Information\r\nContent-Length: 1, x\r\n\r\n",
                "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n",
                "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nff;cut=short\r\n",
                ""
            })
    void readsAnOddResponseAsABrowserDoes(String head) throws IOException {
        assertThat(read(
                        "a.warc",
                        Warc.record("response", URL, "application/http", (head + "<p>政府</p>").getBytes(UTF_8))))
                .containsExactly("<p>政府</p>");
    }
}
