package hindo.cli.options;

import hindo.core.UnusableInputException;
import hindo.core.article.Period;
import hindo.core.words.SplitMode;
import hindo.run.RunSpec;
import hindo.run.folder.RunSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a run counts and how, on either engine. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class SpecOptions {
    @Mixin
    CrawlOptions crawl;

    @Option(names = "--from", paramLabel = "YYYY-MM", description = "Only articles of this month or later.")
    String from = "";

    @Option(names = "--to", paramLabel = "YYYY-MM", description = "Only articles of this month or earlier.")
    String to = "";

    @Mixin
    ReadOptions reading;

    @Option(
            names = "--split",
            paramLabel = "A|B|C",
            description = "Sudachi's units, from shortest to longest. Default: B, which keeps 可能性 and splits 選挙管理委員会.")
    SplitMode split = SplitMode.B;

    @Option(
            names = {"--user-dictionary", "--user-dict"},
            paramLabel = "FILE",
            description = "A Sudachi user dictionary, compiled or as CSV. May be repeated.")
    List<Path> userDictionaries = new ArrayList<>();

    @Option(
            names = "--keep-repeats",
            description = "Count repeated sentences and reprints too. Only articles with equal bodies then count once.")
    boolean keepRepeats;

    public RunSpec spec(List<String> inputs, int top, String warcBase) throws IOException {
        Optional<RunSpec.Source> commonCrawl = crawl.query()
                .<RunSpec.Source>map(RunSpec.Crawl::new)
                .or(() -> crawl.news().map(RunSpec.News::new));
        refuseInputAmongSites(inputs.isEmpty() && commonCrawl.isEmpty());
        if (inputs.isEmpty() == commonCrawl.isEmpty()) {
            throw new UnusableInputException("Name what to count: either an INPUT, or --crawl, or --news");
        }
        RunSettings settings = new RunSettings(
                top,
                split,
                RunSettings.UserDictionary.of(userDictionaries),
                reading.selector,
                reading.textField,
                crawl.sitesToKeep(),
                crawl.namesToKeep().include(),
                crawl.namesToKeep().exclude(),
                Period.parse(from, to),
                warcBase,
                keepRepeats);
        return new RunSpec(commonCrawl.orElse(new RunSpec.Inputs(inputs)), settings, List.copyOf(userDictionaries));
    }

    /** {@code --site} takes every word up to the next option, so an input after it would be lost as a host. */
    private void refuseInputAmongSites(boolean nothingNamed) {
        for (int i = crawl.sites.size() - 1; i > 0; i--) {
            String word = crawl.sites.get(i);
            // A folder that is named like a host, as wget makes them, may well be meant as the host.
            boolean isPath =
                    new File(word).isFile() || (new File(word).exists() && !word.matches("[\\w-]+(\\.[\\w-]+)+"));
            if (nothingNamed || word.equals("-") || isPath) {
                throw new UnusableInputException("--site took %s as a host. Put the inputs first: %s --site %s"
                        .formatted(word, word, crawl.sites.get(0)));
            }
        }
    }
}
