package hindo.study.explain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            20 日 にち はつか
            14 日 にち じゅうよっか
            04 日 にち よっか
            17 日 にち じゅうしちにち
            3 日間 にちかん みっかかん
            4 月 がつ しがつ
            19 時 じ じゅうくじ
            2024 年 ねん にせんにじゅうよねん
            1 本 ほん いっぽん
            3 本 ほん さんぼん
            4 本 ほん よんほん
            3 分 ふん さんぷん
            4 分 ふん よんぷん
            6 回 かい ろっかい
            3 回 かい さんかい
            3 階 かい さんがい
            8 歳 さい はっさい
            600 匹 ひき ろっぴゃっぴき
            2 組 くみ ふたくみ
            1 キロ きろ いちきろ
            10 パーセント ぱーせんと じゅっぱーせんと
            """)
    void readsANumberWithItsCounter(String value, String counter, String reading, String sound) {
        assertThat(Numbers.read(value, counter, reading)).contains(sound);
    }

    @ParameterizedTest
    @CsvSource({
        "0,れい",
        "3300,さんぜんさんびゃく",
        "8800,はっせんはっぴゃく",
        "10000000,いっせんまん",
        "1000000000000,いっちょう",
        "1.5,いってんご",
        "007,''",
        "12345678901234567,''"
    })
    void readsANumberAloneButNoCode(String value, String sound) {
        assertThat(Numbers.read(value).orElse("")).isEqualTo(sound);
    }
}
