package hindo.cli.compare;

import hindo.cli.options.FinishedRuns;
import hindo.cli.options.Numbers;
import hindo.core.UnusableInputException;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.run.folder.Run;
import hindo.study.compare.Comparison;
import hindo.study.compare.Keyword;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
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

    @Parameters(index = "0", paramLabel = "RUN", description = "A finished run folder.")
    Path folder;

    @Parameters(index = "1", paramLabel = "OTHER_RUN", description = "The run to set it against.")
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

    @Option(names = "--allow-mismatch", description = "Compare runs of different split modes, rules or dictionaries.")
    boolean allowMismatch;

    @Override
    public Integer call() throws IOException {
        if (!Double.isFinite(threshold) || threshold < 0) {
            throw new ParameterException(spec.commandLine(), "--min-likelihood must be a number from 0 up");
        }
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        Run run = FinishedRuns.read(folder, err);
        Run other = FinishedRuns.read(otherFolder, err);
        checkMismatches(Comparison.mismatches(run.manifest(), other.manifest()), err);
        Comparison comparison;
        try (WordRule rule = WordRule.open(new WordSettings(
                WordSettings.defaults().systemDictionary(),
                run.manifest().settings().split(),
                List.of()))) {
            comparison = Comparison.of(run, other, rule, threshold);
        }
        Side first = side(folder, run, comparison.first());
        Side second = side(otherFolder, other, comparison.second());
        out.print(tsv ? KeywordTsv.of(first, second) : KeywordTable.of(first, second, threshold));
        return ExitCode.OK;
    }

    private void checkMismatches(List<String> mismatches, PrintWriter err) {
        if (mismatches.isEmpty()) {
            return;
        }
        String message = "%s and %s were cut into words differently (%s), so some differences would not be the texts'"
                .formatted(folder, otherFolder, String.join("; ", mismatches));
        if (!allowMismatch) {
            throw new UnusableInputException(message + ". Count one again as the other was, or add --allow-mismatch");
        }
        err.println("Warning: " + message + ".");
    }

    private Side side(Path name, Run run, List<Keyword> keywords) {
        int usual = tsv ? keywords.size() : TABLE_ROWS;
        List<Keyword> shown = keywords.stream().limit(top == null ? usual : top).toList();
        return new Side(name.toString().replaceAll("\\p{Cntrl}", " "), run.manifest(), shown, keywords.size());
    }
}
