package hindo.study;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.WordRow;
import hindo.study.testing.Lists;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordIndexTest {
    private static List<Integer> ranks(WordIndex index, String text) {
        return Lists.RULE.tokens(text).stream()
                .flatMap(token -> index.find(token.form()).stream())
                .map(WordRow::rank)
                .toList();
    }

    @Test
    void findsASpellingThatTheRunNeverSaw() {
        assertThat(ranks(Lists.of("子ども こども", "わかる わかる verb"), "子供には分からない。こどもにも解る。"))
                .containsExactly(1, 2, 1, 2);
    }

    @Test
    void doesNotTakeAHomophoneForTheWord() {
        assertThat(ranks(Lists.of("橋 はし", "箸 はし"), "箸を机の端に置く。")).containsExactly(2);
    }

    @Test
    void tellsApartWordsThatAreSpelledAndReadAlike() {
        assertThat(ranks(Lists.of("ある;有る ある verb", "或る;ある ある adnominal"), "ある日、本があった。"))
                .containsExactly(2, 1);
    }
}
