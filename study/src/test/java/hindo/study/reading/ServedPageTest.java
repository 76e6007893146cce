package hindo.study.reading;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.study.testing.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The served page in a browser. A new day begins with a new server. */
class ServedPageTest {
    private static final String NEXT_DAY = """
            {"url": "https://b.example/2", "title": "市長の話", "text": "地震で市長は早めに手を打った。"}
            """;

    /** The text of the line that is first in view. */
    private static final String TOP_LINE = """
            [...document.querySelectorAll('#text > *')].find(line => line.getBoundingClientRect().bottom > bar.getBoundingClientRect().bottom + 30).textContent""";

    @TempDir
    Path folder;

    private Reader reader;
    private Page page;

    @BeforeEach
    void begin() throws IOException {
        reader = new Reader(folder);
        page = new Page(folder);
    }

    @AfterEach
    void end() throws Exception {
        if (page != null) {
            page.close();
        }
        reader.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {320, 1000})
    void twoDaysByMouse(int width) throws Exception {
        reader.add("2027-01-01.jsonl", Reader.ARTICLES);
        String address = reader.serve();
        open(address, width);
        assertThat(page.texts("#articles .percent")).containsExactly("81%", "28%");
        assertThat(page.shows("#articles a")).isTrue();

        page.click("#useful button");
        assertThat(page.text("#gloss")).contains("earthquake", "地震で猫は庭を歩いた。", "地震で渓谷が揺れた。");
        follow(".uses a");
        assertThat(page.text("#headline")).contains("</script><img src=x>");
        assertThat(page.texts("#facts a, img")).isEmpty();
        assertThat(page.shows("#gloss") && page.shows(".word.open")).isTrue();
        press("#gloss .known");
        assertThat(page.texts("#text .unknown")).noneMatch(word -> word.startsWith("地震"));
        page.click("#text .unknown");
        press("#gloss .picked");
        page.click("#facts");
        assertThat(page.text("#gloss")).isEmpty();
        follow("#next");
        String article = page.evaluate("location.href").asText();
        assertThat(page.evaluate("document.title").asText()).isEqualTo("庭の猫 · Hindo");
        assertThat(furigana()).containsExactly("ゆ");
        press("#furigana [value=all]");
        page.evaluate("finished.scrollIntoView()");
        page.until("scrollY > 0 && finished.firstChild.ariaPressed == 'true'");
        assertThat(page.evaluate("document.documentElement.scrollWidth").asInt())
                .isEqualTo(width);

        reader.add("2027-01-02.jsonl", NEXT_DAY);
        assertThat(reader.serve()).isEqualTo(address);
        open(address, width);
        assertThat(page.texts("#articles a")).hasSize(3).startsWith("市長の話");
        assertThat(page.text("#articles .read")).startsWith("✓");
        follow("#articles a");
        page.click("#text .idiom");
        assertThat(page.texts("#gloss strong")).containsExactly("手を打つ", "手", "打つ", "た");
        press("#gloss .picked");
        assertThat(Reader.cards(page.download("#cards", "picked.apkg")))
                .containsExactly("valley: 地震で<b>渓谷</b>が揺れた。", "to take measures: 地震で市長は早めに<b>手を打った</b>。");
        page.until("cards.hidden");
        open(article, width);
        assertThat(furigana()).startsWith("にわ", "ねこ");
        assertThat(page.faults()).isEmpty();
        assertThat(page.requests()).allMatch(url -> url.startsWith(address));
    }

    @Test
    void twoDaysInANovelByKeyboardOnAPhone() throws Exception {
        reader.add("novel.txt", Reader.novel());
        open(reader.serve(), 320);
        page.tabTo("#articles a");
        page.press(Keys.ENTER);
        page.until("document.title == '猫の旅 · Hindo'");
        assertThat(page.texts("#chapters option")).hasSize(11).endsWith("第10章");
        assertThat(furigana()).contains("たに").doesNotContain("けいこく");

        IntStream.range(0, 12).forEach(times -> scroll(Keys.PAGE_DOWN));
        page.press(Keys.TAB);
        assertThat(page.shows(".unknown:focus")).isTrue();
        assertThat(page.evaluate("scrollY").asInt()).isGreaterThan(2000);
        while (!page.text(":focus").startsWith("地震")) {
            page.press(Keys.ARROW_RIGHT);
        }
        page.press(Keys.ENTER);
        assertThat(page.text("#gloss")).contains("earthquake", "rank 4");
        page.press("k");
        page.press("c");
        page.until("document.querySelectorAll('#gloss [aria-pressed=true]').length == 2");
        page.press(Keys.ESCAPE);
        assertThat(page.text("#gloss")).isEmpty();
        String line = page.evaluate(TOP_LINE).asText().substring(0, 6);
        page.press(Keys.ESCAPE);
        page.press(Keys.TAB);
        page.press(Keys.ENTER);
        page.until("article.dataset.furigana == 'none'");
        assertThat(page.evaluate(TOP_LINE).asText()).startsWith(line);
        assertThat(page.text("#chapters :checked")).isEqualTo("第2章");

        page.until("progress.textContent.startsWith('1')");
        scroll(Keys.END);
        page.until("progress.textContent == '100%'");
        scroll(Keys.HOME);
        page.clickInView("#all");
        page.until("document.querySelector('.status').textContent.startsWith('At 1')");
        open(reader.serve(), 320);
        page.tabTo("#articles a");
        page.press(Keys.ENTER);
        page.until("scrollY > 0");
        assertThat(page.evaluate(TOP_LINE).asText()).startsWith(line);
        assertThat(furigana()).isEmpty();
        assertThat(page.texts("#text .unknown")).isNotEmpty().noneMatch(word -> word.startsWith("地震"));
        assertThat(page.text("#cards")).isEqualTo("Get 1 card");
        assertThat(page.faults()).isEmpty();
    }

    @Test
    void theListKeepsItsPlaceAndGrowsOnRequest() throws Exception {
        reader.add("2027-01-02.jsonl", Reader.shortArticles(0, 20));
        reader.add("2027-01-01.jsonl", Reader.shortArticles(20, 50));
        open(reader.serve(), 320);
        assertThat(page.texts("#articles a")).hasSize(40);
        page.click("#older");
        page.until("articles.children.length == 50");

        page.evaluate("articles.children[30].scrollIntoView({block: 'center'})");
        int place = page.evaluate("scrollY").asInt();
        List<String> order = page.texts("#articles a");
        page.clickInView("#articles li:nth-child(31) a");
        awaitView("article");
        press("#finished button");
        page.goBack();
        awaitView("overview");

        assertThat(page.evaluate("scrollY").asInt()).isEqualTo(place);
        assertThat(page.texts("#articles a")).isEqualTo(order);
        assertThat(page.text("#articles .read a:focus")).isEqualTo(order.get(30));
    }

    @Test
    void twoTabsAgreeAndAMarkThatIsNotSavedIsNotShown() throws Exception {
        reader.add("news.jsonl", Reader.ARTICLES);
        open(reader.serve(), 1000);
        follow("#articles a");
        page.openSecondTab();
        awaitView("article");
        page.click("#text .unknown");
        press("#gloss .known");
        page.closeSecondTab();
        page.until("document.querySelectorAll('#text .unknown').length == 1");

        follow("#all");
        page.click("#known summary");
        page.until("document.querySelector('#known button')");
        page.click("#known button");
        page.until("document.querySelector('#known [aria-pressed=false]')");
        follow("#articles a");
        assertThat(page.texts("#text .unknown")).hasSize(2);

        reader.stop();
        page.click("#text .unknown");
        page.click("#gloss .known");
        page.until("problem.textContent.includes('nothing is saved')");
        assertThat(page.texts("#gloss [aria-pressed=true]")).isEmpty();
    }

    private void open(String address, int width) {
        page.open(address, width, 568);
        awaitView(address.contains("#") ? "article" : "overview");
    }

    private void follow(String link) {
        String from = page.evaluate("document.title").asText();
        page.click(link);
        page.until("document.body.ariaBusy == 'false' && document.title != " + page.evaluate("arguments[0]", from));
    }

    private void awaitView(String id) {
        page.until("document.body.ariaBusy == 'false' && !document.getElementById('" + id + "').hidden");
    }

    /** Clicks a button, and waits until it shows that its mark is saved. */
    private void press(String button) {
        page.clickInView(button);
        page.until("document.querySelector(`" + button + "`).ariaPressed == 'true'");
    }

    private void scroll(Keys key) {
        page.evaluate("(window.hasScrolled = false, addEventListener('scrollend', () => hasScrolled = true))");
        page.press(key);
        page.until("hasScrolled");
    }

    private List<String> furigana() {
        return page.strings(
                "[...document.querySelectorAll('rt')].filter(node => getComputedStyle(node).display != 'none').map(node => node.textContent)");
    }
}
