package hindo.cli.study;

import hindo.cli.options.FetchOptions;
import hindo.cli.options.Numbers;
import hindo.core.input.Plan;
import hindo.study.StudyRun;
import hindo.study.coverage.Coverage;
import hindo.study.coverage.Coverage.ListOrder;
import hindo.study.coverage.Coverage.TextWord;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hindo coverage}. */
@Command(
        name = "coverage",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Shows how much of a text a list covers, and what to learn for the rest.",
        footer = {"", "Example:  hindo coverage out novel.txt --known my-words.txt"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class CoverageCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RUN", converter = RunName.class, description = RunName.HELP)
    Path folder;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "INPUT", description = "Any input of hindo count.")
    List<String> inputs;

    @Option(
            names = "--order",
            paramLabel = "rank|study",
            description = "Which words come first: by rank, or by study_rank as in the Anki deck. Default: rank.")
    ListOrder order = ListOrder.RANK;

    @Option(
            names = "--sizes",
            split = ",",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many first words to measure. Default: 1000,2000,5000.")
    List<Integer> sizes = List.of(1000, 2000, 5000);

    @Option(
            names = "--beyond",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many of the text's other words to show. Default: 20.")
    int beyond = 20;

    @Mixin
    StudyOptions study;

    @Mixin
    FetchOptions fetching;

    @Override
    public Integer call() throws IOException {
        Coverage coverage;
        int listSize;
        try (StudyProgress progress = new StudyProgress(spec.commandLine().getErr());
                StudyRun run = study.open(folder, progress)) {
            Plan text = fetching.plan(inputs, run.readSettings(List.of()).textField());
            coverage =
                    Coverage.measure(text, run, KnownWords.read(study.known, run.index(), progress::message), progress);
            listSize = run.index().rows().size();
        }
        printShares(coverage, listSize, spec.commandLine().getOut());
        printBeyond(coverage, spec.commandLine().getOut());
        return ExitCode.OK;
    }

    /** Prints the share of the text that each size covers, alone and together with the known words. */
    private void printShares(Coverage coverage, int listSize, PrintWriter out) {
        long articles = coverage.articles();
        boolean withKnown = !study.known.isEmpty();
        out.printf(
                "The text has %,d study words (%,d different) in %,d article%s.%n%n",
                coverage.occurrences(), coverage.words().size(), articles, articles == 1 ? "" : "s");
        out.printf(
                "%-20s %8s%s%n",
                order == ListOrder.RANK ? "By rank" : "In study order", "covered", withKnown ? "  with known" : "");
        if (withKnown) {
            out.printf("%-20s %8s %10.1f%%%n", "known words alone", "", coverage.percent(TextWord::known));
        }
        for (int size : new TreeSet<>(sizes)) {
            out.printf(
                    "%-20s %7.1f%%",
                    "first %,d".formatted(size), coverage.percent(word -> word.isAmongFirst(size, order)));
            if (withKnown) {
                out.printf(" %10.1f%%", coverage.percent(word -> word.known() || word.isAmongFirst(size, order)));
            }
            out.println(size > listSize ? "  (the list has only %,d)".formatted(listSize) : "");
        }
    }

    /** Prints the commonest words that are neither within the largest size nor known. */
    private void printBeyond(Coverage coverage, PrintWriter out) {
        int size = Collections.max(sizes);
        List<TextWord> rest = coverage.toLearnBeyond(size, order);
        if (rest.isEmpty()) {
            out.printf("%nNo word of the text is left to learn beyond the first %,d.%n", size);
            return;
        }
        out.printf("%nThe commonest of its %,d words to learn beyond the first %,d:%n%n", rest.size(), size);
        out.printf("%7s %7s  %s%n", "count", "rank", "word");
        for (TextWord word : rest.subList(0, Math.min(beyond, rest.size()))) {
            String rank = word.row().map(row -> Integer.toString(row.rank())).orElse("-");
            out.printf("%7d %7s  %s (%s)%n", word.count(), rank, word.word(), word.reading());
        }
    }
}
