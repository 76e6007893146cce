package hindo.study.report;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The coverage curve in words, for the template.
 *
 * @param opening the point that the page first speaks of
 * @param milestones round numbers of words, and what they cover
 * @param goals round shares, and the words that they take
 */
record CoverageFacts(Point opening, List<Point> milestones, List<Point> goals) {
    private static final int[] MILESTONES = {10, 100, 500, 1_000, 2_000, 5_000, 10_000};
    private static final int[] GOALS = {50, 80, 90, 95, 98};
    private static final int SHOWN = GOALS.length;
    private static final int OPENING = 2_000;

    static CoverageFacts of(CoverageCurve curve) {
        int[] sizes =
                IntStream.of(MILESTONES).filter(size -> size < curve.words()).toArray();
        int opening = IntStream.of(sizes).filter(size -> size <= OPENING).max().orElse(curve.words());
        return new CoverageFacts(
                point(curve, opening),
                IntStream.concat(IntStream.of(sizes), IntStream.of(curve.words()))
                        .skip(Math.max(0, sizes.length - SHOWN))
                        .limit(SHOWN)
                        .mapToObj(size -> point(curve, size))
                        .toList(),
                IntStream.of(GOALS)
                        .mapToObj(percent -> new Point(curve.wordsFor(percent), percent + "%"))
                        .toList());
    }

    private static Point point(CoverageCurve curve, int words) {
        return new Point(words, Figures.percent(curve.coveredBy(words), curve.tokens()));
    }

    record Point(int size, String share) {
        String words() {
            return Figures.counted(size, "word");
        }
    }
}
