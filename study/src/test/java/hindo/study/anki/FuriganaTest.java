package hindo.study.anki;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FuriganaTest {
    @ParameterizedTest
    @CsvSource({
        "食べる,たべる,食[た]べる",
        "取り扱い,とりあつかい,取[と]り 扱[あつか]い",
        "今日,きょう,今日[きょう]",
        "人々,ひとびと,人々[ひとびと]",
        "お金,おかね,お 金[かね]",
        "言い方,いいかた,言[い]い 方[かた]",
        "テレビ局,てれびきょく,テレビ 局[きょく]",
        "霞ヶ関,かすみがせき,霞ヶ関[かすみがせき]",
        "Tシャツ,てぃーしゃつ,T[てぃー]シャツ",
        "𠮟る,しかる,𠮟[しか]る",
        "〜目,め,〜 目[め]",
        "する,する,する",
        "パ・リーグ,ぱりーぐ,パ・リーグ",
    })
    void putsEachReadingOnItsKanji(String word, String reading, String furigana) {
        assertThat(Furigana.of(word, reading)).isEqualTo(furigana);
    }

    @ParameterizedTest
    @CsvSource({"物の怪,もののけ", "袖ケ浦,そでがうら"})
    void putsAReadingOverTheWholeWordWhereItCannotBeShared(String word, String reading) {
        assertThat(Furigana.of(word, reading)).isEqualTo(word + "[" + reading + "]");
    }
}
