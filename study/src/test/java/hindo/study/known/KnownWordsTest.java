package hindo.study.known;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownWordsTest {
    private final WordIndex list = Lists.of(
            "食べる たべる verb",
            "箸 はし",
            "橋 はし",
            "子ども こども",
            "方 ほう",
            "方 かた",
            "肩 かた",
            "取り扱い とりあつかい",
            "パン ぱん",
            "勉強 べんきょう",
            "学校 がっこう",
            "歯 は",
            "単語 たんご",
            "名詞 めいし",
            "猫 ねこ",
            "する する verb");

    @TempDir
    Path folder;

    private KnownWords read(byte[] content) throws IOException {
        return KnownWords.read(List.of(Files.write(folder.resolve("known.txt"), content)), list, message -> {});
    }

    private List<String> known(byte[] content) throws IOException {
        return list.rows().stream()
                .filter(read(content)::has)
                .map(WordRow::word)
                .toList();
    }

    private List<String> known(String content) throws IOException {
        return known(content.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "食べる\n橋\n子ども\n",
                "\uFEFF  食べる　\r\n\r\n橋\r\n子ども",
                "食べる、橋、子ども",
                "食べる, 橋; 子ども",
                "食べる 橋　子ども",
                "# 単語\n1. 食べる\n2) 橋\n・子ども\n",
                "食べる\tたべる\n橋\tはし\n子ども\tこども\n",
                "たべる 食べる\nはし 橋\nこども 子ども\n",
                "食べる（たべる）\n橋【はし】\n子ども (こども) - child\n",
                "My words\n単語,読み,意味,品詞\n\"食べる\",たべる,to eat,動詞\n橋,はし,bridge,名詞\n子ども,こども,child,名詞\n",
                "to eat;食べる\nbridge;橋\nchild;子ども\n",
                "食べる\t猫はパンを食べる。\n橋\t学校、橋、猫。\n子ども\t\n",
            })
    void readsAListInAnyLayout(String content) throws IOException {
        assertThat(known(content)).containsExactly("食べる", "橋", "子ども");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shift_JIS", "EUC-JP", "UTF-16"})
    void readsAListInAnyEncoding(String charset) throws IOException {
        assertThat(known("食べる たべる\n学校 がっこう\n子ども こども\n".getBytes(charset))).containsExactly("食べる", "子ども", "学校");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
                        + "a#1\t単語\t勉強\t<b>食[た]べる</b>[sound:猫.mp3]\t\"to eat\n猫\"\t名詞\n"
                        + "\"b\"\"2\"\t単語\t勉強\t取[と]り&nbsp;扱[あつか]い\t学校\t\n",
                "My deck\n\n#separator:Semicolon\n#html:true\nto eat;<ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる<br>パン\n"
                        + "handling;\"<span style=\"\"color: red;\"\">取り扱い</span>\"\n",
                "#separator:tab\n#html:true\n猫がパンを<b>食べた</b>。\tThe cat ate.\n学校の{{c1::取り扱い::hint}}だ。\t\n",
                "#separator:tab\n#html:false\n猫がパンを食べる。\t食べる\tたべる\n取り扱い\t取[と]り 扱[あつか]い\n",
                "<div>食[た]べる</div>\tto eat\t猫\n取[と]り 扱[あつか]い\thandling\t学校\n",
            })
    void takesOnlyTheWordOfEachAnkiNote(String export) throws IOException {
        assertThat(known(export)).containsExactly("食べる", "取り扱い");
    }

    @ParameterizedTest
    @CsvSource({"子供,子ども", "こども,子ども", "ﾊﾟﾝ,パン", "取扱い,取り扱い", "食べます,食べる", "勉強する,勉強", "勉強(する),勉強", "がっこう,学校"})
    void knowsAWordInAnySpelling(String written, String word) throws IOException {
        assertThat(known(written)).containsExactly(word);
    }

    @ParameterizedTest
    @ValueSource(strings = {"方[かた]", "方,かた", "方（カタ）"})
    void aReadingPicksOneOfTwoWords(String written) throws IOException {
        assertThat(list.rows().stream().filter(read(written.getBytes(UTF_8))::has))
                .extracting(WordRow::rank)
                .containsExactly(6);
    }

    @Test
    void kanaThatAreNoReadingAreAWordOfTheirOwn() throws IOException {
        assertThat(known("橋、ねこ")).containsExactly("橋", "猫");
    }

    @Test
    void aParticleIsNotItsHomophone() throws IOException {
        assertThat(known("は\n猫")).containsExactly("猫");
    }

    @Test
    void knowsAWordOfATextThatTheListLacks() throws IOException {
        KnownWords known = read("りんご".getBytes(UTF_8));

        assertThat(Lists.RULE.tokens("林檎と葡萄").stream().map(token -> known.has(token.form())))
                .containsExactly(true, false, false);
    }

    @Test
    void anEmptyFileKnowsNothing() throws IOException {
        assertThat(known("\n")).isEmpty();
    }

    @Test
    void refusesAFileThatDoesNotDecode() {
        assertThatThrownBy(() -> known(new byte[] {(byte) 0xFF, (byte) 0x80, (byte) 0xFF, '\n'}))
                .hasMessageContaining("Save it as UTF-8");
    }

    @Test
    void refusesWhatIsNoListOfJapanese() {
        assertThatThrownBy(() -> known("taberu\nhashi"))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageEndingWith("known.txt has no Japanese words in it");
        assertThatThrownBy(() -> known("猫\0\0\0\1")).hasMessageContaining("Notes in Plain Text");
    }
}
