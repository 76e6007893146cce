package hindo.study.yomitan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadwordTest {
    @ParameterizedTest
    @CsvSource({
        "政府, せいふ, せいふ",
        "取り扱い, とりあつかい, とりあつかい",
        "𠮟る, しかる, しかる",
        "テレビ局, てれびきょく, テレビきょく",
        "消しゴム, けしごむ, けしゴム",
        "南アフリカ共和国, みなみあふりかきょうわこく, みなみアフリカきょうわこく",
        "アメリカ人, あめりかじん, アメリカじん",
        "サボる, さぼる, サボる",
        "コンピューター, こんぴゅーた, コンピューター",
        "ねこ, ねこ, ねこ",
        "ヶ月, かげつ, かげつ",
        "カ国, かこく, かこく",
        "霞ケ関, かすみがせき, かすみがせき",
        "序ノ口, じょのくち, じょのくち",
        "Ｔシャツ, てぃーしゃつ, ティーシャツ",
        "AB型, えーびーがた, エービーがた",
        "拉麺, らーめん, ラーメン",
        "広東省, かんとんしょう, カントンしょう",
        "仁川, にがわ, にがわ",
        "レーザー光, れーざこう, れーざこう",
        "有る(2), ある, ある"
    })
    void writesTheReadingAsJmdictDoes(String term, String hiragana, String reading) {
        assertThat(Headword.of(term, hiragana)).isEqualTo(new Headword(term, reading));
    }
}
