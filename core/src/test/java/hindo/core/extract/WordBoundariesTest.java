package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordBoundariesTest {
    private static String text(String html) {
        return Extractor.automatic().extract(html).mainText().text();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p><ruby>決<rt>き</rt></ruby>めた</p>",
                "<p><ruby>決<rp>（</rp><rt>き</rt><rp>）</rp></ruby>めた</p>",
                "<p><ruby> <rb>決</rb> <rt>き</ruby>めた</p>",
                "<p><b>決</b><span class=date>め</span><my-mark>た</my-mark></p>",
                "<p>決<!-- -->め<wbr>た</p>",
                "<p>決\n      めた</p>",
                "<p>決\r\nめ\r\n\t<em>た</em></p>",
                "<p>決<span style='DISPLAY: none'>隠し文字</span>め<span class=sr-only>注</span>た</p>",
                "<p>決<script>var 語;</script>め<svg><title>図</title></svg>た</p>"
            })
    void keepsAWordWhole(String html) {
        assertThat(text(html)).isEqualTo("決めた");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<p>東京</p><p>都心</p>",
                "東京<br>都心",
                "東京<hr>都心",
                "<div>東京<div>都心</div></div>",
                "<ul><li>東京<li>都心</ul>",
                "<table><tr><td>東京<td>都心</table>",
                "<pre>東京\n都心</pre>",
                "<p>東京\n\n都心</p>"
            })
    void endsAWordAtABlockOrABreak(String html) {
        assertThat(text(html)).isEqualTo("東京\n都心");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "よく<ruby><rb><img class=gaiji src=g1.png alt=噛></rb><rt>か</rt></ruby>んで食べなさいと、母に<img class=gaiji src=g2.png alt=叱>られた。",
                "よく<img src=1.gif alt=噛 width=16>んで食べなさいと、母に<span><img src=2.svg alt=叱></span>られた。",
                "よく<img alt='※(「口＋齒」、U+565B)'>んで食べなさいと、母に<img src=gaiji/2.jpg alt=叱>られた。"
            })
    void takesAKanjiSetAsAnImageFromItsAlt(String html) {
        assertThat(text("<p>" + html)).isEqualTo("よく噛んで食べなさいと、母に叱られた。");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<img src=cat.JPG alt=猫>",
                "<img src=cat.png width=640 alt=猫>",
                "<img src=new.png alt=新> ",
                "<img src=cat.png alt=白い猫>",
                "<img class=gaiji alt='※(「口＋世」)'>"
            })
    void takesNoTextFromAPicture(String image) {
        assertThat(text("<p>" + image + "うちの子が窓の外を見ている。")).isEqualTo("うちの子が窓の外を見ている。");
    }

    @Test
    void keepsTheSpaceBetweenLatinWords() {
        assertThat(text("<p>New\n York&nbsp;  Timesを読む。")).isEqualTo("New York Timesを読む。");
    }

    @Test
    void keepsLinkedWordsInASentence() {
        assertThat(text("<p><a href=/a>気象庁</a>は<a href=/b>津波注意報</a>を出した。")).isEqualTo("気象庁は津波注意報を出した。");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ア", "🤓"})
    void keepsALongRunOfOneCharacter(String character) {
        String run = character.repeat(12_000) + "政府が発表した。";

        assertThat(text("<p>" + run)).isEqualTo(run);
        assertThat(text("<p>" + run.replace("政府", "<p>政府"))).isEqualTo(run.replace("政府", "\n政府"));
    }

    @Test
    void keepsEveryCopyOfARepeatedSentence() {
        assertThat(text("<p>" + "政府は発表した。".repeat(10_000))).isEqualTo("政府は発表した。".repeat(10_000));
        assertThat(text("<p>政府は発表した。".repeat(10_000)).lines()).hasSize(10_000);
    }
}
