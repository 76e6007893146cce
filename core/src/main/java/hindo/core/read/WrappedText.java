package hindo.core.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Joins prose that was wrapped at a fixed width, which cuts words such as 発表 in two. Verse and lists are left alone:
 * their lines are short or uneven, or hold no sentence's end. Widths are in columns, two to a kanji.
 */
final class WrappedText {
    private static final int WIDEST = 200;

    /** Verse in lines of 7 and 5 syllables is even too, so a narrower line must show a full stop to count as prose. */
    private static final int NARROWEST = 30;

    /** Wrapping moves a character or two so that no line starts with punctuation. */
    private static final int SLACK = 4;

    private static final Pattern NEW_BLOCK =
            Pattern.compile("　[^　]|\\h*+(?:$|[・●○■□◆◇▼▽※★☆【①-⑳]|[-*+#>] |[（(]?[\\d０-９]{1,2}[.．)）](?![\\d０-９]))");
    private static final Pattern SENTENCE_END = Pattern.compile("[。．｡！？」]");

    private WrappedText() {}

    /** The text with its wrapped lines joined, or the same text if it is not wrapped. */
    static String join(String text) {
        // Editors and mailers count columns, and scripts count characters.
        List<ToIntFunction<String>> measures =
                List.of(WrappedText::columns, line -> 2 * line.codePointCount(0, line.length()));
        for (ToIntFunction<String> measure : measures) {
            int width = width(text, measure);
            if (width > 0) {
                return join(text, measure, width);
            }
        }
        return text;
    }

    private static String join(String text, ToIntFunction<String> measure, int width) {
        StringBuilder joined = new StringBuilder(text.length());
        List<String> paragraph = new ArrayList<>();
        text.lines().map(String::stripTrailing).forEach(line -> {
            if (NEW_BLOCK.matcher(line).lookingAt()) {
                flush(paragraph, joined);
            }
            paragraph.add(line);
            if (Math.abs(measure.applyAsInt(line) - width) > SLACK || line.endsWith("。") || line.endsWith("」")) {
                flush(paragraph, joined);
            }
        });
        flush(paragraph, joined);
        return joined.toString();
    }

    private static void flush(List<String> paragraph, StringBuilder joined) {
        boolean prose = paragraph.stream().anyMatch(SENTENCE_END.asPredicate());
        for (int i = 0; i < paragraph.size(); i++) {
            String line = paragraph.get(i);
            joined.append(prose && i > 0 ? line.stripLeading() : line);
            if (!prose || i == paragraph.size() - 1) {
                joined.append('\n');
            } else if (line.charAt(line.length() - 1) < 0x80
                    && paragraph.get(i + 1).charAt(0) < 0x80) {
                joined.append(' ');
            }
        }
        paragraph.clear();
    }

    /** The width at which most long lines break off after a letter and which few lines pass, or 0 if there is none. */
    private static int width(String text, ToIntFunction<String> measure) {
        int[] all = new int[WIDEST + 1];
        int[] brokenOff = new int[WIDEST + 1];
        text.lines().map(String::stripTrailing).filter(line -> !line.isEmpty()).forEach(line -> {
            int width = Math.min(WIDEST, measure.applyAsInt(line));
            char last = line.charAt(line.length() - 1);
            all[width] += line.contains("://") ? 0 : 1;
            if (last >= 'ぁ'
                    && Character.isLetter(last)
                    && (width >= NARROWEST || (width >= 20 && line.contains("。")))) {
                brokenOff[width]++;
            }
        });
        // Half-width letters leave a line one column short.
        int best = 1;
        for (int width = 2; width < WIDEST; width++) {
            best = sum(brokenOff, width - 1, width) >= sum(brokenOff, best - 1, best) ? width : best;
        }
        int full = sum(brokenOff, best - 1, best);
        boolean wrapped = full >= 2
                && full * 2 > sum(brokenOff, best * 3 / 4, WIDEST)
                && full > 4 * sum(all, best + SLACK + 1, WIDEST);
        return !wrapped ? 0 : brokenOff[best] > 0 ? best : best - 1;
    }

    private static int sum(int[] counts, int first, int last) {
        return IntStream.rangeClosed(first, last).map(width -> counts[width]).sum();
    }

    private static int columns(String line) {
        return line.codePoints()
                .map(c -> c < 0x100 || (c >= '｡' && c <= 'ﾟ') ? 1 : 2)
                .sum();
    }
}
