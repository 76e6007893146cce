package hindo.core.article;

import hindo.core.UnusableInputException;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The months whose articles are wanted. Each end is a month such as {@code 2021-03} and is included, or is the empty
 * string for no limit.
 */
public record Period(String from, String to) {
    public static final Period ALWAYS = new Period("", "");

    private static final Pattern YEAR_AND_MONTH = Pattern.compile("(\\d{4})[-/.年]?(?:(0?[1-9]|1[0-2])月?)?");

    public Period {
        if (!to.isEmpty() && from.compareTo(to) > 0) {
            throw new UnusableInputException("--from %s is after --to %s".formatted(from, to));
        }
    }

    /** Reads the ends as a user types them. A year stands for all its months. */
    public static Period parse(String from, String to) {
        return new Period(month("--from", from, "-01"), month("--to", to, "-12"));
    }

    /** An article with no month lies in no period that has a limit. */
    boolean contains(String month) {
        return equals(ALWAYS)
                || (!month.isEmpty() && month.compareTo(from) >= 0 && (to.isEmpty() || month.compareTo(to) <= 0));
    }

    private static String month(String option, String given, String monthOfYear) {
        if (given.isEmpty()) {
            return "";
        }
        String text = Normalizer.normalize(given, Normalizer.Form.NFKC).strip();
        Matcher parts = YEAR_AND_MONTH.matcher(text);
        if (!parts.matches()) {
            throw new UnusableInputException(
                    "%s takes a month such as 2021-03 or a year, not \"%s\". A run knows no days"
                            .formatted(option, given));
        }
        String month = parts.group(2);
        return parts.group(1) + (month == null ? monthOfYear : (month.length() == 1 ? "-0" : "-") + month);
    }
}
