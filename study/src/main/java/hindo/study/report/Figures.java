package hindo.study.report;

import java.util.Locale;

/** Numbers as the report's prose gives them. {@code page.js} writes them the same way. */
final class Figures {
    private Figures() {}

    static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** A number with its noun: {@code 1 site}, {@code 2,000 sites}. */
    static String counted(long number, String noun) {
        return whole(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A percentage to one decimal, but never rounded to all or to nothing. */
    static String percent(long part, long whole) {
        return percent(part, whole, Math.round(part * 1000.0 / whole));
    }

    /** The same rounded down, so that a coverage of 79.96% is not said to have reached 80%. */
    static String percentReached(long part, long whole) {
        return percent(part, whole, part * 1000 / Math.max(1, whole));
    }

    private static String percent(long part, long whole, long perMille) {
        if (part == 0 || part == whole) {
            return part == 0 ? "0%" : "100%";
        }
        long tenths = Math.min(perMille, 999);
        return tenths == 0 ? "<0.1%" : tenths / 10 + "." + tenths % 10 + "%";
    }
}
