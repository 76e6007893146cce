package hindo.core.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GaijiTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            「てへん＋劣」、第3水準1-84-77|挘
            「口＋齒」、第3水準1-15-26|嚙
            二の字点、1-2-22|〻
            「ノ＋一」、第4水準2-1-1|𠂉
            「魚＋花」、第4水準2-93-44|𩸽
            「口＋七」、U+20B9F、12-3|𠮟
            「木＋花」、135-上-5|
            「木＋花」、12-3|
            """)
    void aNoteWithACodeIsItsCharacter(String note, String character) {
        assertThat(Gaiji.ofNote(note).orElse(null)).isEqualTo(character);
    }
}
