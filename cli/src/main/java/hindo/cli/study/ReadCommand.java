package hindo.cli.study;

import hindo.cli.options.FetchOptions;
import hindo.cli.options.Numbers;
import hindo.cli.terminal.CommandProgress;
import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.run.folder.RunFolder;
import hindo.study.ExportTarget;
import hindo.study.StudyRun;
import hindo.study.UserFolders;
import hindo.study.anki.AnkiPackage;
import hindo.study.anki.DeckName;
import hindo.study.known.KnownWords;
import hindo.study.reading.Reading;
import hindo.study.reading.ReadingExport;
import hindo.study.reading.UsefulDeck;
import hindo.study.record.ReadingRecord;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hindo read}. */
@Command(
        name = "read",
        sortOptions = false,
        abbreviateSynopsis = true,
        description =
                "Opens a page on which to read articles, easiest first, with every word explained. It remembers what you know and have read.",
        footer = {
            "",
            "Examples:",
            "  hindo read news --level 3000",
            "  hindo read novel.epub --known anki --deck novel.apkg --out novel.html"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class ReadCommand implements Callable<Integer> {
    private static final int USUAL_LEVEL = 2000;

    @Spec
    CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "Any file, folder or URL that hindo count reads.")
    List<String> inputs;

    @Option(names = "--out", paramLabel = "FILE", description = "Write one offline page, and serve none.")
    @Nullable
    Path out;

    @Option(
            names = "--level",
            paramLabel = "N",
            description =
                    "You have the first N words of the list. Default: 2000, or none with a --known other than reader.")
    @Nullable
    Integer level;

    @Option(
            names = "--list",
            paramLabel = "RUN",
            defaultValue = RunFolder.OWN_LIST,
            converter = RunName.class,
            description = "The run that gives the ranks. Default: open-news.")
    Path list;

    @Option(
            names = "--deck",
            paramLabel = "FILE",
            description = "Also write the most useful unknown words as an Anki package.")
    @Nullable
    Path deck;

    @Option(
            names = "--cards",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many words that deck has. Default: 20.")
    int cards = 20;

    @Option(
            names = "--deck-name",
            paramLabel = "NAME",
            description = "The name of that deck, and of the picked words' one. Default: Hindo reading.")
    String deckName = "Hindo reading";

    @Option(
            names = "--glossary",
            paramLabel = "FILE",
            description = "JMdict or EDICT, for the meanings. Default: as for export anki.")
    @Nullable
    Path glossary;

    @Mixin
    ServedPage served;

    @Mixin
    StudyOptions study;

    @Mixin
    FetchOptions fetching;

    @Override
    public Integer call() throws IOException {
        Reading.Options options = options();
        PrintWriter err = spec.commandLine().getErr();
        CommandProgress progress = new CommandProgress(err);
        try (progress;
                StudyRun run = study.open(list, progress)) {
            String textField = run.readSettings(List.of()).textField();
            Plan input = fetching.plan(inputs, textField);
            List<Path> files = Stream.of(
                            input.localFiles(),
                            study.known,
                            Stream.ofNullable(glossary).toList())
                    .flatMap(List::stream)
                    .toList();
            Path page = out == null ? null : ReadingExport.checkPage(out, files);
            Path deckFile = deck == null ? null : ExportTarget.check(deck, AnkiPackage::isExport, files);
            if (page != null && page.equals(deckFile)) {
                throw new UnusableInputException("--out and --deck name the same file");
            }
            try (Reading reading = new Reading(input, run, options, progress)) {
                if (page != null) {
                    write(new ReadingExport(reading), page, deckFile, err);
                } else {
                    // A fetch may add to local files. Standard input cannot be read twice.
                    boolean mayGrow =
                            inputs.stream().allMatch(name -> new File(name).isDirectory() || new File(name).isFile());
                    serve(reading, () -> mayGrow ? fetching.plan(inputs, textField) : input, deckFile, err);
                }
            }
        }
        return progress.finish();
    }

    private Reading.Options options() {
        List<Path> files =
                study.known.stream().filter(file -> !KnownWords.isReader(file)).toList();
        int first = Objects.requireNonNullElse(level, files.isEmpty() ? USUAL_LEVEL : 0);
        if (first < 0) {
            throw new ParameterException(spec.commandLine(), "--level takes a number of words, 0 or more");
        }
        if (deck == null && spec.commandLine().getParseResult().hasMatchedOption("--cards")) {
            throw new ParameterException(spec.commandLine(), "--cards is the size of a deck, so add --deck FILE");
        }
        if (out != null && served.isAskedFor()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--phone, --no-browser and --new-address are for the served page, so drop --out");
        }
        // The served page follows the record as it changes, so that a mark can be undone.
        return new Reading.Options(out == null ? files : study.known, first, glossary, DeckName.of(deckName));
    }

    private void write(ReadingExport export, Path page, @Nullable Path deckFile, PrintWriter err) throws IOException {
        export.writePage(page);
        err.printf(
                Locale.ROOT,
                "Articles       %,d%s; you have %d%% of the words of the easiest%n",
                export.articles(),
                export.isWhole() ? "" : " (the newest that fit on a page)",
                export.easiestPercent());
        err.printf(Locale.ROOT, "Unknown words  %,d%n", export.unknownWords());
        err.println("Page           " + out);
        if (deckFile != null) {
            writeDeck(export.deck(), deckFile, err);
        }
    }

    private void writeDeck(UsefulDeck useful, Path file, PrintWriter err) throws IOException {
        int written = useful.write(file, cards);
        err.println("Deck           "
                + (written > 0
                        ? deck + ", " + written + (written == 1 ? " card" : " cards")
                        : "none, since you have every word that has a meaning"));
    }

    private void serve(Reading reading, IOSupplier<Plan> input, @Nullable Path deckFile, PrintWriter err)
            throws IOException {
        try (ReadingRecord record = ReadingRecord.open(UserFolders.ofThisUser().data())) {
            if (deckFile != null) {
                writeDeck(UsefulDeck.ofUnread(reading, record), deckFile, err);
            }
            served.serve(reading, record, input, spec.commandLine().getOut(), err);
        }
    }
}
