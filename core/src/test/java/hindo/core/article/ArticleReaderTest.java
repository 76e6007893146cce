package hindo.core.article;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.Limits;
import hindo.core.article.ReadResult.NoArticle;
import hindo.core.article.ReadResult.Text;
import hindo.core.read.Item;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.JsonRecord;
import hindo.core.read.SkipReason;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArticleReaderTest {
    private static final String NEWS = "政府は十五日、地方の鉄道を支えるための新しい計画をまとめたと発表した。来年の春から、利用する人が少ない路線で運転の本数を見直すという。";

    private final ArticleReader reader = new ArticleReader(ReadSettings.DEFAULT);

    private ReadResult page(byte[] bytes) {
        return reader.read(new Item.WebPage("", bytes, "", ""), "input");
    }

    private ReadResult page(String text) {
        return page(new Story("", "", "", text).html().getBytes(UTF_8));
    }

    private ReadResult plain(String text) {
        return reader.read(Document.asGiven("", text.getBytes(UTF_8), "", ""), "input");
    }

    private static SkipReason reason(ReadResult reading) {
        return ((NoArticle) reading).skipped().reason();
    }

    @Test
    void aFullHeapIsNotTakenForADamagedPage() {
        OutOfMemoryError full = new OutOfMemoryError();
        ArticleReader failing = reader.explainingTo(line -> full.addSuppressed(full));
        Item.WebPage page = new Item.WebPage("", ("<p>" + NEWS).getBytes(UTF_8), "", "");

        assertThatThrownBy(() -> failing.read(page, "input")).isSameAs(full);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-31j", "x-eucJP-Open", "x-windows-iso2022jp"})
    void decodesEachEncodingWhateverTheLabelSays(String encoding) {
        for (String text : List.of(NEWS + "髙橋氏が①と㈱を発表。", "髙橋氏が①と㈱を発表。" + NEWS)) {
            for (String label : List.of("Shift_JIS", "none", "UTF-8")) {
                String html =
                        "<html><head><meta charset=\"" + label + "\"></head><body><p>" + text + "</p></body></html>";
                assertThat(((Text) page(html.getBytes(Charset.forName(encoding)))).body())
                        .isEqualTo(text);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-31j", "x-eucJP-Open"})
    void aDescriptionCutInTheMiddleOfACharacterCostsNothing(String encoding) {
        Charset charset = Charset.forName(encoding);
        byte[] head = Arrays.copyOf(("<meta name=description content=\"" + NEWS).getBytes(charset), 63);
        assertThat(((Text) page(Warc.join(head, (" ...\"><p>" + NEWS).getBytes(charset)))).body())
                .isEqualTo(NEWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"&#%d;", "&#x%x;", "&#X%05X;"})
    void readsAPageWrittenAsCharacterReferences(String form) {
        String references = NEWS.chars().mapToObj(form::formatted).collect(Collectors.joining());
        assertThat(((Text) page(("<p>" + references + "</p>").getBytes(UTF_8))).body())
                .isEqualTo(NEWS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The government said on Friday that it had agreed a new plan for rural railways, which will start next spring.",
                "政府周五表示，已就支持地方铁路的新计划达成一致。从明年春天开始，将调整乘客较少的线路的班次。",
                "政府週五表示，已就支持地方鐵路的新計畫達成一致。電影《となりの森》將從明年春天開始在各地上映，並調整乘客較少的路線的班次，方便居民前往觀看。",
                "정부는 금요일 지방 철도를 지원하기 위한 새로운 계획에 합의했다고 밝혔다.",
                "Правительство в пятницу сообщило, что согласовало новый план поддержки железных дорог.",
                "The restaurant, whose sign reads すし, opened on Friday after a year of building work in the old market hall."
            })
    void skipsOtherLanguages(String text) {
        assertThat(reason(page(text))).isEqualTo(SkipReason.NOT_JAPANESE);
        assertThat(reason(plain(text))).isEqualTo(SkipReason.NOT_JAPANESE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "Big5", "EUC-KR"})
    void neverCountsAnotherLegacyEncodingAsJapanese(String encoding) {
        String text =
                encoding.equals("EUC-KR") ? "정부는 금요일 지방 철도를 지원하기 위한 계획을 밝혔다. " : "政府今天表示，中央和地方的大小城市都在下一年有更多的工作要做。";
        assertThat(reason(page(("<p>" + text.repeat(8) + "</p>").getBytes(Charset.forName(encoding)))))
                .isEqualTo(SkipReason.NOT_JAPANESE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"猫", "東京都知事選挙", "ｺﾝﾋﾞﾆでﾊﾟﾝを買った。", "記者はThe Timesを読んだ。", "はい"})
    void countsPlainTextHoweverShort(String text) {
        assertThat(((Text) plain(text)).whole()).isEqualTo(text);
    }

    @Test
    void aListOfNamesIsJapaneseButChineseThatQuotesASongIsNot() {
        assertThat(plain(NEWS.repeat(2) + "東京都第一区当選、山田太郎、前職、五十歳\n".repeat(200))).isInstanceOf(Text.class);
        assertThat(reason(plain(NEWS.repeat(2) + "这是政府周五公布的支持地方铁路的新计划。".repeat(200))))
                .isEqualTo(SkipReason.NOT_JAPANESE);
    }

    @Test
    void readsATinyPageOfOnlyKanji() {
        assertThat(((Text) page("<p>政府</p>".getBytes(UTF_8))).whole()).isEqualTo("政府");
    }

    @Test
    void refusesAPageOfTooManyTags() {
        assertThat(reason(page((NEWS + "<b>".repeat(Limits.PAGE_TAGS + 1)).getBytes(UTF_8))))
                .isEqualTo(SkipReason.TOO_LARGE);
    }

    @Test
    void prefersTheStatedDateToTheCapture() {
        Story dated = new Story("", "2020-01-31T16:00:00Z", "題", NEWS);
        Story undated = new Story("", "", "題", NEWS);
        assertThat(List.of(dated, undated))
                .map(story -> new Item.WebPage(
                        "", story.html().getBytes(UTF_8), "https://WWW.News.example:8080/a", "2024-03-15T03:00:00Z"))
                .map(document -> (Text) reader.read(document, "input"))
                .map(text -> text.site() + " " + text.month())
                .containsExactly("news.example 2020-02", "news.example 2024-03");
    }

    @Test
    void readsJsonFieldsInAnyCaseAndNested() {
        ArticleReader nested = new ArticleReader(new ReadSettings("", "a.b", List.of()));
        assertThat(nested.read(
                        new JsonRecord("", "{\"Title\":\"題\",\"A\":{\"b\":\"猫がいる\"},\"DATE\":\"2024/3/5\"},"),
                        "cats.jsonl"))
                .isEqualTo(new Text("題", "猫がいる", "", "cats.jsonl", "2024-03", "", false));
    }

    @Test
    void saysWhyALineIsUnusable() {
        assertThat(((NoArticle) reader.read(new JsonRecord("line 2", "{\"body\":\"猫\"}"), ""))
                        .skipped()
                        .describe("a.jsonl"))
                .isEqualTo("a.jsonl, line 2: no text in the field \"text\"; name another with --text-field");
    }

    @Test
    void countsAnArticleWithAnAmbiguousDateAndSaysSo() {
        Text text = (Text) reader.read(new JsonRecord("", "{\"text\":\"猫がいる\",\"date\":\"01/02/2024\"}"), "");
        assertThat(text.month()).isEmpty();
        assertThat(text.warning()).contains("01/02/2024", "ambiguous");
    }

    @Test
    void keepsOnlyTheSitesAskedFor() {
        ArticleReader choosy = new ArticleReader(new ReadSettings("", "text", List.of("news.example")));
        assertThat(List.of("https://www.news.example/", "https://a.news.example/", "https://badnews.example/"))
                .map(url -> choosy.read(Document.asGiven("", NEWS.getBytes(UTF_8), url, ""), "") instanceof Text)
                .containsExactly(true, true, false);
    }

    @Test
    void storesNoPasswordOrLocalPath() {
        assertThat(Sites.storable("https://me:secret@news.example/a?id=1")).isEqualTo("https://news.example/a?id=1");
        assertThat(Sites.storable("file:///home/me/a.html")).isEmpty();
    }
}
