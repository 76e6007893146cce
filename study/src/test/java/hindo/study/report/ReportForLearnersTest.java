package hindo.study.report;

import static hindo.core.words.PartOfSpeech.I_ADJECTIVE;
import static hindo.core.words.PartOfSpeech.NA_ADJECTIVE;
import static hindo.core.words.PartOfSpeech.NOUN;
import static hindo.core.words.PartOfSpeech.SUFFIX;
import static hindo.core.words.PartOfSpeech.VERB;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.study.testing.MadeUpRun;
import hindo.study.testing.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What a learner does with the report in a browser: looking words up, by mouse, keyboard and phone. */
class ReportForLearnersTest {
    private static final int WIDE = 1280;
    private static final int PHONE = 320;
    private static final String WORDS = "#word-table td.word span";
    private static final String MARKED = "#word-table tr[aria-current]";
    private static final String NEXT = "#word-table .pager > :last-child";
    private static final String BY_READING = "#word-table th:nth-child(3) button";

    @TempDir
    static Path folder;

    private static Path report;
    private static Page page;

    @BeforeAll
    static void start() throws IOException {
        Files.writeString(folder.resolve("other-words.tsv"), """
                rank word reading pos class count per_million documents sites dispersion study_rank spellings lemma
                1 は は particle grammar 9000 9.00 1 1 0.500 1 は=9000 は
                2 田中 たなか noun name 5 5.00 1 1 0.500 2 田中=4;田仲=1 田中
                3 </script> すくりぷと noun latin 1 1.00 1 1 0.500 3 </script>=1 </script>
                4 に に particle grammar 9000 9.00 1 1 0.500 4 に=9000 に
                5 から から particle grammar 900 9.00 1 1 0.500 5 から=900 から
                6 ながら ながら particle grammar 90 9.00 1 1 0.500 6 ながら=90 ながら
                7 東芝 とうしば noun name 17 9.00 1 1 0.500 7 東芝=17 東芝
                8 たい たい auxiliary grammar 900 9.00 1 1 0.500 8 たい=899;タイ=1 たい
                9 新聞 しんぶん noun name 2 2.00 1 1 0.500 9 新聞=2 新聞
                10 き き auxiliary grammar 2 2.00 1 1 0.500 10 き=2 き
                """.replace(' ', '\t'));
        MadeUpRun run = new MadeUpRun().word("人=900", "にん", SUFFIX).noun("人=900", "ひと");
        for (String verb : List.of("する する", "食べる たべる", "飲む のむ", "行く いく", "来る くる", "待つ まつ")) {
            run.word(verb.substring(0, verb.indexOf(' ')) + "=800", verb.substring(verb.indexOf(' ') + 1), VERB);
        }
        for (String noun : List.of("東京 とうきょう", "新聞 しんぶん", "勉強 べんきょう", "コーヒー こーひー", "女 おんな", "抹茶 まっちゃ", "歯 は", "橋 はし")) {
            run.noun(noun.substring(0, noun.indexOf(' ')) + "=700", noun.substring(noun.indexOf(' ') + 1));
        }
        run.word("わかる=700", "わかる", VERB, "分かる").word("子ども=700", "こども", NOUN, "子供");
        run.word("高い=600", "たかい", I_ADJECTIVE).word("静か=600", "しずか", NA_ADJECTIVE);
        run.word("似る=500", "にる", VERB).word("増す=500", "ます", VERB).word("切る=500", "きる", VERB);
        run.noun("一つ=500", "ひとつ").noun("二十日=500", "はつか").noun("タイ=500", "たい").noun("木=500", "き");
        for (int i = 0; i < 30; i++) {
            run.noun("駅" + (char) ('ぁ' + i) + "=500", i % 2 == 0 ? "えき" : "ゆき");
        }
        run.upTo(6000).word("佇む=1", "たたずむ", VERB);
        run.noun("から=1", "から").noun("ながら=1", "ながら").noun("東芝=1", "ひがししば");
        run.noun("おはよう=1", "おはよう").noun("切手=1", "きって").word("りんご=1", "りんご", NOUN, "林檎");
        for (int site = 1; site <= 4; site++) {
            run.part("site" + site + ".example", "2024-0" + site, site, 0);
        }
        Report.write(folder, run.build());
        report = folder.resolve("report.html");
        page = new Page(folder);
    }

    @AfterAll
    static void stop() {
        if (page != null) {
            page.close();
        }
    }

    @AfterEach
    void noScriptFailed() {
        assertThat(page.faults()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "食べる, 食べた たべません 食べさせられなかった 食べたくない 食べちゃった taberu TABETA tabem",
        "飲む, 飲んでいました 飲める 飲もう nomimasu",
        "行く, 行った ittara",
        "来る, 来ない こなかった",
        "する, しました された",
        "待つ, 待って matsu matu",
        "高い, 高くなかった takakatta",
        "静か, 静かな shizuka",
        "勉強, 勉強しています benkyō",
        "東京, tokyo toukyou Tōkyō",
        "新聞, shimbun shinbun sinnbunn",
        "女, onna",
        "抹茶, matcha maccha",
        "コーヒー, 珈琲 ko-hi- koohii",
        "一つ, 1つ １つ",
        "二十日, 20日",
        "子ども, 子供 kodomo",
        "わかる, 分かる 解った"
    })
    void findsAWordByItsFormsRomajiAndOtherSpellings(String word, String queries) {
        page.open(report, WIDE);

        assertThat(queries.split(" "))
                .allSatisfy(typed -> assertThat(search(typed)).startsWith(word));
    }

    @Test
    void lettersThatAreNoRomajiMatchNoReading() {
        page.open(report, WIDE);

        assertThat(search("NHK")).isEmpty();
    }

    @Test
    void aHomophoneIsNoOtherSpelling() {
        page.open(report, WIDE);

        assertThat(search("箸")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            食べた | 食べた is a form of 食べる (たべる).
            子供 | 子供 is another spelling of 子ども (こども).
            佇んだ | 佇む (たたずむ) has rank 6,001, past the 5,000 words that this page lists.
            6,001 | 佇む (たたずむ) has rank 6,001,
            7000 | No word has that rank: the corpus has 6,007 study words.
            田中 | 田中 (たなか) is a name, so it is no study word.
            田仲 | 田中 (たなか) is a name, so it is no study word.
            tanaka | 田中 (たなか) is a name,
            は | は is a grammar word,
            麒麟 | 麒麟 was not counted as a word in this corpus.
            """)
    void saysWhatASearchFoundOrWhyNot(String typed, String reason) {
        page.open(report, WIDE).type("#word-search", typed);

        assertThat(page.text("#word-hint")).startsWith(reason);
    }

    @Test
    void namesTheCommonerWordFirstAndGrammarAsGrammar() {
        page.open(report, WIDE);

        assertThat("""
                から | から is a grammar word,
                ながら | ながら is a grammar word,
                東芝 | 東芝 (とうしば) is a name,
                に | に is a grammar word,
                ni | に is a grammar word,
                wa | は is a grammar word,
                〜たい | たい is a grammar word,
                き | き is also a grammar word,
                ました | ました is grammar,
                だった | だった is grammar,
                には | には can be read as grammar, に + は,
                ohayo | おはよう has rank 6,005,
                林檎 | りんご has rank 6,007,
                きって | きって is a form of 切る (きる). 切手 (きって) has rank 6,006,
                3人 | A number is mostly counted apart from the word after it, so search for 人.
                """.lines().map(line -> line.split(" \\| ")))
                .allSatisfy(row -> assertThat(hint(row[0])).startsWith(row[1]));
        assertThat(hint("に")).doesNotContain("似る");
        assertThat(hint("はな")).doesNotContain("歯");
        assertThat(List.of(hint("タイ"), hint("新聞"))).containsOnly("");
    }

    @Test
    void theExactMatchStaysFirstInEitherOrder() {
        page.open(report, WIDE).click(BY_READING);
        assertThat(search("き")).hasSize(25).startsWith("木");

        page.click(BY_READING);
        assertThat(page.texts(WORDS)).startsWith("木");
        assertThat(page.texts("#word-table td.reading")).endsWith("えき").contains("ゆき");
    }

    @Test
    void aPhoneShowsWholeCountsAndNoPagerOverTheRows() {
        page.open(report, PHONE).evaluate("words.scrollIntoView()");

        assertThat(page.strings("""
                (() => {
                  const box = selector => document.querySelector("#word-table " + selector).getBoundingClientRect();
                  const [count, rows, pager] = ["td:nth-child(5)", ".scroller", ".pager"].map(box);
                  return [count.width > 0 && count.right <= rows.right, pager.bottom <= rows.top || pager.top >= rows.bottom];
                })()""")).containsExactly("true", "true");
        assertThat(page.shows("#word-table .pager [role=status]")).isTrue();
    }

    @Test
    void saysThatTheFilterHidesAWord() {
        page.open(report, WIDE).choose("#word-pos", "noun");

        assertThat(search("食べる")).isEmpty();
        assertThat(page.text("#word-hint")).startsWith("食べる (たべる) is listed as verb, so the filter for noun hides it.");
    }

    @Test
    void aWordTooRareForThePageIsNotSaidToBeAbsent(@TempDir Path large) throws IOException {
        MadeUpRun run = new MadeUpRun().part("a.example", "", 1, 0);
        for (int rank = 1; rank <= 20_010; rank++) {
            run.noun("語" + rank + "=1", "ご");
        }
        Report.write(large, run.build());
        page.open(large.resolve("report.html"), WIDE).type("#word-search", "語20005");

        assertThat(page.text("#word-hint")).contains("The 10 rarest words can be found only in words.tsv");
    }

    @Test
    void aCloudWordLeadsToItsOwnRowInAnyOrder() {
        page.open(report, WIDE).click(BY_READING);
        page.choose("#word-pos", "verb");
        page.click("#cloud [data-rank='2'] text:last-child");

        assertThat(page.texts(MARKED + " td")).startsWith("2", "人ひと");
        assertThat(page.shows(MARKED + " td.word")).isTrue();
        assertThat(page.texts("#word-table th[aria-sort]")).containsExactly("Reading");
    }

    @ParameterizedTest
    @ValueSource(ints = {WIDE, PHONE})
    void opensOnTheWordsFor80And90PercentAndTheSites(int width) {
        List<String> needed =
                page.open(report, width).texts("#goals tbody td:last-child").subList(1, 3);

        assertThat(page.texts(".totals .goal dd").stream().map(size -> size + " words"))
                .isEqualTo(needed);
        assertThat(page.texts("#curve text.goal")).containsExactly("80%: " + needed.get(0), "90%: " + needed.get(1));
        assertThat(page.text("#main-sites"))
                .isEqualTo("site4.example (40.0%), site3.example (30.0%), site2.example (20.0%) and 1 more");
        assertThat(page.shows(".totals .goal:last-child") && page.shows("#main-sites"))
                .isTrue();
    }

    @Test
    void theCurveReaches90PercentAtTheVeryWordThatThePageNames() {
        String needed = page.open(report, WIDE).text(".totals .goal:last-child dd");
        page.evaluate("document.getElementById('curve-stop').focus()");
        page.press(Keys.END);
        for (int i = 0; i < 100 && !page.text("#coverage-sentence").contains(" " + needed + " "); i++) {
            page.press(Keys.ARROW_LEFT);
        }

        assertThat(page.text("#coverage-sentence")).startsWith("These " + needed + " words are 90.0% ");
        page.press(Keys.ARROW_LEFT);
        assertThat(page.text("#coverage-sentence")).contains(" are 89.");
    }

    @Test
    void theKeyboardPicksACloudWord() {
        page.open(report, WIDE).tabTo("#cloud g");
        page.press(Keys.ARROW_RIGHT);
        page.press(Keys.ENTER);

        assertThat(page.texts(MARKED + ":focus td")).startsWith("2", "人ひと");
    }

    @ParameterizedTest
    @ValueSource(ints = {WIDE, PHONE})
    void nextKeepsTheFocusAndTheFirstRowInView(int width) {
        page.open(report, width).tabTo(NEXT);
        page.press(Keys.ENTER);
        page.press(Keys.ENTER);

        assertThat(page.text("#word-table td")).isEqualTo("51");
        assertThat(page.shows(NEXT + ":focus") && page.shows("#word-table td.word"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {PHONE, 414, 640, 900, WIDE})
    void readingsAreLegibleAtAnyWidth(int width) {
        double smallest = page.open(report, width).evaluate("""
                Math.min(...[...document.querySelectorAll("#cloud text")]
                  .map(text => text.getAttribute("font-size") * text.getScreenCTM().a))""").asDouble();

        assertThat(smallest).isGreaterThanOrEqualTo(12);
    }

    @Test
    void theWordStaysInViewWhenAPhoneScrollsTheTable() {
        page.open(report, PHONE)
                .evaluate("words.scrollIntoView(), document.querySelector('#word-table .scroller').scrollLeft = 400");

        assertThat(page.shows("#word-table td.word")).isTrue();
        assertThat(page.shows("#word-table td")).isFalse();
    }

    @Test
    void backRestoresTheControlsAndWhatTheyShow() {
        page.open(report, WIDE).click("#bands :nth-child(2)");
        page.click("#cloud-readings");
        page.click("#curve");
        page.click("#site-table td button");
        page.choose("#word-pos", "noun");
        page.type("#word-search", "語");
        page.click(BY_READING);
        page.choose("#word-table .pager select", "10");
        page.click(NEXT);
        String state = """
                [...[...document.querySelectorAll("input, select")].map(control => `${control.value} ${control.checked}`),
                 ...[...document.querySelectorAll("section")].map(section => section.textContent)]""";
        List<String> before = page.strings(state);
        page.evaluate("window.isFirstVisit = true");

        page.leaveAndComeBack();

        assertThat(page.evaluate("window.isFirstVisit === true").asBoolean()).isFalse();
        assertThat(page.strings(state)).isEqualTo(before);
        assertThat(page.text("#word-table [role=status]")).startsWith("11–20 of ");
    }

    @Test
    void ranksPastTheListGetAReasonAndNoFalseCloud() {
        page.open(report, WIDE).type("#band-first", "6000");
        page.type("#band-last", "6050");
        page.press(Keys.ENTER);

        assertThat(page.text("#band-hint"))
                .startsWith("This page has ranks 1 to 5,000 only. All 6,007 are in words.tsv");
        assertThat(page.text("#cloud-caption")).startsWith("Ranks 1–50,");
    }

    private static String hint(String typed) {
        page.type("#word-search", typed);
        return page.text("#word-hint");
    }

    private static List<String> search(String typed) {
        page.type("#word-search", typed);
        return page.texts(WORDS);
    }
}
