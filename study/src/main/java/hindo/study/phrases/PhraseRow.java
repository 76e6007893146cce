package hindo.study.phrases;

import hindo.core.CodePointOrder;
import java.util.Comparator;
import java.util.List;

/**
 * A phrase or an n-gram with its count.
 *
 * @param spellings those that the corpus has, the commonest first
 * @param reading in the glossary's own kana; empty for an n-gram
 */
public record PhraseRow(List<String> spellings, String reading, long count, long articles) {
    static final Comparator<PhraseRow> COMMONEST_FIRST = Comparator.comparingLong(PhraseRow::count)
            .reversed()
            .thenComparing(PhraseRow::text, CodePointOrder::compare)
            .thenComparing(PhraseRow::reading, CodePointOrder::compare);

    public String text() {
        return spellings.get(0);
    }
}
