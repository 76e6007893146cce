package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.Limits;
import hindo.core.read.Item.Prose;
import hindo.core.testing.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Books, subtitles and Markdown, from a file's bytes to its prose. */
class BooksTest {
    private static final Map<String, String> BOOK = Map.of(
            "META-INF/container.xml",
            "<container><rootfiles><rootfile full-path='OPS/book.opf'/></rootfiles></container>",
            "OPS/book.opf",
            """
            <opf:package><opf:manifest>
              <opf:item id="two" href="text/a.xhtml"/><opf:item id="one" href="./text/%E4%B8%80.XHTML"/>
              <opf:item id="front" href="front.xhtml"/><opf:item id="menu" href="menu.xhtml" properties="nav"/>
              <opf:item id="end" href="p-colophon.xhtml"/>
            </opf:manifest><opf:spine>
              <opf:itemref idref="front"/><opf:itemref idref="menu"/><opf:itemref idref="one"/>
              <opf:itemref idref="two"/><opf:itemref idref="end"/>
            </opf:spine><opf:guide><opf:reference type="cover" href="front.xhtml"/></opf:guide></opf:package>""",
            "OPS/front.xhtml",
            "<p>表紙です</p>",
            "OPS/menu.xhtml",
            "<p>目次です</p>",
            "OPS/p-colophon.xhtml",
            "<p>奥付です</p>",
            "OPS/text/一.xhtml",
            """
            <html><head><title/></head><body><p><a href="a.xhtml">次の章</a></p>
            <p><ruby>峠<rp>(</rp><rt>とうげ</rt><rp>)</rp></ruby>を越<span epub:type="pagebreak">2</span>
              えた。<br/>母に<img class="gaiji" alt="叱" src="g.png"/>られた。</p></body></html>""",
            "OPS/text/a.xhtml",
            "<html><body><p>海が見えた［＃注］。</p></body></html>");

    @Test
    void anEpubIsReadInSpineOrderWithoutItsCoverMatter() throws IOException {
        assertThat(prose("-", epub())).isEqualTo(new Prose("", "峠を越えた。\n母に叱られた。\n海が見えた。", true));
    }

    @Test
    void anEpubIsRefusedForEncryptedPagesButNotForEncryptedFonts() throws IOException {
        String list = "<encryption><enc:CipherReference URI='%s'/></encryption>";
        assertThat(item("a.epub", epub("META-INF/encryption.xml", list.formatted("OPS/text/a.xhtml"))))
                .isEqualTo(new Item.Skipped("", SkipReason.UNSUPPORTED, UnreadFormat.DRM.refusal()));
        assertThat(prose("a.epub", epub("META-INF/encryption.xml", list.formatted("OPS/a.otf"))))
                .isEqualTo(prose("a.epub", epub()));
    }

    @Test
    void anEpubThatLacksAChapterIsNotCountedAsWhole() throws IOException {
        byte[] book = epub("OPS/book.opf", "<item id='a' href='lost.xhtml'/><itemref idref='a'/>");
        assertThat(item("a.epub", book)).hasFieldOrPropertyWithValue("reason", SkipReason.TRUNCATED);
    }

    @Test
    void markupPastTheLimitsForAPageIsSkipped() throws IOException {
        assertThat(List.of(
                        item("a.epub", epub("OPS/text/a.xhtml", "<p/>".repeat(Limits.PAGE_TAGS + 1))),
                        item("a.md", "*あ".repeat(Limits.PAGE_TAGS + 1).getBytes(UTF_8))))
                .extracting("reason")
                .containsOnly(SkipReason.TOO_LARGE);
    }

    @Test
    void proseNamedAsSubtitlesIsReported() throws IOException {
        assertThat(item("a.srt", "海が見えた。".getBytes(UTF_8)))
                .hasFieldOrPropertyWithValue("reason", SkipReason.WRONG_FORMAT);
    }

    /** In these cases ¶ stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true|1¶00:00:01,000 --> 00:00:02,000¶海が見えた。¶
            true|WEBVTT¶¶00:01.000 --> 00:02.000¶波の音）¶¶浜¶00:03.000 --> 00:04.000¶海が見えた。¶
            true|[Script Info]¶[Events]¶Format: Start, End, Text¶Dialogue: 0:00:01.00,0:00:02.00,海が見えた。¶
            true|海《うみ》が見えた［＃「見えた」に傍点］。¶
            true|海¶某¶¶----------¶【テキスト中に現れる記号について】¶----------¶海が見えた。¶
            true|海¶某¶¶海が見えた。¶¶底本：「海」¶青空文庫作成ファイル：¶
            true|<?xml version="1.0"?><html><h1>海</h1><div class="main_text">海が見えた<span>［＃注］</span>。</div>青空文庫</html>
            false|---¶title: 海¶---¶海が**見えた**。¶
            false|[海](https://example.jp/)が見えた。¶
            """)
    void aFormatIsToldByItsContentUnderAnyNameEncodingAndLineEnd(boolean dialogue, String file) throws IOException {
        for (String name : List.of("-", "a.txt", "a.dat")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r", " \n")) {
                String text = file.replace("¶", lineEnd);
                assertThat(List.of(prose(name, text.getBytes(UTF_8)), prose(name, text.getBytes(UTF_16))))
                        .containsOnly(new Prose("", "海が見えた。", dialogue));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            study/kokoro.txt|上　先生と私|腹の中にしまっておいて下さい。」|[《》｜＃※〓]
            study/kusamakura.epub|一|成就したのである。|[※<＃]
            study/episode.srt|またか…|諦めないのが 俺の魔法だ！|[>）]
            study/episode.ass|なんで...|行くぞ|[a-zA-Z{]
            cases/inputs/aozora.txt|一|。|[《》｜＃]
            cases/inputs/ep.ass|どこへ行くんだ？|それが答えか？|[a-z0-9]
            cases/inputs/hard-wrapped.txt|市は駅前の図書館を来年の春に建て替えると発表した。|話している。|\\n
            """)
    void aRealFileGivesItsTextAndNoMarkup(String name, String start, String end, String markup) throws IOException {
        assertThat(prose(name, Files.readAllBytes(SharedData.path(name))).body().strip())
                .startsWith(start)
                .endsWith(end)
                .doesNotContainPattern(markup);
    }

    /** The book, with files added or replaced: a name, then its content. */
    static byte[] epub(String... changes) throws IOException {
        Map<String, String> files = new TreeMap<>(BOOK);
        for (int i = 0; i < changes.length; i += 2) {
            files.put(changes[i], changes[i + 1]);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static Item item(String name, byte[] bytes) throws IOException {
        InputFile file = InputFile.of(name, bytes);
        try (ItemReader reader = Formats.of(file).open(file, 0)) {
            return reader.next();
        }
    }

    /** Returns what is counted, without the marks for the reading page. */
    private static Prose prose(String name, byte[] bytes) throws IOException {
        Prose prose = ((Item.Document) item(name, bytes)).prose().get();
        return new Prose(prose.headline(), prose.body(), prose.dialogue());
    }
}
