package hindo.study.report;

import hindo.run.folder.WordRow;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** How many of a corpus's study-word tokens its first words make up, for any number of words up to all of them. */
final class CoverageCurve {
    private static final int[] MILESTONES = {10, 100, 500, 1_000, 2_000, 5_000, 10_000};
    private static final int[] GOALS = {50, 80, 90, 95, 98};

    /** These shares stand at the top of the page, and are marked on the curve. */
    static final List<Integer> MAIN_GOALS = List.of(80, 90);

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

    /**
     * Every number of two significant digits (99, 100, 110 ... 1,000, 1,100), those that reach a goal, and the last
     * word.
     */
    List<Integer> stops() {
        Set<Integer> stops = new TreeSet<>();
        IntStream.of(GOALS).map(this::wordsFor).forEach(stops::add);
        int step = 1;
        for (int words = 1; words < words(); words += step) {
            stops.add(words);
            if (words == step * 100) {
                step *= 10;
            }
        }
        stops.add(words());
        return List.copyOf(stops);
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
        return IntStream.of(GOALS).mapToObj(this::goal).toList();
    }

    List<Point> mainGoals() {
        return words() == 0 ? List.of() : MAIN_GOALS.stream().map(this::goal).toList();
    }

    private Point goal(int percent) {
        return new Point(wordsFor(percent), percent + "%");
    }

    private IntStream roundSizes() {
        return IntStream.of(MILESTONES).filter(size -> size < words());
    }

    private Point point(int words) {
        return new Point(words, Figures.percentReached(coveredBy(words), tokens()));
    }

    record Point(int rank, String share) {
        String size() {
            return Figures.whole(rank);
        }

        String words() {
            return Figures.counted(rank, "word");
        }
    }
}
