package hindo.cli.study;

import hindo.run.folder.Manifest;
import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.study.compare.Comparison;
import hindo.study.compare.Comparison.Keyword;
import hindo.study.compare.Keyness;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Prints the first {@code mostRows} keywords of each run, for people or for programs. */
record ComparisonTables(Comparison comparison, Path folder, Path otherFolder, int mostRows) {
    private static final String TSV_HEADER = "run\tword\treading\tpos\tlog_likelihood\tlog_ratio"
            + "\tword_1\trank_1\tcount_1\tper_million_1\tword_2\trank_2\tcount_2\tper_million_2\tarticles_1\tarticles_2\n";
    private static final List<String> HEADER =
            List.of("Word", "Reading", "Here", "Articles", "per M", "There", "per M", "Likelihood", "Log ratio");
    private static final int TEXT_COLUMNS = 2;

    /** A table for each run, aligned for a terminal, where a kanji takes two columns. */
    String aligned(double threshold) {
        Side first = new Side(folder, comparison.first());
        Side second = new Side(otherFolder, comparison.second());
        return section(first, second, threshold) + "\n" + section(second, first, threshold) + """

                Here and There are counts, each with its rate per million tokens, and Articles is how many
                have the word here. Likelihood is the log-likelihood. A log ratio of 1 is twice as frequent
                here, 2 four times, 3 eight times; a count of 0 is taken as 0.5 for it.
                In brackets is the other run's usual spelling.
                """;
    }

    private String section(Side side, Side other, double threshold) {
        String heading =
                String.format(Locale.ROOT, "More frequent in %s than in %s\n", described(side), described(other));
        if (side.keywords().isEmpty()) {
            return heading + "No word, at a log-likelihood of "
                    + BigDecimal.valueOf(threshold).stripTrailingZeros().toPlainString() + " or more.\n";
        }
        List<List<String>> rows = new ArrayList<>(List.of(HEADER));
        shown(side).forEach(keyword -> rows.add(cells(keyword)));
        int more = side.keywords().size() - shown(side).size();
        return heading + "\n" + AlignedTable.of(rows, TEXT_COLUMNS)
                + (more == 0 ? "" : String.format(Locale.ROOT, "and %,d more (--top shows them)\n", more));
    }

    private List<Keyword> shown(Side side) {
        return side.keywords().stream().limit(mostRows).toList();
    }

    private String described(Side side) {
        return String.format(
                Locale.ROOT,
                "%s (%,d tokens%s)",
                side.name(),
                side.manifest().allTokens(),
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
                String.format(Locale.ROOT, "%,d", keyword.row().documents()),
                String.format(Locale.ROOT, "%,.1f", keyness.perMillion()),
                String.format(Locale.ROOT, "%,d", keyness.otherCount()),
                String.format(Locale.ROOT, "%,.1f", keyness.otherPerMillion()),
                String.format(Locale.ROOT, "%,.2f", keyness.logLikelihood()),
                String.format(Locale.ROOT, "%.2f", keyness.logRatio()));
    }

    /** Tab-separated values. The columns that end in {@code _1} are always the first run's. */
    String tsv() {
        Side first = new Side(folder, comparison.first());
        Side second = new Side(otherFolder, comparison.second());
        StringBuilder tsv = new StringBuilder(TSV_HEADER);
        for (Keyword keyword : shown(first)) {
            tsv.append(line(first, keyword, 1, Optional.of(keyword.row()), keyword.otherRow()));
        }
        for (Keyword keyword : shown(second)) {
            tsv.append(line(second, keyword, -1, keyword.otherRow(), Optional.of(keyword.row())));
        }
        return tsv.toString();
    }

    private String line(Side side, Keyword keyword, int sign, Optional<WordRow> inFirst, Optional<WordRow> inSecond) {
        return String.format(
                Locale.ROOT,
                "%s\t%s\t%s\t%s\t%.2f\t%.2f\t%s\t%s\t%d\t%d\n",
                RunTables.asText(side.name()),
                RunTables.asText(keyword.row().word()),
                RunTables.asText(keyword.row().reading()),
                keyword.row().pos().label(),
                keyword.keyness().logLikelihood(),
                sign * keyword.keyness().logRatio(),
                columns(inFirst),
                columns(inSecond),
                inFirst.map(WordRow::documents).orElse(0L),
                inSecond.map(WordRow::documents).orElse(0L));
    }

    private static String columns(Optional<WordRow> found) {
        return found.map(row -> String.join(
                        "\t",
                        RunTables.asText(row.word()),
                        Integer.toString(row.rank()),
                        Long.toString(row.count()),
                        row.perMillion().toPlainString()))
                .orElse("\t\t0\t0.00");
    }

    private record Side(String name, Manifest manifest, List<Keyword> keywords) {
        Side(Path folder, Comparison.Side side) {
            this(folder.toString().replaceAll("\\p{Cntrl}", " "), side.manifest(), side.keywords());
        }
    }
}
