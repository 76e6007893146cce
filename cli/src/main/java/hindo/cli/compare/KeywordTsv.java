package hindo.cli.compare;

import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.study.compare.Keyword;
import java.util.Locale;
import java.util.Optional;

/** A comparison for programs. Columns {@code _1} are always RUN's and {@code _2} OTHER_RUN's. */
final class KeywordTsv {
    private static final String HEADER = "run\tword\treading\tpos\tlog_likelihood\tlog_ratio"
            + "\tword_1\trank_1\tcount_1\tper_million_1\tword_2\trank_2\tcount_2\tper_million_2\n";

    private KeywordTsv() {}

    static String of(Side first, Side second) {
        StringBuilder tsv = new StringBuilder(HEADER);
        for (Keyword keyword : first.keywords()) {
            tsv.append(line(first, keyword, 1, Optional.of(keyword.row()), keyword.otherRow()));
        }
        for (Keyword keyword : second.keywords()) {
            tsv.append(line(second, keyword, -1, keyword.otherRow(), Optional.of(keyword.row())));
        }
        return tsv.toString();
    }

    private static String line(
            Side side, Keyword keyword, int sign, Optional<WordRow> inFirst, Optional<WordRow> inSecond) {
        return String.format(
                Locale.ROOT,
                "%s\t%s\t%s\t%s\t%.2f\t%.2f\t%s\t%s\n",
                RunTables.asText(side.name()),
                RunTables.asText(keyword.row().word()),
                RunTables.asText(keyword.row().reading()),
                keyword.row().pos().label(),
                keyword.keyness().logLikelihood(),
                sign * keyword.keyness().logRatio(),
                columns(inFirst),
                columns(inSecond));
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
}
