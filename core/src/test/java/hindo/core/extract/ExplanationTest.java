package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    private static final String SENTENCE = "市は七日、駅前にある中央図書館の開館時間を、来月から午後九時まで延長すると発表した。";

    private static List<ExplainedLine> explain(String html) {
        List<ExplainedLine> lines = new ArrayList<>();
        Extractor.automatic().explainingTo(lines::add).extract(html);
        return lines;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            navigation    | <nav>地域</nav>
            sidebar       | <div class=ranking>一位</div>
            detail        | <div class=author>見本太郎</div>
            hidden        | <div hidden>下書き</div>
            code          | <pre><code>int x;</code></pre>
            teaser        | <div><a href=/a>移動図書館が二十年ぶりに復活</a><p>山あいの集落を回り…</div>
            sign-up       | <div><p>続きは登録してお楽しみください。<p><a href=/j>会員登録</a></div>
            stock-phrase  | <p>スポンサーリンク
            paywall       | <p>この記事は有料記事です。
            related       | <p>関連記事<p>・蔵書が百万冊に
            caption       | <div><img src=a.jpg>新しい閲覧室</div>
            date          | <p>2026年4月8日
            byline        | <p>（見本編集部）
            empty-heading | <h2>次回の予定</h2>
            link          | <p><a href=/>トップ</a>
            """)
    void namesTheReasonForADroppedLine(String reason, String markup) {
        List<ExplainedLine> lines = explain("<h1>図書館が夜も開館へ</h1><p>" + SENTENCE + "</p>" + markup);

        assertThat(lines.subList(2, lines.size()))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(line.reason()).isEqualTo(reason));
    }

    @Test
    void showsTheLinesRoundASoleArticleInTheirOrder() {
        String html = "<meta name=date content=2026-04-08><p>上<article><h1>図書館</h1><p>" + SENTENCE.repeat(6)
                + "</article><p>下";

        assertThat(explain(html))
                .extracting(ExplainedLine::reason, ExplainedLine::text)
                .containsExactly(
                        tuple("outside-article", "上"),
                        tuple("headline", "図書館"),
                        tuple("body", SENTENCE.repeat(6)),
                        tuple("outside-article", "下"));
    }

    @Test
    void placeSelectsTheLine() {
        String html = "<div class='md:flex' id=main><o:p><div><p>" + SENTENCE + "</div></o:p></div><p>ほか";
        String place = explain(html).get(0).place();

        assertThat(place).isEqualTo("div#main > * > div > p");
        assertThat(Jsoup.parse(html).select(place).text()).isEqualTo(SENTENCE);
    }

    @Test
    void docsDescribeEveryReason() throws IOException {
        String docs = Files.readString(Path.of(System.getProperty("hindo.root"), "docs/extraction.md"));

        assertThat(DropReason.values()).allSatisfy(reason -> assertThat(docs).contains("`" + reason.label() + "`"));
    }

    @Provide
    Arbitrary<String> tagSoup() {
        return Arbitraries.of(HostilePagesTest.PIECES).list().ofMaxSize(80).map(pieces -> String.join("", pieces));
    }

    @Property(seed = "12", tries = 1000)
    void keptLinesAreExactlyTheText(@ForAll("tagSoup") String html) {
        for (Extractor extractor : List.of(Extractor.automatic(), Extractor.selecting("p, h1"))) {
            List<ExplainedLine> lines = new ArrayList<>();
            Page page = extractor.explainingTo(lines::add).extract(html);

            assertThat(page).isEqualTo(extractor.extract(html));
            assertThat(lines.stream().filter(ExplainedLine::kept).map(ExplainedLine::text))
                    .containsExactlyInAnyOrderElementsOf(
                            page.mainText().text().lines().toList());
        }
    }
}
