package hindo.study.report;

import hindo.run.folder.WordRow;
import java.util.ArrayList;
import java.util.List;

/** How many of a corpus's study-word tokens its first words make up, for any number of words up to all of them. */
final class CoverageCurve {
    private final long[] covered;

    private CoverageCurve(long[] covered) {
        this.covered = covered;
    }

    static CoverageCurve of(List<WordRow> byRank) {
        long[] covered = new long[byRank.size() + 1];
        for (int i = 0; i < byRank.size(); i++) {
            covered[i + 1] = covered[i] + byRank.get(i).count();
        }
        return new CoverageCurve(covered);
    }

    int words() {
        return covered.length - 1;
    }

    long tokens() {
        return covered[words()];
    }

    long coveredBy(int firstWords) {
        return covered[firstWords];
    }

    /** The fewest words that cover this share. */
    int wordsFor(int percent) {
        int words = 0;
        while (covered[words] * 100 < tokens() * percent) {
            words++;
        }
        return words;
    }

    /** Every number of two significant digits (99, 100, 110 ... 1,000, 1,100), then the last word. */
    List<Integer> stops() {
        List<Integer> stops = new ArrayList<>();
        int step = 1;
        for (int words = 1; words < words(); words += step) {
            stops.add(words);
            if (words == step * 100) {
                step *= 10;
            }
        }
        stops.add(words());
        return stops;
    }
}
