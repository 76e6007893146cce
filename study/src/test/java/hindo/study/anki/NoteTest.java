package hindo.study.anki;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.words.WordRule.Headword;
import hindo.study.examples.Example;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Meanings.Meaning;
import hindo.study.testing.Lists;
import java.util.List;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoteTest {
    private static List<String> fields(String row, List<String> senses, String sentence, Origin origin) {
        return new Note(
                        Lists.of(row).rows().get(0),
                        "猫[ねこ]",
                        new Meaning(senses, false),
                        Optional.of(new Example(sentence, 0, 1, origin)),
                        new Headword("猫", "ねこ"))
                .fields();
    }

    private static String source(String url) {
        return fields("猫 ねこ", List.of(), "猫だ。", new Origin(url, "猫の話", "news.jsonl"))
                .get(4);
    }

    @Test
    void hasTheSixFields() {
        assertThat(fields("猫 ねこ", List.of("cat", "geisha"), "猫が鳴いた。", new Origin("https://a.example/?p=1&q=2", "", "")))
                .containsExactly(
                        "猫[ねこ]",
                        "ねこ",
                        "<ol><li>cat</li> <li>geisha</li></ol>",
                        "<b>猫</b>が鳴いた。",
                        "<a href=\"https://a.example/?p=1&amp;q=2\">https://a.example/?p=1&amp;q=2</a>",
                        "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<img src=x>&amp;", "[sound:a.mp3]", "{{c1::Word}}", "[latex]x[/latex][$]x[/$]", "漢字[かんじ]"})
    void textStaysText(String text) {
        List<String> fields = fields("猫 ねこ", List.of(text), "猫" + text, new Origin("", text, text));

        for (String field : fields.subList(2, 5)) {
            assertThat(field.replace("<b>猫</b>", "")).doesNotContain("<", "[", "{");
            assertThat(Jsoup.parse(field).text()).contains(text);
        }
    }

    @Test
    void hidesMathFromMathJaxAndTheSeparatorFromAnki() {
        assertThat(Jsoup.parse(Html.escape("\\(x\\)\u001f.")).text()).isEqualTo("\\\u2060(x\\\u2060) .");
    }

    @Test
    void linksOnlyToTheWeb() {
        assertThat(source("javascript:alert(1)//https://a.example"))
                .isEqualTo("猫の話 (javascript:alert(1)//https://a.example)");
        assertThat(source("")).isEqualTo("猫の話 (news.jsonl)");
    }

    @Test
    void anAddressCannotLeaveItsAttribute() {
        Element link =
                Jsoup.parse(source("https://a.example/\"onclick=\"x[sound:a]")).selectFirst("a");

        assertThat(link.attributesSize()).isOne();
        assertThat(link.attr("href")).isEqualTo("https://a.example/\"onclick=\"x[sound:a]");
    }

    @Test
    void callsAPlaceWithoutAMeaningAPlace() {
        assertThat(fields("帯広 おびひろ place", List.of(), "帯広だ。", new Origin("", "", ""))
                        .get(2))
                .isEqualTo("<i>place name</i>");
    }
}
