package hindo.study.compare;

import java.math.BigInteger;

/** How differently two corpora use a word, from its count in each and their sizes in tokens. */
public record Keyness(long count, long size, long otherCount, long otherSize) {

    /** Returns 1 if the first corpus uses the word at the higher rate, -1 if the other does, else 0. */
    public int direction() {
        return BigInteger.valueOf(count)
                .multiply(BigInteger.valueOf(otherSize))
                .compareTo(BigInteger.valueOf(otherCount).multiply(BigInteger.valueOf(size)));
    }

    /** The evidence that the rates differ: Rayson and Garside's 2 Σ O ln(O / E), over the word's two counts. */
    public double logLikelihood() {
        double rate = (double) (count + otherCount) / (size + otherSize);
        return Math.max(0, 2 * (term(count, rate * size) + term(otherCount, rate * otherSize)));
    }

    /** The size of the difference: Hardie's log2 of the ratio of the rates, with a count of 0 taken as 0.5. */
    public double logRatio() {
        double ratio = (orHalf(count) / size) / (orHalf(otherCount) / otherSize);
        return StrictMath.log(ratio) / StrictMath.log(2);
    }

    public double perMillion() {
        return count * 1e6 / size;
    }

    public double otherPerMillion() {
        return otherCount * 1e6 / otherSize;
    }

    private static double orHalf(long count) {
        return count == 0 ? 0.5 : (double) count;
    }

    private static double term(long observed, double expected) {
        return observed == 0 ? 0 : observed * StrictMath.log(observed / expected);
    }
}
