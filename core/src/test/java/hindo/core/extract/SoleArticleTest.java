package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.read.Decoding;
import hindo.core.testing.SharedData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoleArticleTest {
    private static final String MENU = "<nav>" + "<a href=/x>ほかのニュース</a>".repeat(200) + "</nav>";
    private static final String DATE =
            "<script type='application/ld+json'>{\"@type\":\"NewsArticle\",\"datePublished\":\"2024-03-15\"}</script>";
    private static final String SENTENCE = "市は十五日、古くなった橋を来年の春までに直すと発表した。";
    private static final String ARTICLE = "<article><h1>橋を直す</h1><p>" + SENTENCE.repeat(20) + "</article>";

    @Test
    void keepsTheDateThatStandsOutsideTheArticle() {
        String html = "<title>橋を直す</title><body>" + MENU + "<article><h1>橋を直す</h1><p>" + SENTENCE.repeat(20)
                + "</article>" + DATE;
        assertThat(SoleArticle.cut(html).orElseThrow()).doesNotContain("<nav>");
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
    void bytesAreCutAsTheirTextIs(String encoding) {
        String html = "<title>橋を直す</title><style>p{font-family:游明朝,実}</style><body>" + MENU + ARTICLE + DATE;
        byte[] bytes = html.getBytes(Charset.forName(encoding));

        assertThat(SoleArticle.cut(bytes).isPresent()).isEqualTo(!encoding.equals("UTF-16"));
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

        assertThat(SoleArticle.cut(html).orElseThrow()).doesNotContain("<nav>");
        assertThat(Extractor.automatic().extract(html).canonicalUrl()).isEqualTo("https://news.example/1");
    }

    @Test
    void cuttingChangesNothingOnRealPages() throws IOException {
        int cut = 0;
        try (Stream<Path> pages = Files.list(SharedData.path("pages/html"))) {
            for (Path page : pages.toList()) {
                String html = Decoding.text(Files.readAllBytes(page));
                cut += SoleArticle.cut(html).isPresent() ? 1 : 0;
                // In capitals the tag means the same to the parser, and is not cut out.
                assertThat(Extractor.automatic().extract(html))
                        .as("%s", page.getFileName())
                        .isEqualTo(Extractor.automatic()
                                .extract(Files.readAllBytes(page), text -> true)
                                .orElseThrow())
                        .isEqualTo(Extractor.automatic().extract(html.replace("<article", "<ARTICLE")));
            }
        }
        assertThat(cut).isGreaterThan(15);
    }
}
