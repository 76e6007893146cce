package hindo.study.anki;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.words.PartOfSpeech;
import hindo.study.NoteKey;
import hindo.study.Ruby;
import hindo.study.examples.Example;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Meaning;
import hindo.study.testing.Lists;
import java.util.List;
import java.util.Optional;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoteTest {
    private static final NoteKey IDENTITY = new NoteKey("猫", "ねこ");
    private static final Meaning NO_MEANING = new Meaning(PartOfSpeech.NOUN, List.of(), List.of(), "");

    private static Note note(String row, Meaning meaning) {
        return new Note(Lists.of(row).rows().get(0), "", meaning, Optional.empty(), IDENTITY);
    }

    private static List<String> fields(String row, List<String> senses, String sentence, Origin origin) {
        return new Note(
                        Lists.of(row).rows().get(0),
                        "猫[ねこ]",
                        new Meaning(PartOfSpeech.NOUN, senses, List.of(), ""),
                        Optional.of(new Example(sentence, 0, 1, List.of(), origin)),
                        IDENTITY)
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
                        "<div class=\"pos\">noun</div> <ol><li>cat</li> <li>geisha</li></ol>",
                        "<b>猫</b>が鳴いた。",
                        "<a href=\"https://a.example/?p=1&amp;q=2\">https://a.example/?p=1&amp;q=2</a>",
                        "1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<img src=x>&amp;", "[sound:a.mp3]", "{{c1::Word}}", "[latex]x[/latex][$]x[/$]", "漢字[かんじ]"})
    void textStaysText(String text) {
        List<String> fields = fields("猫 ねこ", List.of(text), "猫" + text, new Origin("", text, text));

        for (String field : fields.subList(2, 5)) {
            assertThat(field.replaceAll("</?(b|ol|li|div)( class=\"pos\")?>", ""))
                    .doesNotContain("<", "[", "{");
            assertThat(Jsoup.parse(field).text()).contains(text);
        }
    }

    @Test
    void hidesMathFromMathJaxAndTheSeparatorFromAnki() {
        assertThat(Jsoup.parse(Html.escape("\\(x\\)\u001f.")).text()).isEqualTo("\\\u2060(x\\\u2060) .");
    }

    @Test
    void showsTheOtherSensesInSmallTypeBeneathTheLikeliest() {
        Meaning meaning = new Meaning(
                PartOfSpeech.NOUN, List.of("cat"), List.of("geisha", "barrow"), "猫舌: a dislike of hot food");

        assertThat(note("猫 ねこ", meaning).fields().get(2))
                .endsWith("<ol><li>cat</li></ol> <div class=\"phrase\">猫舌: a dislike of hot food</div> <small>"
                        + "<ol start=\"2\"><li>geisha</li> <li>barrow</li></ol></small>");
    }

    @Test
    void writesTheSentenceInAnkisFuriganaForm() {
        List<Ruby> furigana = List.of(new Ruby(0, 1, "ねこ"), new Ruby(2, 3, "さかな"), new Ruby(4, 5, "た"));
        Example example = new Example("猫が魚を食べた。", 4, 7, furigana, new Origin("", "", ""));

        assertThat(new Note(Lists.of("食べる たべる verb").rows().get(0), "", NO_MEANING, Optional.of(example), IDENTITY)
                        .fields())
                .contains("猫[ねこ]が 魚[さかな]を<b>食[た]べた</b>。");
    }

    @ParameterizedTest
    @CsvSource({"サイト さいと, サイト", "スティール すちーる, スティール", "テレビ局 てれびきょく, テレビきょく", "食べる たべる, たべる", "〜目 め, め"})
    void neverSpellsKatakanaOutInHiragana(String row, String reading) {
        assertThat(note(row, NO_MEANING).fields().get(1)).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource({
        "食べる たべる verb, hindo::pos::verb hindo::rank::00001-01000",
        "サイト さいと, hindo::pos::noun hindo::rank::00001-01000 hindo::loanword",
        "ケガ;怪我 けが, hindo::pos::noun hindo::rank::00001-01000",
        "タイ たい place, hindo::pos::noun hindo::rank::00001-01000 hindo::place"
    })
    void isTagged(String row, String tags) {
        assertThat(String.join(" ", note(row, NO_MEANING).tags())).isEqualTo(tags);
    }

    @Test
    void linksOnlyToTheWeb() {
        assertThat(source("javascript:alert(1)//https://a.example"))
                .isEqualTo("猫の話 (javascript:alert(1)//https://a.example)");
        assertThat(source("")).isEqualTo("猫の話 (news.jsonl)");
    }

    @Test
    void aSourceHoldsNoEmailAddress() {
        assertThat(source("https://a.example/1?page=2&mail=reader%40b.example"))
                .contains("https://a.example/1?page=2")
                .doesNotContain("reader");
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
                .isEqualTo("<div class=\"pos\">place name</div>");
    }
}
