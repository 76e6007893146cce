package hindo.cli.export;

import hindo.cli.options.FetchOptions;
import hindo.cli.options.FinishedRuns;
import hindo.cli.options.Numbers;
import hindo.cli.options.RunOptions;
import hindo.cli.terminal.Bar;
import hindo.cli.terminal.LeftOut;
import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.input.Plan;
import hindo.core.storage.Locations;
import hindo.core.words.WordRule;
import hindo.wordlist.anki.AnkiPackage;
import hindo.wordlist.anki.Deck;
import hindo.wordlist.examples.ExampleChoice;
import hindo.wordlist.examples.ExampleSearch;
import hindo.wordlist.folder.ExportTarget;
import hindo.wordlist.folder.Manifest;
import hindo.wordlist.folder.Run;
import hindo.wordlist.folder.RunInputs;
import hindo.wordlist.folder.WordRow;
import hindo.wordlist.glossary.DefaultGlossary;
import hindo.wordlist.glossary.Meanings;
import hindo.wordlist.known.KnownWords;
import hindo.wordlist.lookup.WordIndex;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "anki",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Writes an Anki deck in study order, with meanings and example sentences.",
        footer = {
            "",
            "Importing a later export updates the notes.",
            "",
            "Example:  hindo export anki out --out news.apkg"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class AnkiCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RUN", description = "A finished run folder.")
    Path folder;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The .apkg file to write.")
    Path out;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The number of notes. Default: 5000.")
    int top = 5000;

    @Option(
            names = "--glossary",
            paramLabel = "FILE",
            description = "JMdict, EDICT or EDICT2. Default: the installed package edict, else JMdict, fetched once.")
    @Nullable
    Path glossary;

    @Option(
            names = "--examples",
            arity = "1..*",
            paramLabel = "INPUT",
            description = "Where to find example sentences. Default: the run's own inputs.")
    List<String> examples = new ArrayList<>();

    @Option(names = "--no-examples", description = "Read no articles, and leave Example and Source empty.")
    boolean noExamples;

    @Mixin
    RunOptions asInRun;

    @Mixin
    FetchOptions fetching;

    @Override
    public Integer call() throws IOException {
        if (noExamples && !examples.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Give --examples or --no-examples, not both");
        }
        Run run = FinishedRuns.read(folder, err());
        Path file = ExportTarget.check(out, AnkiPackage::isExport, inputFiles());
        Optional<Plan> articles = articles(run.manifest());
        try (WordRule rule = asInRun.rule(run.manifest(), err())) {
            WordIndex index = new WordIndex(run.words(), rule);
            KnownWords known = asInRun.knownWords(index, err());
            List<WordRow> words = Deck.words(index.rows(), known, top);
            if (words.isEmpty()) {
                throw new UnusableInputException("The list in " + folder + " has no word left to make a card of");
            }
            Meanings meanings = Meanings.read(glossaryFile(), words, index);
            ExampleChoice choice = new ExampleChoice(words, index, known);
            long read = articles.isEmpty() ? 0 : search(articles.get(), run.manifest(), choice);
            Deck deck = Deck.of(words, meanings, choice.examples());
            AnkiPackage.write(deck, file, Instant.now());
            summarize(deck, meanings, read);
        }
        return ExitCode.OK;
    }

    private List<Path> inputFiles() {
        return Stream.of(
                        asInRun.files().stream(),
                        Stream.ofNullable(glossary),
                        examples.stream().filter(Locations::isLocal).map(Path::of))
                .flatMap(files -> files)
                .toList();
    }

    private Path glossaryFile() throws IOException {
        return glossary != null
                ? glossary
                : DefaultGlossary.of(System.getenv()).find(fetching.fetcher(), err()::println);
    }

    private Optional<Plan> articles(Manifest run) throws IOException {
        if (noExamples || !examples.isEmpty()) {
            return noExamples
                    ? Optional.empty()
                    : Optional.of(fetching.plan(examples, run.settings().textField()));
        }
        Optional<Plan> own;
        try {
            own = RunInputs.find(folder, run, fetching.fetcher());
        } catch (UnusableInputException gone) {
            err().println(gone.getMessage());
            own = Optional.empty();
        } catch (IOException failure) {
            throw unreadable(failure);
        }
        if (own.isEmpty()) {
            String names = run.inputs().stream().map(Manifest.Input::name).collect(Collectors.joining(", "));
            err().println("Warning: the run's inputs (" + names + ") cannot be found, so the cards get no examples."
                    + " Name them, or other Japanese text, with --examples INPUT...");
        }
        return own;
    }

    private long search(Plan plan, Manifest run, ExampleChoice choice) throws IOException {
        List<String> sites = examples.isEmpty() ? run.settings().sites() : List.of();
        ArticleReader reader = new ArticleReader(asInRun.reading(run, sites));
        int cards = choice.lacking();
        try (Bar bar = new Bar(err(), cards, 0, "", 1);
                LeftOut skips = new LeftOut(bar::println)) {
            LeftOut.passedOver(plan, bar::println);
            long read = ExampleSearch.read(plan, reader, choice, (source, item) -> {
                skips.note(source, item);
                bar.show(cards - choice.lacking(), "examples");
            });
            if (read == 0) {
                throw new UnusableInputException("No Japanese text for examples: " + skips.whyNoText()
                        + asInRun.readingAdvice(run) + ". Name some with --examples, or give --no-examples");
            }
            return read;
        } catch (IOException failure) {
            throw unreadable(failure);
        }
    }

    private static IOException unreadable(IOException failure) {
        return new IOException(
                failure.getMessage() + ". Name other text with --examples, or give --no-examples", failure);
    }

    private void summarize(Deck deck, Meanings meanings, long articles) {
        int notes = deck.notes().size();
        err().printf("Notes        %,d%s%n", notes, notes < top ? ", which is all that the list has" : "");
        err().printf(
                        "Meanings     %,d (%.1f%%), from %s%n",
                        deck.withMeaning(),
                        100.0 * deck.withMeaning() / notes,
                        meanings.glossary().name());
        err().printf(
                        "Examples     %,d (%.1f%%), from %,d articles%n",
                        deck.withExample(), 100.0 * deck.withExample() / notes, articles);
        err().println("Deck         " + out);
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
