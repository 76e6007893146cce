package hindo.study.report;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.read.SkipReason;
import hindo.core.task.SkipCount;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.study.testing.MadeUpRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the page says before any script runs. */
class ReportTest {
    @TempDir
    Path folder;

    private final MadeUpRun run = new MadeUpRun().part("a.example", "2024-03", 60, 5);

    @Test
    void coverageIsOfAllStudyWordsAndNotOnlyOfThoseListed() throws IOException {
        // 2,000 words seen 3 times and 14,000 seen once make 20,000 tokens.
        for (int rank = 1; rank <= 16_000; rank++) {
            run.noun(MadeUpRun.filler(rank) + (rank <= 2000 ? "=3" : "=1"), "ご");
        }

        Document page = page();

        assertThat(page.select("h1").text()).isEqualTo("The top 5,000 words");
        assertThat(page.select("#coverage-sentence").text())
                .isEqualTo("These 2,000 words are 30.0% of the study words in this corpus.");
        assertThat(page.select("#milestones tbody tr").eachText())
                .containsExactly(
                        "500 words 7.5%",
                        "1,000 words 15.0%", "2,000 words 30.0%", "5,000 words 45.0%", "10,000 words 70.0%");
        assertThat(page.select("#goals tbody tr").eachText())
                .containsExactly(
                        "50% 6,000 words",
                        "80% 12,000 words", "90% 14,000 words", "95% 15,000 words", "98% 15,600 words");
    }

    @Test
    void accountsForAllThatWasRead() throws IOException {
        run.skip(new SkipCount("one.warc", SkipReason.NOT_JAPANESE, 10))
                .skip(new SkipCount("two.warc", SkipReason.NOT_JAPANESE, 20))
                .skip(new SkipCount("two.warc", SkipReason.MALFORMED, 5));

        assertThat(page().select("#outcomes li").stream()
                        .map(row -> row.children().eachText().toString()))
                .containsExactly(
                        "[Counted, 60, 60.0%, The list is made of these. They repeat no sentence.]",
                        "[Duplicates, 5, 5.0%, The same text as an earlier article, or nearly, such as a wire story or a page crawled twice.]",
                        "[Skipped: not-japanese, 30, 30.0%, The text is in another language. In two.warc, one.warc]",
                        "[Skipped: malformed, 5, 5.0%, The record, line or file is damaged. In two.warc]");
    }

    @Test
    void citesTheCorpusAndEveryVersion() throws IOException {
        run.noun("猫=600", "ねこ").part("b.example", "2023-12", 1, 0).part("b.example", "", 2, 0);

        assertThat(page().select("#citation").text())
                .isEqualTo("Word frequency list of 63 Japanese articles (1,200 tokens) from 2 sites,"
                        + " December 2023 to March 2024 (2 undated). Made on 2026-01-02 with Hindo 1.2.3, word rule 1,"
                        + " and Sudachi in split mode B with SudachiDict test. Run 0123abcd.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.warc 記事 | count a.warc 記事 --site a.example | a.warc, 記事
            a b c d e f g | count a b c d e f g | a, b, c, d, e and 2 more inputs
            selection.csv | count selection.csv | selection.csv
            selection.csv | count --crawl CC-MAIN-2021-21 --site a.example --site b.example --limit 9 | Common Crawl’s CC-MAIN-2021-21 (a.example, b.example)
            selection.csv | aws run x --crawl CC-MAIN-2021-21 --crawl CC-MAIN-2021-25 | Common Crawl’s CC-MAIN-2021-21, CC-MAIN-2021-25
            selection.csv | count --news 2026-11 --files 4 | Common Crawl’s CC-NEWS of 2026-11
            """)
    void citesTheInputsOrWhatSelectedThem(String inputs, String command, String cited) throws IOException {
        Run made = run.command(("hindo " + command).split(" ")).build();
        Manifest m = made.manifest();
        List<Manifest.Input> named = Stream.of(inputs.split(" "))
                .map(name -> new Manifest.Input(name, 1, 1, ""))
                .toList();
        Manifest manifest = new Manifest(
                m.formatVersion(),
                m.hindoVersion(),
                m.id(),
                m.created(),
                m.partial(),
                m.missing(),
                m.command(),
                named,
                m.settings(),
                m.versions(),
                m.articles(),
                m.tokens(),
                m.words(),
                m.repeats());
        Report.write(folder, new Run(manifest, made.words(), made.parts(), made.skips()));

        assertThat(Jsoup.parse(folder.resolve("report.html"))
                        .select("#citation")
                        .text())
                .contains(". Counted from " + cited + ". Made on ");
    }

    @Test
    void showsCreditsAsTextAndOnlyWhereThereAreSome() throws IOException {
        assertThat(page().text()).doesNotContain("Credits and licence");

        String markup = "<script>alert(1)</script> <a href=\"x\">独女通信</a> &amp; {{listed}}";
        Files.writeString(folder.resolve("credits.txt"), "CC BY 4.0\r\n\r\n" + markup + "\r\n");
        Document page = page();

        assertThat(page.select("h3:contains(Credits and licence) ~ p").eachText())
                .containsExactly("CC BY 4.0", markup);
        assertThat(page.select(".credit *")).isEmpty();
    }

    @Test
    void quotesTheCommandForAShell() throws IOException {
        run.command("hindo", "count", "記事.txt", "my pages", "it's", "$(id)", "~", "=x", "", "--selector", "main > p");

        assertThat(page().select("#command").text())
                .isEqualTo("hindo count 記事.txt 'my pages' 'it'\\''s' '$(id)' '~' '=x' '' --selector 'main > p'");
    }

    @Test
    void marksAPartialRunAndNoOther() throws IOException {
        assertThat(page().text()).doesNotContainIgnoringCase("partial");

        run.missing("1 of 9 tasks are not finished", "5 of 90 records are missing");
        Document page = page();

        assertThat(page.title()).startsWith("PARTIAL");
        assertThat(page.select("#partial").text())
                .startsWith("PARTIAL")
                .endsWith("1 of 9 tasks are not finished; 5 of 90 records are missing.");
        assertThat(page.select("#citation").text()).startsWith("Partial word frequency list");
    }

    @ParameterizedTest
    @CsvSource({"0, 7, 0%", "7, 7, 100%", "2, 3, 66.7%", "99999, 100000, 99.9%", "1, 100000, <0.1%"})
    void neverRoundsAShareToAllOrNothing(long part, long whole, String share) {
        assertThat(Figures.percent(part, whole)).isEqualTo(share);
    }

    private Document page() throws IOException {
        Report.write(folder, run.build());
        return Jsoup.parse(folder.resolve("report.html"));
    }
}
