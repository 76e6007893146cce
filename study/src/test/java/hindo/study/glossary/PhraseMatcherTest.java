package hindo.study.glossary;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhraseMatcherTest {
    private static WordRule rule;
    private static PhraseMatcher matcher;

    @BeforeAll
    static void open() throws IOException {
        rule = WordRule.open(WordSettings.defaults());
        matcher = new PhraseMatcher(Glossary.read(DefaultGlossary.DEBIAN_EDICT));
    }

    @AfterAll
    static void close() {
        rule.close();
    }

    @ParameterizedTest
    @CsvSource({
        "市長は記者会見で、早めに手を打つと話した。, 記者会見 手を打つ",
        "値段が気になっていた。, 気になる",
        "緊急事態宣言が出た。, 緊急事態宣言",
        "車に気をつけている。, 気をつける",
        "泳ぐことができない。, ことができる",
        "余裕のある人は少ない。, ''",
        "ある人が言った。, ある人",
        "手を、打った。, ''",
        "3月末に3名様が来た。, ''",
        "お店の高さは安定した。, ''",
        "会議に行ってきました。, 行ってくる"
    })
    void findsTheLongestPhrasesAndNotTheirLookAlikes(String sentence, String phrases) {
        assertThat(matcher.find(rule.analyse(sentence).get(0).forms()).stream()
                        .map(PhraseMatcher.Match::text)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(phrases);
    }
}
