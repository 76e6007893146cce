package hindo.study.compare;

import static hindo.core.words.PartOfSpeech.ADNOMINAL;
import static hindo.core.words.PartOfSpeech.VERB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hindo.core.task.Versions;
import hindo.core.words.SplitMode;
import hindo.run.folder.EarlierList;
import hindo.run.folder.Run;
import hindo.run.folder.WordRow;
import hindo.study.compare.Comparison.Keyword;
import hindo.study.testing.Lists;
import hindo.study.testing.MadeUpRun;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private final MadeUpRun first = new MadeUpRun().size(10_000);
    private final MadeUpRun second = new MadeUpRun().size(20_000);

    @Test
    void givesEachRunItsWordsStrongestFirst() {
        first.noun("日=300", "ひ").noun("選手=100", "せんしゅ").noun("優勝=90", "ゆうしょう").noun("政府=2", "せいふ");
        second.noun("日=600", "ひ").noun("政府=80", "せいふ").noun("選手=50", "せんしゅ");

        Comparison comparison = compare(0);

        assertThat(pairs(comparison.first().keywords())).containsExactly("優勝 -", "選手 選手");
        assertThat(pairs(comparison.second().keywords())).containsExactly("政府 政府");
        assertThat(comparison.first().keywords().get(1).keyness().logLikelihood())
                .isCloseTo(100 * Math.log(2), within(1e-9));
    }

    @Test
    void leavesOutWeakEvidence() {
        first.noun("選手=100", "せんしゅ").noun("猫=1", "ねこ");

        assertThat(pairs(compare(3.84).first().keywords())).containsExactly("選手 -");
    }

    @Test
    void matchesAWordWhoseCommonestSpellingDiffers() {
        first.noun("子ども=40;子供=10", "こども");
        second.noun("子供=90;子ども=10", "こども");

        assertThat(compare(0).first().keywords()).isEmpty();
        assertThat(compare(0).second().keywords()).isEmpty();
    }

    @Test
    void matchesSpellingsThatOnlyTheDictionaryConnects() {
        first.noun("子ども=50", "こども").word("わかる=30", "わかる", VERB);
        second.noun("子供=9", "こども").word("分かる=8", "わかる", VERB);

        assertThat(pairs(compare(0).first().keywords())).containsExactly("子ども 子供", "わかる 分かる");
    }

    @Test
    void keepsHomophonesApartEvenWhenBothAreSometimesInKana() {
        first.noun("橋=50;はし=1", "はし").noun("機関=30", "きかん");
        second.noun("箸=9;はし=1", "はし").noun("期間=8", "きかん");

        assertThat(pairs(compare(0).first().keywords())).containsExactly("橋 -", "機関 -");
    }

    @Test
    void keepsTheReadingsOfOneSpellingApart() {
        first.noun("方=50", "ほう");
        second.noun("方=9", "かた");

        assertThat(pairs(compare(0).first().keywords())).containsExactly("方 -");
    }

    @Test
    void tellsWordsInTheSameKanaApartByTheirPartOfSpeech() {
        first.word("ある=90", "ある", VERB).word("或る=1;ある=40", "ある", ADNOMINAL);
        second.word("ある=9", "ある", ADNOMINAL).word("有る=1;ある=2", "ある", VERB);

        assertThat(pairs(compare(0).first().keywords())).containsExactly("ある 有る", "或る ある");
    }

    @Test
    void neverCountsOneRowAgainstTwo() {
        first.word("着く=80;つく=1", "つく", VERB).word("つく=60", "つく", VERB);
        second.word("つく=9", "つく", VERB);

        assertThat(pairs(compare(0).first().keywords())).containsExactly("着く -", "つく つく");
    }

    @Test
    void namesEachWayInWhichRunsWereCutDifferently() {
        second.cutBy(SplitMode.C, new Versions("2", "SudachiDict other", "1"));

        assertThat(Comparison.mismatches(first.build().manifest(), first.build().manifest()))
                .isEmpty();
        assertThat(Comparison.mismatches(
                        first.build().manifest(), second.build().manifest()))
                .containsExactly(
                        "split mode B against C",
                        "word rule version 1 against 2",
                        "dictionary SudachiDict test against SudachiDict other");
    }

    private Comparison compare(double threshold) {
        return Comparison.of(identified(first.build()), identified(second.build()), new Comparison.Least(threshold, 1));
    }

    private static Run identified(Run run) {
        return new Run(run.manifest(), EarlierList.identify(run.words(), Lists.RULE), run.parts(), run.skips());
    }

    private static List<String> pairs(List<Keyword> keywords) {
        return keywords.stream()
                .map(keyword -> keyword.row().word() + " "
                        + keyword.otherRow().map(WordRow::word).orElse("-"))
                .toList();
    }
}
