package hindo.study.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeynessTest {

    /**
     * The expected values come from Python's {@code decimal} and another form of the statistic: for counts a and b in
     * corpora of c and d tokens, 2(a ln a + b ln b − (a + b) ln(a + b) + (a + b) ln(c + d) − a ln c − b ln d). The
     * first row is 100 ln 2 and log2 4.
     */
    @ParameterizedTest
    @CsvSource({
        "100, 10000, 50, 20000, 69.31472, 2, 1",
        "10, 1000, 20, 1000, 3.39798, -1, -1",
        "12, 5000, 0, 20000, 38.62651, 6.58496, 1",
        "0, 20000, 12, 5000, 38.62651, -6.58496, -1",
        "30, 1000, 60, 2000, 0, 0, 0",
        "4000000000, 90000000000, 3000000000, 80000000000, 49827482.21165, 0.24511, 1",
        "1, 1000000, 0, 1000, 0.00200, -8.96578, 1"
    })
    void agreesWithValuesWorkedOutApart(
            long count, long size, long otherCount, long otherSize, double likelihood, double ratio, int direction) {
        Keyness keyness = new Keyness(count, size, otherCount, otherSize);

        assertThat(keyness.logLikelihood()).isCloseTo(likelihood, within(1e-4));
        assertThat(keyness.logRatio()).isCloseTo(ratio, within(1e-5));
        assertThat(keyness.direction()).isEqualTo(direction);
    }

    /** Half an occurrence in a tiny corpus can outweigh the real ones in a huge one. Such a word is never listed. */
    @Property(seed = "5")
    void anAbsentWordsRatioHasTheRightSignWheneverItIsSignificant(
            @ForAll @LongRange(min = 1, max = 1000) long count,
            @ForAll @LongRange(min = 1000, max = 1_000_000_000) long size,
            @ForAll @LongRange(min = 1, max = 1_000_000) long otherSize) {
        Keyness keyness = new Keyness(count, size, 0, otherSize);

        assertThat(keyness).matches(word -> word.logLikelihood() < 1 || word.logRatio() > 0);
    }
}
