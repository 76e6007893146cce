package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.read.Decoding;
import hindo.core.testing.SharedData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoleArticleTest {
    private static final String MENU = "<nav>" + "<a href=/x>ほかのニュース</a>".repeat(200) + "</nav>";
    private static final String DATE =
            "<script type='application/ld+json'>{\"@type\":\"NewsArticle\",\"datePublished\":\"2024-03-15\"}</script>";
    private static final String SENTENCE = "市は十五日、古くなった橋を来年の春までに直すと発表した。";
    private static final String ARTICLE = "<article><h1>橋を直す</h1><p>" + SENTENCE.repeat(20) + "</article>";
    private static final List<String> TAGS = List.of("""
            div|DIV|div class=entry-content|div class=sidebar|div hidden|section|p|span|b|a href=/x|a name=x|a title=' href=x'\
            |h1|h2|li|table|td|nav|footer|form|button|pre|svg|template|noscript|select|textarea|script|style|ARTICLE|article""".split("\\|", -1));
    private static final List<String> WHOLE_PIECES = List.of(
            SENTENCE,
            "<p>" + "朝の市場では、漁師が新鮮な魚を並べていた。".repeat(40) + "</p>",
            "<p>" + "&#12354;".repeat(300) + "。</p>",
            "橋を直す",
            "関連記事",
            "<br>",
            "<img alt='a>b' src=a/>",
            "<!-- <p>下書きです。</p> -->",
            "<title>古い橋を来春までに直す</title>",
            "<link rel=canonical href=https://news.example/1>",
            "<meta property=article:published_time content=2020-01-02>",
            "<meta itemprop=datePublished content=2021-01-02>",
            "<meta property=og:type content=product>",
            "<meta property=\"og&#58;url\" content=\"https://news.example/4\">",
            "<meta name=\"PubDate\" content=\"2019-01-02\">",
            "<meta name=\"twitter:url\" content=\"https://news.example/2\" />",
            "<meta name=\"twitter:url\" content=\"https://news.example/3\" property=\"og:url\">",
            "<time datetime=2022-01-02>2022年1月2日</time>",
            DATE.replace("2024", "2023"));
    private static final List<String> BROKEN_PIECES = List.of("""
            <div>|</div>|<div/>|<p>|</p>|<a href=/x>|</a>|<b>|<table>|<td>|</article>|<!--|-->|<!-->|<script>|</script>|<script/>\
            |<script><!--<script></script>|<plaintext>|<|<a title="|</body>|<svg><use></svg>""".split("\\|", -1));

    @Test
    void keepsTheDateThatStandsOutsideTheArticle() {
        String html = "<title>橋を直す</title><body>" + MENU + "<article><h1>橋を直す</h1><p>" + SENTENCE.repeat(20)
                + "</article>" + DATE;
        assertThat(ArticleCutter.cut(html).orElseThrow()).doesNotContain("<nav>");
        assertThat(Extractor.automatic().extract(html))
                .isEqualTo(new Page(new MainText("橋を直す", SENTENCE.repeat(20)), null, "2024-03-15"));
    }

    @Test
    void findsABodyThatFollowsAnArticleElementOfOnlyAHeading() {
        String html = "<title>橋を直す</title><body>" + MENU + "<article><h1>橋を直す</h1></article><div><p>"
                + SENTENCE.repeat(20) + "</div>" + DATE;
        assertThat(Extractor.automatic().extract(html).mainText().body()).isEqualTo(SENTENCE.repeat(20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-31j", "EUC-JP", "ISO-2022-JP", "UTF-16"})
    void bytesGiveTheSamePageInEveryEncoding(String encoding) {
        String html = "<title>橋を直す</title><style>p{font-family:游明朝,実}</style><body>" + MENU + ARTICLE + DATE;
        byte[] bytes = html.getBytes(Charset.forName(encoding));

        assertThat(Extractor.automatic().extract(bytes, text -> true))
                .contains(new Page(new MainText("橋を直す", SENTENCE.repeat(20)), null, "2024-03-15"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<script>put('<style>')</script>%s<script>put('</style>')</script>",
                "<!-- <style> -->%s<!-- </style> -->",
                "<style>a::after{content:'<'}</style>%s<style></style>",
                "<style media=print>a{}</STYLE>%s<style>b{}</style>",
                "<style>a{}</style>%s<style>b{}</style>"
            })
    void leavingOutStyleSheetsLosesNothingElseOfTheHead(String head) {
        String html =
                head.formatted("<link rel=canonical href=https://news.example/1>") + "<body>" + MENU + ARTICLE + DATE;

        assertThat(ArticleCutter.cut(html).orElseThrow()).doesNotContain("<nav>");
        assertThat(Extractor.automatic().extract(html).canonicalUrl()).isEqualTo("https://news.example/1");
    }

    @Test
    void findsALongBodyThatFollowsAConvincingArticleElement() throws IOException {
        String html = Files.readString(Path.of(
                System.getProperty("hindo.root"),
                "core/src/test/resources/hindo/core/extract/body-after-article.html"));

        assertThat(Extractor.automatic().extract(html).mainText().text())
                .hasSize(1462)
                .startsWith("古い港を建て直しへ\n町は今年、")
                .endsWith("結果を公表すると約束した。");
    }

    @Property(seed = "11", tries = 1000, edgeCases = EdgeCasesMode.NONE)
    void cuttingChangesNothingOnAnyPage(@ForAll("pages") String html) {
        Page whole = Extractor.automatic().read(html);

        assertThat(Extractor.automatic().extract(html)).isEqualTo(whole);
        Statistics.collect(ArticleCutter.cut(html).flatMap(Extractor::readCut).isPresent());
        Statistics.coverage(coverage -> {
            coverage.check(true).percentage(cut -> cut > 15);
            coverage.check(false).percentage(notCut -> notCut > 20);
        });
    }

    /** A sole article with random markup before it, in it and after it. */
    @Provide
    Arbitrary<String> pages() {
        Arbitrary<String> markup = markup(3);
        return Combinators.combine(
                        markup, markup, markup, markup, Arbitraries.integers().between(5, 25))
                .as((head, before, inside, after, sentences) ->
                        "<!DOCTYPE html><html><head>" + head + "</head><body><div>"
                                + before + "<article><h1>橋を直す</h1><p>" + SENTENCE.repeat(sentences) + "</p>" + inside
                                + "</article>" + after + "</div>" + DATE + "</body></html>");
    }

    private static Arbitrary<String> markup(int depth) {
        Arbitrary<String> leaf = Arbitraries.frequencyOf(
                Tuple.of(20, Arbitraries.of(WHOLE_PIECES)), Tuple.of(1, Arbitraries.of(BROKEN_PIECES)));
        Arbitrary<String> piece = depth == 0
                ? leaf
                : Arbitraries.oneOf(
                        leaf,
                        Combinators.combine(Arbitraries.of(TAGS), markup(depth - 1))
                                .as((tag, content) -> "<%s>%s</%s>".formatted(tag, content, tag.split(" ", -1)[0])));
        return piece.list().ofMaxSize(3).map(pieces -> String.join("", pieces));
    }

    @ParameterizedTest
    @CsvSource({"pages, 20", "pages-2, 4"})
    void cuttingChangesNothingOnRealPages(String folder, int fewestCut) throws IOException {
        int cut = 0;
        try (Stream<Path> pages = Files.list(SharedData.path(folder + "/html"))) {
            for (Path page : pages.toList()) {
                String html = Decoding.text(Files.readAllBytes(page));
                cut += ArticleCutter.cut(html).flatMap(Extractor::readCut).isPresent() ? 1 : 0;
                assertThat(Extractor.automatic().read(html))
                        .as("%s", page.getFileName())
                        .isEqualTo(Extractor.automatic().extract(html))
                        .isEqualTo(Extractor.automatic()
                                .extract(Files.readAllBytes(page), text -> true)
                                .orElseThrow());
            }
        }
        assertThat(cut).isGreaterThanOrEqualTo(fewestCut);
    }
}
