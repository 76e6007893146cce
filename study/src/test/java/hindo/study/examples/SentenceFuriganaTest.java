package hindo.study.examples;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.study.testing.Lists;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceFuriganaTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            猫が魚を食べた。             | 猫ねこ 魚さかな 食た
            本を見て取り扱った。         | 本ほん 見み 取と 扱あつか
            兄は来たが、姉は来ない。     | 兄あに 来き 姉あね 来こ
            春が来る。                   | 春はる 来く
            駅まで歩ける。               | 駅えき 歩ある
            事故に対して謝った。         | 事故じこ 対たい 謝あやま
            事故に対し謝るかも知れません。 | 事故じこ 対たい 謝あやま 知し
            5本と3本を25日に買う。       | 本ほん 日にち 買か
            放送はたまたま行った。       | 放送ほうそう
            興味深い話は奥が深い。       | 興味深きょうみぶか 話はなし 奥おく 深ふか
            映画好きの兄は猫が好きだ。   | 映画えいが 兄あに 猫ねこ 好す
            ユーザーの方が圧倒的に多い。 | 圧倒的あっとうてき 多おお
            電池内蔵型ケースを買う。     | 電池でんち 内蔵ないぞう 買か
            駅から輪行する。             | 駅えき
            里奈さんは京都に住む。       | 京都きょうと 住す
            船は椹野川河口に着いた。     | 船ふね 着つ
            10日に電池切れになった。     | 電池でんち
            """)
    void givesEachKanjiItsReadingOrNone(String sentence, String readings) {
        assertThat(new SentenceFurigana(Sentences.GLOSSARY)
                        .of(sentence, Lists.RULE.tokens(sentence)).stream()
                                .map(ruby -> ruby.base(sentence) + ruby.reading())
                                .collect(Collectors.joining(" ")))
                .isEqualTo(readings);
    }
}
