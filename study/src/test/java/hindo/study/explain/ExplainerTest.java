package hindo.study.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.SharedData;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.study.Ruby;
import hindo.study.WordIndex;
import hindo.study.explain.Explainer.Explained;
import hindo.study.glossary.Glossary;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sentences are model-written, and the meanings are JMdict's. */
class ExplainerTest {
    private static WordRule rule;
    private static Explainer explainer;

    @BeforeAll
    static void open() throws IOException {
        rule = WordRule.open(WordSettings.defaults());
        explainer = new Explainer(new WordIndex(List.of(), rule), Glossary.read(SharedData.path("study/JMdict_e.gz")));
    }

    @AfterAll
    static void close() {
        rule.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            駅の前では朝から雨が降っている。 | いる | いる | continuing action
            人が来たとき | 来 | 来る | to come (spatially
            元首相の岸田文雄氏は反対した。 | 岸田 | 岸田文雄 | the name of a person
            市長は記者会見で、早めに手を打つと話した。 | 会見 | 記者会見 | press conference
            市長は記者会見で、早めに手を打つと話した。 | 打つ | 手を打つ | measures
            住民は首を長くして待っていた。 | 首 | 首を長くする | look forward
            事故につながりかねないため、見直すべきだ。 | かね | かねない | might well
            事故につながりかねないため、見直すべきだ。 | べき | べし | should
            土砂崩れの恐れがある。 | 恐れ | 恐れがある | in danger of
            土砂崩れの恐れは小さい。 | 恐れ | 恐れ | risk
            そのまま放っておく。 | 放 | 放っておく | to leave alone
            自分なりの方法で勉強を続けている。 | なり | 自分なり | own way
            子供なりに考えた。 | なり | なり | own way
            ニューアルバムが春に出る。 | ニュー | ニュー | new
            地元の新聞が16日に報じた。 | 報 | 報じる | to report
            データのバックアップを毎晩とる。 | バック | バックアップ | backup
            購入時に確かめる。 | 時 | 時 | at the time of
            三時に会う。 | 時 | 三時 | 3
            一定の効果がある。 | 一定 | 一定 | a certain
            違反があったとして処分した。 | として | として | on the grounds
            教師として働く。 | として | として | as (
            走ることを勧める。 | こと | こと | the fact that
            雨はやみそうにない。 | そう | そうにない | unlikely
            苫小牧に住む。 | 苫小牧 | 苫小牧 | the name of a place
            """)
    void theFirstMeaningFitsTheSentence(String sentence, String tapped, String word, String meaning) {
        Gloss first = glossesAt(sentence, tapped).get(0);

        assertThat(first.word()).isEqualTo(word);
        assertThat(first.senses().get(0)).contains(meaning);
    }

    @Test
    void noOrdinarySenseIsLeftOut() {
        assertThat(allSenses("会議で企画が通らなかった。", "通")).contains("to go by", "to be approved");
        assertThat(allSenses("写真をとる。", "とる")).contains("photograph");
        assertThat(allSenses("ポートを開く。", "ポート")).contains("port [computing]");
    }

    @Test
    void aHomophoneShowsOnlyInKanaAndWhereItsConjugationFits() {
        assertThat(allSenses("人が来たとき", "来")).doesNotContain("to reel");
        assertThat(allSenses("猫がいた。", "い")).doesNotContain("to be needed");
        assertThat(allSenses("髪のカットを頼む。", "カット")).doesNotContain("flaring");
    }

    @Test
    void aNameHasItsLikeliestReadingAndTheOthers() {
        assertThat(furigana("元首相の岸田文雄氏は反対した。", List.of())).contains("岸田きしだ", "文雄ふみお");
        assertThat(allSenses("河野太郎氏が来た。", "河野")).contains("may also be read かわの");
    }

    @Test
    void datesAndCountersHaveTheirSound() {
        assertThat(furigana("式典は20日か14日か4日に開かれ、3本の木を植える。", List.of()))
                .contains("20日はつか", "14日じゅうよっか", "4日よっか", "3本さんぼん");
        assertThat(furigana("そのまま放っておく。", List.of())).containsExactly("放ほう");
        assertThat(furigana("1対1で終わり、1人前を頼んだ。", List.of()))
                .contains("対たい")
                .noneMatch(ruby -> ruby.matches(".*(つい|ひとり)"));
    }

    @Test
    void aTextsOwnRubyStandsInPlaceOfOurs() {
        assertThat(furigana("山路を登りながら、こう考えた。", List.of(new Ruby(0, 2, "やまみち"))))
                .containsExactlyInAnyOrder("山路やまみち", "登のぼ", "考かんが");
    }

    @Test
    void everyLetterCanBeTapped() {
        String sentence = "彼はiPhoneを3台も買わされたらしいけど、本当なのかな。";

        assertThat(explain(sentence, List.of()).words().stream()
                        .map(span -> List.of(span.begin(), span.end()))
                        .distinct()
                        .map(ends -> sentence.substring(ends.get(0), ends.get(1)))
                        .collect(Collectors.joining()))
                .isEqualTo(sentence.replaceAll("[、。]", ""));
    }

    private static Explained explain(String sentence, List<Ruby> own) {
        return explainer.explain(rule.analyse(sentence).get(0), own);
    }

    /** What the box has for the first letter of a text, in its order. */
    private static List<Gloss> glossesAt(String sentence, String tapped) {
        int place = sentence.indexOf(tapped);
        Explained explained = explain(sentence, List.of());
        return Stream.concat(explained.phrases().stream(), explained.words().stream())
                .filter(span -> span.begin() <= place && place < span.end())
                .map(Explainer.Span::gloss)
                .toList();
    }

    private static String allSenses(String sentence, String tapped) {
        List<Gloss> glosses = glossesAt(sentence, tapped);
        Gloss word = glosses.get(glosses.size() - 1);
        return word.senses() + " " + word.more();
    }

    private static List<String> furigana(String sentence, List<Ruby> own) {
        Explained explained = explain(sentence, own);
        return Stream.concat(explained.ruby().stream(), explained.neededRuby().stream())
                .map(ruby -> sentence.substring(ruby.begin(), ruby.end()) + ruby.reading())
                .toList();
    }
}
