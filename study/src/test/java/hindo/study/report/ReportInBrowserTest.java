package hindo.study.report;

import static hindo.core.words.PartOfSpeech.VERB;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.read.SkipReason;
import hindo.core.task.SkipCount;
import hindo.study.testing.MadeUpRun;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class ReportInBrowserTest {
    private static final int WIDE = 1280;
    private static final int PHONE = 320;
    private static final String TABLE_WORDS = "#word-table td.word span";

    /** Lines that meet or leave the picture, from where the browser really put them. Japanese fills its em square. */
    private static final String CLOUD_FAULTS = """
            (() => {
              const sheet = document.getElementById("cloud").viewBox.baseVal;
              const lines = [...document.querySelectorAll("#cloud text")].map(text => {
                const { x, width } = text.getBBox();
                const [size, y] = ["font-size", "y"].map(name => Number(text.getAttribute(name)));
                return { text: text.textContent, left: x, right: x + width, top: y - 0.88 * size, bottom: y + 0.12 * size };
              });
              const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
              const outside = a => a.left < 0 || a.top < 0 || a.right > sheet.width || a.bottom > sheet.height;
              return lines.filter(a => outside(a) || lines.some(b => meet(a, b))).map(line => line.text);
            })()""";

    @TempDir
    static Path folder;

    private static Path news;
    private static Page page;

    @BeforeAll
    static void start() throws IOException {
        news = write(new MadeUpRun()
                .word("する=9000", "する", VERB)
                .noun("子ども=5000;子供=3000", "こども")
                .noun("テレビ局=7000", "てれびきょく")
                .word("わかる=4000;分かる=2000", "わかる", VERB)
                .noun("木=5000", "き")
                .noun("インターナショナルスクール=4000", "いんたーなしょなるすくーる")
                .upTo(6000)
                .part("a.example", "2024-01", 10, 1)
                .part("a.example", "2024-03", 20, 2)
                .part("b.example", "2024-03", 5, 0)
                .part("b.example", "", 5, 0));
        page = new Page(folder);
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.close();
        }
    }

    @AfterEach
    void nothingWentWrongOrWasLoaded() throws IOException {
        assertThat(page.faults()).isEmpty();
        assertThat(page.requests()).singleElement().asString().endsWith("report.html");
    }

    @Test
    void itsPolicyStopsAnyScriptButItsOwn() {
        open(news, WIDE)
                .evaluate("document.body.appendChild(document.createElement('script')).text = 'window.ran = true'");

        assertThat(page.evaluate("window.ran === true").asBoolean()).isFalse();
        assertThat(page.faults().toString()).contains("Content Security Policy");
        assertThat(page.evaluate("document.querySelector('meta[http-equiv]').content")
                        .asText())
                .startsWith("default-src 'none';");
        open(news, WIDE);
    }

    @ParameterizedTest
    @CsvSource({"1–50, 1, 50", "51–100, 51, 100", "'4,951–5,000', 4951, 5000"})
    void aPresetDrawsItsBand(String preset, int first, int last) {
        open(news, WIDE).click("#bands [value='" + preset + "']");

        assertCloudHolds(first, last);
    }

    @ParameterizedTest
    @CsvSource({
        "320, 1, 50, 1, 50",
        "1280, 7, 7, 7, 7",
        "320, 300, 3, 3, 300",
        "1280, 4990, 99999, 4990, 5000",
        "1280, 1, 1500, 1, 1500"
    })
    void anyRangeIsDrawnWhole(int width, String from, String to, int first, int last) {
        open(news, width).type("#band-first", from);
        page.type("#band-last", to);
        page.press(Keys.ENTER);

        assertCloudHolds(first, last);
    }

    @Test
    void theOverlapCheckSeesAWordMovedOntoAnother() {
        open(news, WIDE).evaluate("""
                (() => { const [first, last] = ["first", "last"].map(end => document.querySelector(`#cloud g:${end}-child text:last-child`));
                  ["x", "y"].forEach(name => last.setAttribute(name, first.getAttribute(name))); })()""");

        assertThat(page.strings(CLOUD_FAULTS)).contains("する", MadeUpRun.filler(50));
    }

    @Test
    void aCloudIsTheSameEveryTime() {
        String script = "document.getElementById('cloud').innerHTML";
        String first = open(news, WIDE).evaluate(script).asText();

        open(news, WIDE - 300).click("#bands :last-child");
        page.click("#bands :first-child");

        assertThat(page.evaluate(script).asText()).contains("子ども").isEqualTo(first);
    }

    @Test
    void savesTheCloudAsPictures() throws IOException {
        Path svg = open(news, WIDE).download("#save-svg", "hindo-1-50.svg");
        Path png = page.download("#save-png", "hindo-1-50.png");

        BufferedImage picture = ImageIO.read(png.toFile());
        assertThat(picture.getWidth()).isEqualTo(2208);
        int indigo = 0xff27497f;
        int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
        assertThat(IntStream.of(pixels).filter(pixel -> pixel == indigo).count())
                .isGreaterThan(1000);
        assertThat(Jsoup.parse(Files.readString(svg), Parser.xmlParser())
                        .select("g[data-rank] text[fill^=#]")
                        .eachText())
                .isEqualTo(page.texts("#cloud text"));
    }

    @Test
    void aRowHasTheListsColumns() {
        assertThat(open(news, WIDE).texts("#word-table tbody tr:nth-child(2) td"))
                .containsExactly(
                        "2", "子どもこども", "こども", "noun", "8,000", "8,000.00", "1", "1", "0.500", "1", "子ども5,000子供3,000");
        assertThat(page.text("#word-table [role=status]")).isEqualTo("1–25 of 5,000 words");
    }

    @Test
    void searchesAnySpellingInEitherKana() {
        open(news, WIDE);

        assertThat(search("子供")).containsExactly("子ども");
        assertThat(search("コドモ")).containsExactly("子ども");
        assertThat(search("てれび")).containsExactly("テレビ局");
        assertThat(search(" ﾃﾚﾋﾞ　")).containsExactly("テレビ局");
        assertThat(search("分")).contains("わかる");
        assertThat(search("き")).containsExactly("木", "テレビ局");
        assertThat(search("5,000")).containsExactly(MadeUpRun.filler(5000));
        assertThat(search(".*")).isEmpty();
    }

    @Test
    void filtersByPartOfSpeech() {
        open(news, WIDE).choose("#word-pos", "verb");

        assertThat(page.texts(TABLE_WORDS)).containsExactly("する", "わかる");
        assertThat(search("ワ")).containsExactly("わかる");
    }

    @Test
    void worksByKeyboardAlone() {
        open(news, WIDE).tabTo("#bands :nth-child(2)");
        page.press(Keys.ENTER);
        assertCloudHolds(51, 100);

        page.tabTo("#curve-stop");
        page.press(Keys.ARROW_RIGHT);
        // The first six words make 39,000 tokens, and each later one 6000 / rank, rounded down.
        assertThat(page.text("#coverage-sentence"))
                .isEqualTo("These 2,100 words are 93.8% of the study words in this corpus.");
        page.press(Keys.END);
        assertThat(page.text("#coverage-sentence")).startsWith("These 6,000 words are 100% ");

        page.tabTo("#word-table th:nth-child(3) button");
        page.press(Keys.ENTER);
        assertThat(page.texts(TABLE_WORDS)).startsWith("インターナショナルスクール", "木");
        page.press(Keys.ENTER);
        assertThat(page.texts(TABLE_WORDS)).startsWith("わかる", "テレビ局", "する");
        assertThat(page.texts("#word-table tbody td:first-child")).startsWith("4", "3", "1");

        page.tabTo("#word-table .pager > :last-child");
        page.press(Keys.ENTER);
        assertThat(page.text("#word-table [role=status]")).isEqualTo("26–50 of 5,000 words");
    }

    @Test
    void showsArticlesBySiteAndMonth() {
        assertThat(open(news, WIDE).texts("#site-table td:not(.spark)"))
                .containsExactly("a.example", "30", "75.0%", "3", "3,000", "b.example", "10", "25.0%", "0", "1,000");
        assertThat(page.texts("#month-table td")).containsExactly("2024-01", "10", "2024-03", "25");

        page.click("#site-table tr:nth-child(2) td button");

        assertThat(page.texts("#month-table td")).containsExactly("2024-03", "5");
        assertThat(page.text("#months-caption"))
                .isEqualTo("5 articles in 1 month, Japan time. 5 articles have no date.");
    }

    @Test
    void tenThousandSitesAndHundredsOfMonthsFitAPhone() throws IOException {
        MadeUpRun large = new MadeUpRun().upTo(100);
        for (int site = 1; site <= 10_000; site++) {
            large.part(
                    "site" + site + "." + "long".repeat(20),
                    YearMonth.of(2000, 1).plusMonths(site % 300).toString(),
                    site,
                    0);
        }

        open(write(large), PHONE).type("#site-search", "SITE9876.");

        assertThat(page.texts("#site-table td:nth-child(2)")).containsExactly("9,876");
        assertThat(page.text("#months-caption")).isEqualTo("50,005,000 articles in 300 months, Japan time.");
        assertThat(page.evaluate("document.querySelectorAll('*').length").asInt())
                .isLessThan(2000);
        assertThat(page.evaluate("document.documentElement.scrollWidth").asInt())
                .isEqualTo(PHONE);
    }

    @Test
    void followsTheDarkSetting() {
        String paper = "getComputedStyle(document.documentElement).backgroundColor";
        assertThat(open(news, WIDE).evaluate(paper).asText()).isEqualTo("rgb(246, 243, 236)");

        page.prefer("dark");

        assertThat(page.evaluate(paper).asText()).isEqualTo("rgb(20, 23, 28)");
    }

    @Test
    void markupInNamesStaysText() throws IOException {
        String name = "</script><!--<script><img src=x>\"'&amp;{{data}}\u2028";
        open(
                write(new MadeUpRun()
                        .noun(name + "=1", name)
                        .part(name, "", 1, 0)
                        .skip(new SkipCount(name, SkipReason.MALFORMED, 1))
                        .missing(name)
                        .command(name)),
                PHONE);

        assertThat(page.texts(".lead bdi, #cloud text, td.word span, td.site, #outcomes bdi"))
                .hasSize(5)
                .containsOnly(name);
        assertThat(page.texts("#partial, #citation, #command"))
                .hasSize(3)
                .allMatch(text -> text.contains("<img src=x>"));
        assertThat(page.texts("img")).isEmpty();
    }

    @Test
    void aRunWithNoStudyWordsStillShowsItsCorpus() throws IOException {
        open(write(new MadeUpRun().part("names.txt", "", 1, 0)), WIDE);

        assertThat(page.strings("[...document.querySelectorAll('section:not([hidden])')].map(part => part.id)"))
                .containsExactly("words", "corpus", "cite");
        assertThat(page.text("#months-caption")).isEqualTo("1 article has no date.");
    }

    private void assertCloudHolds(int first, int last) {
        assertThat(page.strings("[...document.querySelectorAll('#cloud g')].map(word => word.dataset.rank)"))
                .isEqualTo(IntStream.rangeClosed(first, last)
                        .mapToObj(Integer::toString)
                        .toList());
        assertThat(page.text("#cloud g:last-child text:last-child")).isEqualTo(MadeUpRun.filler(last));
        assertThat(page.strings(CLOUD_FAULTS)).isEmpty();
    }

    private List<String> search(String typed) {
        page.type("#word-search", typed);
        return page.texts(TABLE_WORDS);
    }

    private Page open(Path report, int width) {
        return page.open(report, width);
    }

    private static Path write(MadeUpRun run) throws IOException {
        Path own = Files.createTempDirectory(folder, "run");
        Report.write(own, run.build());
        return own.resolve("report.html");
    }
}
