package hindo.study.reading;

import hindo.run.folder.WordRow;
import java.util.Comparator;

/**
 * A study word of the articles.
 *
 * @param row its row in the list. A word that the list lacks gets a row of its own, with a rank below zero
 * @param articles how many of the articles have it
 */
record TextWord(WordRow row, boolean known, int articles, int occurrences) {
    /**
     * The word in the most articles comes first. Ties go to the one that occurs more often, then to the better rank.
     */
    static final Comparator<TextWord> MOST_USEFUL_FIRST = Comparator.comparingInt(TextWord::articles)
            .thenComparingInt(TextWord::occurrences)
            .thenComparing(TextWord::isListed)
            .thenComparingInt(word -> -Math.abs(word.row().rank()))
            .reversed();

    boolean isListed() {
        return row.rank() > 0;
    }
}
