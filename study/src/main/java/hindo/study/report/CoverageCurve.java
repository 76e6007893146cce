package hindo.study.report;

import hindo.run.folder.WordRow;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How many of a corpus's study-word tokens its first words make up, for any number of words up to all of them. */
final class CoverageCurve {
    private static final int[] MILESTONES = {10, 100, 500, 1_000, 2_000, 5_000, 10_000};
    private static final int[] GOALS = {50, 80, 90, 95, 98};
    private static final int SHOWN = GOALS.length;
    private static final int OPENING = 2_000;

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

    /** The point that the page first speaks of. */
    Point opening() {
        return point(roundSizes().filter(size -> size <= OPENING).max().orElse(words()));
    }

    /** Round numbers of words, and what they cover. */
    List<Point> milestones() {
        return IntStream.concat(roundSizes(), IntStream.of(words()))
                .skip(Math.max(0, roundSizes().count() - SHOWN))
                .limit(SHOWN)
                .mapToObj(this::point)
                .toList();
    }

    /** Round shares, and the words that they take. */
    List<Point> goals() {
        return IntStream.of(GOALS)
                .mapToObj(percent -> new Point(wordsFor(percent), percent + "%"))
                .toList();
    }

    private IntStream roundSizes() {
        return IntStream.of(MILESTONES).filter(size -> size < words());
    }

    private Point point(int words) {
        return new Point(words, Figures.percent(coveredBy(words), tokens()));
    }

    record Point(int size, String share) {
        String words() {
            return Figures.counted(size, "word");
        }
    }
}
