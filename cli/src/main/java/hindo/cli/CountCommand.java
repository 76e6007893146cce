package hindo.cli;

import hindo.cli.options.CrawlOptions;
import hindo.cli.options.FetchOptions;
import hindo.cli.options.Numbers;
import hindo.cli.options.ReadOptions;
import hindo.cli.options.WordOptions;
import hindo.cli.terminal.CountProgress;
import hindo.cli.terminal.Interrupts;
import hindo.cli.terminal.Summary;
import hindo.core.crawl.CdxIndex;
import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import hindo.core.input.Plan;
import hindo.core.storage.Locations;
import hindo.core.task.Versions;
import hindo.core.words.WordRule;
import hindo.wordlist.folder.ClaimedFolder;
import hindo.wordlist.folder.Manifest;
import hindo.wordlist.folder.Run;
import hindo.wordlist.run.CommonCrawlSource;
import hindo.wordlist.run.GivenPaths;
import hindo.wordlist.run.LocalRun;
import hindo.wordlist.run.Recipe;
import hindo.wordlist.run.RunResults;
import hindo.wordlist.run.Source;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "count",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Counts Japanese pages into a ranked word list on this machine.",
        footer = {
            "",
            "The same command resumes an interrupted run.",
            "",
            "Examples:",
            "  hindo count samples --out out",
            "  hindo count --crawl CC-MAIN-2021-21 --site news.yahoo.co.jp --limit 2000 --out news",
            "  hindo count --crawl latest --site itmedia.co.jp --limit 2000 --out tech",
            "  hindo count --news 2026-11 --files 4 --out november"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CountCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 256;

    @Spec
    CommandSpec spec;

    @Parameters(
            arity = "0..*",
            paramLabel = "INPUT",
            description =
                    "A file, folder, archive or URL, or - for standard input: WARC, HTML, text, books, subtitles, JSON or CSV.")
    List<String> inputs = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "RUN", description = "The run folder to write.")
    Path out;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The rows of top.csv. Default: 5000.")
    int top = Recipe.DEFAULT_TOP;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--allow-partial", description = "Write a list, marked as partial, even if the run is incomplete.")
    boolean allowPartial;

    @Mixin
    CrawlOptions crawl;

    @Option(
            names = "--index-url",
            paramLabel = "URL",
            description = "With --crawl: the CDX index, where collinfo.json is. Default: Common Crawl's.")
    String indexUrl = CdxIndex.COMMON_CRAWL;

    @Mixin
    ReadOptions reading;

    @Mixin
    WordOptions words;

    @Mixin
    FetchOptions fetching;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        Source source = source();
        ClaimedFolder.refuseIfHoldsInput(out, inputs);
        Recipe asked = source.asked();
        try (WordRule rule = WordRule.open(words.settings());
                ClaimedFolder folder = ClaimedFolder.claim(out, asked.id(Versions.of(rule)), asked.request())) {
            if (folder.beginsAgain()) {
                err.println("The input or Hindo has changed since this run began, so counting starts again.");
            }
            if (folder.isWhole()) {
                err.println(out + " already holds this run.");
                return Summary.print(RunResults.reopen(folder), out, err);
            }
            try (CountProgress progress = new CountProgress(err)) {
                Source.Planned planned = source.plan(folder, progress);
                Run run = new LocalRun(
                                rule, Math.min(threads, MOST_THREADS), allowPartial, progress, Interrupts.watch())
                        .count(planned.plan(), planned.recipe(), folder);
                return Summary.print(run, out, err);
            }
        }
    }

    private Source source() throws IOException {
        Optional<CrawlQuery> query = crawl.query();
        Optional<NewsFiles> news = crawl.news();
        refuseInputAmongSites(inputs.isEmpty() && query.isEmpty() && news.isEmpty());
        if (inputs.isEmpty() == (query.isEmpty() && news.isEmpty())) {
            throw new ParameterException(
                    spec.commandLine(), "Name what to count: either INPUT..., or --crawl, or --news");
        }
        if (!inputs.isEmpty()) {
            Plan plan = fetching.plan(inputs, reading.settings().textField());
            return Source.named(paths(), plan, settings(plan.hasSelection()));
        }
        CommonCrawlSource source = new CommonCrawlSource(fetching.base(), fetching.fetcher(), paths(), settings(true));
        return query.isPresent()
                ? source.crawl(query.get(), indexUrl, fetching.indexFetcher(indexUrl))
                : source.news(news.orElseThrow());
    }

    /** {@code --site} takes every word up to the next option, so an input after it would be lost as a host. */
    private void refuseInputAmongSites(boolean nothingNamed) {
        List<String> words = spec.findOption("--site").originalStringValues();
        for (int i = words.size() - 1; i > 0; i--) {
            String word = words.get(i);
            // A folder that is named like a host, as wget makes them, may well be meant as the host.
            boolean isPath =
                    new File(word).isFile() || (new File(word).exists() && !word.matches("[\\w-]+(\\.[\\w-]+)+"));
            if (nothingNamed || word.equals("-") || isPath) {
                throw new ParameterException(
                        spec.commandLine(),
                        "--site took %s as a host. Put the inputs first: hindo count %s --site %s"
                                .formatted(word, word, words.get(0)));
            }
        }
    }

    private GivenPaths paths() {
        return new GivenPaths(
                inputs,
                fetching.base().location(),
                words.userDictionaryFiles().stream().map(Path::toString).toList());
    }

    private Manifest.Settings settings(boolean usesBase) throws IOException {
        return new Manifest.Settings(
                top,
                words.split(),
                words.userDictionaries(),
                reading.settings().selector(),
                reading.settings().textField(),
                crawl.sitesToKeep(),
                usesBase ? Locations.publicName(fetching.base().location()) : "");
    }
}
