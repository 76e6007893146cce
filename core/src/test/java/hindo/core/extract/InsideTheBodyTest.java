package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Model-written markup that stands among an article's paragraphs, or after the last, with no telling class name. */
class InsideTheBodyTest {
    private static final String FIRST = "市は七日、駅前にある中央図書館の開館時間を、来月から午後九時まで延長すると発表した。平日の昼間に来られない人に利用してもらうのが狙いだ。";
    private static final String LAST = "昨年の調査によると、図書館をほとんど使わないと答えた住民は六割に上った。理由で最も多かったのは、帰宅する頃には閉まっていることだった。";
    private static final String CAREER = "1980年、長野県生まれ。出版社勤務を経て独立。著書に『町の本棚』など。";

    private static String body(String between, String after) {
        String html =
                "<link rel=canonical href=https://www.mihon.example/1><h1>図書館が夜も開館へ</h1><div><p>%s</p>%s<p>%s</p>%s</div>";
        return Extractor.automatic()
                .extract(html.formatted(FIRST, between, LAST, after))
                .mainText()
                .body();
    }

    private static void assertKept(String body, String html) {
        assertThat(body.replaceAll("\\s", ""))
                .isEqualTo(Jsoup.parse(html).text().replaceAll("\\s", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p><a href=/k/1>東区</a>、<a href=/k/2>西区</a>、<a href=/k/3>港南区</a></p>",
                "<p><a href=/k/1>福岡県</a>：<a href=/k/2>久留米市</a></p>",
                "<ul><li><a href=/k/1>絵本</a><li><a href=/k/2>郷土資料</a><li><a href=/k/3>電子書籍</a></ul>",
                "<p>予約は<a href=https://lib.example/reserve/books/2026/index.html>https://lib.example/reserve/books/2026/index.html</a>から</p>",
                "<p>資料を公開した。<a href=https://a.example/>https://lib.example/reserve/books/2026/documents/opening-hours-and-usage-survey/appendix/summary-of-results-by-age-and-ward/download/2026-04-08/final/index.html</a></p>",
                "<p><a href=/2025/12>市は昨年も、夏休みの間だけ開館を延長していた。</a></p>",
                "<p><a href=https://city.example/news>開館時間の延長について｜見本市</a></p>",
                "<ul><li><a href=https://a.example/1>夜の図書館に行ってみた</a>（本の虫の日記）<li><a href=https://b.example/2>開館延長の初日に並んだ話</a></ul>",
                "<p>対象は以下の通り。</p><ul><li><a href=/l/1>見本市立中央図書館の本館と別館</a><li><a href=/l/2>見本市立こども図書館の閲覧室</a></ul>",
                "<p>図1に示すように、利用者は夕方に増える。</p><p>図2 は年齢ごとの内訳だ。</p><p>写真1枚を展示する</p><p>図3（左）が新館だ。</p>",
                "<p>設定は<code>close = 21</code>とする。</p><p>iPhone(128GB)</p><p>iPad(64GB)</p>",
                "<h2>材料</h2><table><tr><td>塩<td>少々<tr><td>塩<td>少々<tr><td>塩<td>少々</table>",
                "<p>山田</p><p>便利です。</p><p>山田</p><p>助かります。</p><p>山田</p><p>また来ます。</p>"
            })
    void keepsTheAuthorsText(String markup) {
        assertKept(body(markup, ""), FIRST + markup + LAST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p><a href=/a/2>移動図書館が二十年ぶりに復活、山あいの集落へ</a></p>",
                "<p><a href=https://partner.example/2>【表でみる】各地の図書館の開館時間</a></p>",
                "<ul><li><a href=/a/2>移動図書館が二十年ぶりに復活、山あいの集落へ</a><li><a href=/a/3>路線バスの維持へ補助金、県議会が可決</a></ul>",
                "<ul><li><a href=#a>はじめに</a><li><a href=#b>調査</a><li><a href=#c>まとめ</a></ul>",
                "<p><a href='https://sns.example/share?u=https%3A%2F%2Fmihon.example'>友達に教える</a></p>",
                "<p><a rel=sponsored href=https://shop.example/1>今なら本棚が半額</a></p>",
                "<p><a rel=tag href=/t/1>図書館</a>、<a rel=tag href=/t/2>行政</a></p>",
                "<div><img src=face.jpg><p>見本　花子</p><p>地域の文化を取材するライター。好きなものは緑茶と散歩。</p></div>",
                "<table><tr><td><b>見本花子</b><br>" + CAREER + "</table>"
            })
    void dropsTheSitesOwnInsert(String markup) {
        assertThat(body(markup, "")).isEqualTo(FIRST + "\n" + LAST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p><b>見本花子</b><br>" + CAREER + "</p>",
                "<h3>見本花子</h3><p>文筆家</p><p>" + CAREER + "</p>",
                "<hr><p>見本花子（みほん・はなこ）　" + CAREER + "</p>",
                "<dl><dt>見本花子<dd>" + CAREER + "</dl>",
                "<p>【筆者紹介】</p><p>見本花子</p><p>本と暮らしについて書いています。猫と暮らしています。</p>"
            })
    void dropsAContributorsProfileAtTheEnd(String markup) {
        assertThat(body("", markup)).isEqualTo(FIRST + "\n" + LAST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>" + CAREER + "</p>",
                "<p>◇見本市</p><p>見本　太郎氏（みほん・たろう）97年見本大卒、副館長を経て現職。長野県出身。</p>",
                "<h2>館長の歩み</h2><p>館長は長野県出身、書店員を経て昨年から図書館で働いてきた。</p>",
                "<p><a href=/2025/12>市は来年、分館でも延長を始める。</a></p>"
            })
    void keepsTheArticlesOwnEnding(String markup) {
        assertKept(body("", markup), FIRST + LAST + markup);
    }

    @Test
    void dropsABareLinkToAPartnerInTheNews() {
        String news = "<script type=application/ld+json>{\"@type\":\"NewsArticle\"}</script>";

        assertThat(body("<p><a href=https://partner.example/2>移動図書館が二十年ぶりに復活</a></p>", news))
                .isEqualTo(FIRST + "\n" + LAST);
    }

    @Test
    void keepsFootnotesUnderTheBody() {
        assertThat(body("", "</div><div class=n><p>*1 分館は対象に含まれない。</p>")).endsWith(LAST + "\n*1 分館は対象に含まれない。");
    }

    @Test
    void keepsAShorterRestOfTheBodyAfterTheArticleElement() {
        String html = "<article><h1>図書館が夜も開館へ</h1>%s</article><div><p>%s<p>%2$s</div>"
                .formatted(("<p>" + FIRST).repeat(3), LAST);

        assertThat(Extractor.automatic().extract(html).mainText().body().lines())
                .containsExactly(FIRST, FIRST, FIRST, LAST, LAST);
    }

    @Test
    void keepsASummaryThatIsNamedAsPartOfTheHeader() {
        String html = "<h1>図書館が夜も開館へ</h1><div class=header-summary>%s</div><div>%s</div>"
                .formatted(FIRST, ("<p>" + LAST).repeat(2));

        assertThat(Extractor.automatic().extract(html).mainText().body().lines())
                .containsExactly(FIRST, LAST, LAST);
    }

    @Test
    void doesNotTakeARepeatOfTheTitleUnderTheBodyForTheHeadline() {
        String html =
                "<title>見本市 図書館が夜も開館へ</title><div>図書館が夜も開館へ<p>%s<p>%s</div><div>見本市 図書館が夜も開館へ</div><div>ご意見はメールで</div>";

        assertThat(Extractor.automatic()
                        .extract(html.formatted(FIRST, LAST))
                        .mainText()
                        .text())
                .startsWith("図書館が夜も開館へ\n" + FIRST + "\n" + LAST);
    }
}
