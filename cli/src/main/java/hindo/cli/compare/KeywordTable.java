package hindo.cli.compare;

import hindo.run.folder.WordRow;
import hindo.study.compare.Comparison;
import hindo.study.compare.Keyness;
import hindo.study.compare.Keyword;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jline.utils.AttributedString;

/** A comparison for people: a table for each run, aligned for a terminal, where a kanji takes two columns. */
final class KeywordTable {
    private static final List<String> HEADER =
            List.of("Word", "Reading", "Here", "per M", "There", "per M", "Likelihood", "Log ratio");
    private static final int TEXT_COLUMNS = 2;

    private KeywordTable() {}

    static String of(Side first, Side second, double threshold) {
        return section(first, second, threshold) + "\n" + section(second, first, threshold) + """

                Here and There are counts, each with its rate per million tokens. Likelihood is the
                log-likelihood. A log ratio of 1 is twice as frequent here, 2 four times, 3 eight times;
                a count of 0 is taken as 0.5 for it. In brackets is the other run's usual spelling.
                """;
    }

    private static String section(Side side, Side other, double threshold) {
        String heading =
                String.format(Locale.ROOT, "More frequent in %s than in %s\n", described(side), described(other));
        if (side.keywords().isEmpty()) {
            return heading + "No word, at a log-likelihood of "
                    + BigDecimal.valueOf(threshold).stripTrailingZeros().toPlainString() + " or more.\n";
        }
        List<List<String>> rows = new ArrayList<>(List.of(HEADER));
        side.keywords().forEach(keyword -> rows.add(cells(keyword)));
        int more = side.found() - side.keywords().size();
        return heading + "\n" + aligned(rows)
                + (more == 0 ? "" : String.format(Locale.ROOT, "and %,d more (--top shows them)\n", more));
    }

    private static String described(Side side) {
        return String.format(
                Locale.ROOT,
                "%s (%,d tokens%s)",
                side.name(),
                Comparison.size(side.manifest()),
                side.manifest().partial() ? ", PARTIAL" : "");
    }

    private static List<String> cells(Keyword keyword) {
        Keyness keyness = keyword.keyness();
        String word = keyword.row().word();
        return List.of(
                keyword.otherRow()
                        .map(WordRow::word)
                        .filter(there -> !there.equals(word))
                        .map(there -> word + " (" + there + ")")
                        .orElse(word),
                keyword.row().reading(),
                String.format(Locale.ROOT, "%,d", keyness.count()),
                String.format(Locale.ROOT, "%,.1f", keyness.perMillion()),
                String.format(Locale.ROOT, "%,d", keyness.otherCount()),
                String.format(Locale.ROOT, "%,.1f", keyness.otherPerMillion()),
                String.format(Locale.ROOT, "%,.2f", keyness.logLikelihood()),
                String.format(Locale.ROOT, "%.2f", keyness.logRatio()));
    }

    private static String aligned(List<List<String>> rows) {
        int[] widths = new int[HEADER.size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - width(cell));
                cells.add(column < TEXT_COLUMNS ? cell + padding : padding + cell);
            }
            table.append(String.join("  ", cells)).append('\n');
        }
        return table.toString();
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
