package hindo.core.words;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.words.sudachi.AwkwardText;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextCleanerTest {
    @ParameterizedTest
    @ValueSource(ints = {0x200B, 0xAD, 0xFEFF, 0xFE0F, 0xE0100, 0xD800, 0xDC00, 0})
    void dropsInvisibleCharacters(int character) {
        assertThat(WordRule.clean("政" + Character.toString(character) + "府")).isEqualTo("政府");
    }

    @ParameterizedTest
    @CsvSource({"⾦融, 金融", "⻑崎の市⺠, 長崎の市民", "神⼾, 神戸", "蔓延（まんえん）を, 蔓延を", "山田太郎(やまだ・たろう)氏, 山田太郎氏", "𠮷（よし）, 𠮷", "猫《ねこ》, 猫"
    })
    void foldsRadicalsAndDropsBracketedReadings(String text, String cleaned) {
        assertThat(WordRule.clean(text)).isEqualTo(cleaned);
    }

    @ParameterizedTest
    @ValueSource(strings = {"選手（カナダ）", "それ（これ）", "猫（とてもかわいらしいもの）", "3月15日。\r\n\t𠮷", "あ）", "）"})
    void keepsRealText(String text) {
        assertThat(WordRule.clean(text)).isEqualTo(text);
    }

    @Property(seed = "1", tries = 2000)
    void cleaningTwiceChangesNothing(@ForAll("awkward") String text) {
        String once = WordRule.clean(text);

        assertThat(WordRule.clean(once)).isEqualTo(once);
    }

    @Provide
    Arbitrary<String> awkward() {
        return AwkwardText.withInvisibles();
    }
}
