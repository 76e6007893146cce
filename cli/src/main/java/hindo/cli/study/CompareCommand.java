package hindo.cli.study;

import hindo.cli.options.Numbers;
import hindo.study.compare.Comparison;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hindo compare}. */
@Command(
        name = "compare",
        sortOptions = false,
        description = "Lists the words that set one run apart from another, by log-likelihood and log ratio.",
        footer = {"", "Example:  hindo compare sport politics"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CompareCommand implements Callable<Integer> {
    private static final int TABLE_ROWS = 20;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RUN", converter = RunName.class, description = RunName.HELP)
    Path folder;

    @Parameters(
            index = "1",
            paramLabel = "OTHER_RUN",
            converter = RunName.class,
            description = "The run to set it against.")
    Path otherFolder;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The words to list for each run. Default: 20 in the table, all in TSV.")
    @Nullable
    Integer top;

    @Option(names = "--tsv", description = "Print tab-separated values with every column, for a spreadsheet or script.")
    boolean tsv;

    @Option(
            names = "--min-likelihood",
            paramLabel = "X",
            description = "The least log-likelihood to list. Default: 3.84 (p < 0.05); 15.13 is p < 0.0001.")
    double threshold = 3.84;

    @Option(
            names = "--min-articles",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description =
                    "In how many of its run's articles a word must stand. Default: 2, or 1 if the run has no more.")
    @Nullable
    Integer leastArticles;

    @Option(names = "--allow-mismatch", description = "Compare runs of different split modes, rules or dictionaries.")
    boolean allowMismatch;

    @Override
    public Integer call() throws IOException {
        if (!Double.isFinite(threshold) || threshold < 0) {
            throw new ParameterException(spec.commandLine(), "--min-likelihood must be a number from 0 up");
        }
        Comparison comparison = Comparison.of(
                folder,
                otherFolder,
                new Comparison.Least(threshold, leastArticles),
                allowMismatch,
                spec.commandLine().getErr()::println);
        int rows = Objects.requireNonNullElse(top, tsv ? Integer.MAX_VALUE : TABLE_ROWS);
        ComparisonTables tables = new ComparisonTables(comparison, folder, otherFolder, rows);
        spec.commandLine().getOut().print(tsv ? tables.tsv() : tables.aligned(threshold));
        return ExitCode.OK;
    }
}
