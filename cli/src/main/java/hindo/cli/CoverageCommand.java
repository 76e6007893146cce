package hindo.cli;

import hindo.cli.options.FetchOptions;
import hindo.cli.options.FinishedRuns;
import hindo.cli.options.Numbers;
import hindo.cli.options.RunOptions;
import hindo.cli.terminal.Bar;
import hindo.cli.terminal.CoverageTables;
import hindo.cli.terminal.LeftOut;
import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.Reading;
import hindo.core.input.Plan;
import hindo.core.words.WordRule;
import hindo.wordlist.coverage.Coverage;
import hindo.wordlist.coverage.ListOrder;
import hindo.wordlist.coverage.TextCounts;
import hindo.wordlist.folder.Manifest;
import hindo.wordlist.folder.Run;
import hindo.wordlist.known.KnownWords;
import hindo.wordlist.lookup.WordIndex;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "coverage",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Shows how much of a text a list covers, and what to learn for the rest.",
        footer = {"", "Example:  hindo coverage out novel.txt --known my-words.txt"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CoverageCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RUN", description = "A finished run folder.")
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
    RunOptions asInRun;

    @Mixin
    FetchOptions fetching;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Run run = FinishedRuns.read(folder, err);
        Plan plan = fetching.plan(inputs, run.manifest().settings().textField());
        try (WordRule rule = asInRun.rule(run.manifest(), err)) {
            WordIndex list = new WordIndex(run.words(), rule);
            KnownWords known = asInRun.knownWords(list, err);
            TextCounts text = count(plan, run.manifest(), rule, err);
            Coverage coverage = Coverage.of(text.counts(), list, known);
            if (coverage.words().isEmpty()) {
                throw new UnusableInputException("The text has no study words, only names, numerals or grammar");
            }
            CoverageTables tables = new CoverageTables(
                    coverage, order, sizes, spec.commandLine().getOut());
            tables.printShares(text.articles(), run.words().size(), asInRun.hasKnownWords());
            tables.printBeyond(beyond);
        }
        return ExitCode.OK;
    }

    private TextCounts count(Plan plan, Manifest run, WordRule rule, PrintWriter err) throws IOException {
        TextCounts counts = new TextCounts(rule);
        try (Bar bar = new Bar(err, 0, 0, "", 1);
                LeftOut skips = new LeftOut(bar::println)) {
            LeftOut.passedOver(plan, bar::println);
            plan.eachText(new ArticleReader(asInRun.reading(run, List.of())), (source, item) -> {
                skips.note(source, item);
                if (item instanceof Reading.Text article) {
                    counts.add(article.whole());
                    bar.show(counts.articles(), "articles");
                }
                return true;
            });
            if (counts.articles() == 0) {
                throw new UnusableInputException(
                        "No Japanese text to measure: " + skips.whyNoText() + asInRun.readingAdvice(run));
            }
        }
        return counts;
    }
}
