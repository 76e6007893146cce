package hindo.study.examples;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.study.WordIndex;
import hindo.study.examples.Example.Origin;
import hindo.study.known.KnownWords;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleChoiceTest {
    private static List<String> examples(WordIndex list, List<Path> known, String body) {
        ExampleChoice choice = new ExampleChoice(list.rows(), list, KnownWords.read(known, list, message -> {}));
        choice.consider(body, new Origin("", "", "test"));
        return choice.examples().stream()
                .map(found -> found.map(example -> new StringBuilder(example.sentence())
                                .insert(example.end(), '>')
                                .insert(example.begin(), '<')
                                .toString())
                        .orElse(""))
                .toList();
    }

    private static List<String> examples(String body, String... rows) {
        return examples(Lists.of(rows), List.of(), body);
    }

    @Test
    void prefersASentenceWhoseOtherWordsComeEarlier() {
        String body = "猿が魚を食べた。猫が魚を食べた。";

        assertThat(examples(body, "食べる たべる verb", "猫 ねこ", "魚 さかな", "猿 さる").get(2))
                .isEqualTo("猫が<魚>を食べた。");
        assertThat(examples(body, "食べる たべる verb", "猿 さる", "魚 さかな", "猫 ねこ").get(2))
                .startsWith("猿");
    }

    @Test
    void countsKnownWordsAsEarlier(@TempDir Path folder) throws IOException {
        Path known = Files.writeString(folder.resolve("known.txt"), "猫");

        assertThat(examples(Lists.of("魚 さかな"), List.of(known), "猿が魚を食べた。猫が魚を食べた。"))
                .containsExactly("猫が<魚>を食べた。");
    }

    @Test
    void marksAVerbWithItsEndings() {
        assertThat(examples("猫は魚を食べられなかったらしい。", "食べる たべる verb")).containsExactly("猫は魚を<食べられなかった>らしい。");
    }

    @Test
    void neverShowsAnotherWordOfTheSameSpelling() {
        assertThat(examples("右の方に曲がった。", "方 かた", "方 ほう")).containsExactly("", "右の<方>に曲がった。");
    }

    @Test
    void prefersTheSpellingOnTheCard() {
        assertThat(examples("ネコが魚を食べた。猫が魚を食べた。", "猫;ネコ ねこ")).containsExactly("<猫>が魚を食べた。");
    }

    @Test
    void prefersANounThatStandsFree() {
        assertThat(examples("兄は大学病院に行った。兄は大学と病院に行った。", "大学 だいがく")).containsExactly("兄は<大学>と病院に行った。");
    }

    @Test
    void givesTwoCardsDifferentSentencesWhereItCan() {
        assertThat(examples("猫が魚を食べた。猫は魚を食べる。", "猫 ねこ", "魚 さかな")).containsExactly("<猫>が魚を食べた。", "猫は<魚>を食べる。");
    }

    @Test
    void avoidsASitesStockSentence() {
        String stock = IntStream.range(0, 10)
                .mapToObj(number -> "このサイトには" + number + "本の記事があります。")
                .collect(Collectors.joining());

        assertThat(examples(stock + "記者は事故について長い記事を書いた。", "記事 きじ")).containsExactly("記者は事故について長い<記事>を書いた。");
    }
}
