package hindo.study.anki;

import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.local.Corpus;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunSettings;
import hindo.run.folder.WordRow;
import hindo.study.ExportTarget;
import hindo.study.StudyRun;
import hindo.study.examples.ExampleChoice;
import hindo.study.examples.ExampleChoice.Choice;
import hindo.study.examples.ExampleSearch;
import hindo.study.glossary.Evidence;
import hindo.study.glossary.Glossary;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a deck from a run: it chooses the words, finds their meanings and examples, and writes the package. */
public record AnkiExport(StudyRun run, Options options, Fetcher fetcher, StudyRun.Listener listener) {

    /**
     * What the user asked for.
     *
     * @param glossary null for the default glossary
     * @param exampleText where to find examples; null for the run's corpus, or else its selection
     * @param base where the files of that selection are; Common Crawl stands for the run's own base
     */
    public record Options(
            DeckName name,
            WordFilter words,
            List<Path> known,
            @Nullable Path glossary,
            boolean withExamples,
            @Nullable Plan exampleText,
            WarcBase base) {}

    /** The deck that was written, and how many articles were read for its examples. */
    public record Result(Deck deck, long articles) {}

    public Result writeTo(Path out) throws IOException {
        Path file = ExportTarget.check(out, AnkiPackage::isExport, inputFiles());
        KnownWords known = KnownWords.read(options.known(), run.index(), listener::message);
        List<WordRow> words = options.words().choose(run.index().rows(), known);
        if (words.isEmpty()) {
            throw new UnusableInputException("The list in " + run.folder() + " has no word left to make a card of");
        }
        Glossary glossary = Glossary.namedOrDefault(options.glossary(), fetcher, listener::message);
        List<Choice> choices = Collections.nCopies(words.size(), new Choice(Optional.empty(), Evidence.NONE));
        long articles = 0;
        if (options.withExamples()) {
            ExampleChoice choice = new ExampleChoice(words, run.index()::find, known::has, glossary);
            ExampleSearch search = new ExampleSearch(choice, listener);
            findExamples(search);
            articles = search.articles();
            choices = choice.choices();
        }
        Deck deck = Deck.of(options.name(), words, choices, glossary, run.index());
        AnkiPackage.write(deck, file, Instant.now());
        return new Result(deck, articles);
    }

    private void findExamples(ExampleSearch search) throws IOException {
        if (options.exampleText() != null) {
            search.in(options.exampleText(), run, List.of());
            return;
        }
        Optional<Corpus> corpus = Corpus.withText(run.folder(), run.manifest());
        Path selection = run.folder().resolve(RunFiles.SELECTION);
        RunSettings settings = run.manifest().settings();
        String base = options.base().equals(WarcBase.COMMON_CRAWL)
                ? settings.warcBase()
                : options.base().location();
        // The manifest has only the name of a folder, so a local base must be given again.
        boolean isBaseKnown = !options.base().equals(WarcBase.COMMON_CRAWL) || !Locations.isLocal(base);
        if (corpus.isPresent()) {
            search.in(corpus.get());
        } else if (Files.exists(selection) && isBaseKnown) {
            listener.message("The run has no corpus with text, so examples come from the pages of its selection.csv.");
            Plan pages = Plan.of(List.of(selection.toString()), new WarcBase(base), fetcher, settings.textField());
            search.in(pages, run, settings.sites());
        } else {
            listener.message("The run has no corpus with text, so the cards have no examples, and importing them would"
                    + " remove those of an earlier deck. For examples, add "
                    + (Files.exists(selection)
                            ? "--warc-base with the folder of the files that its selection.csv names."
                            : "--examples with its inputs or any other Japanese text."));
        }
    }

    private List<Path> inputFiles() {
        Stream<Path> texts = Stream.ofNullable(options.exampleText()).flatMap(plan -> plan.localFiles().stream());
        return Stream.of(
                        texts,
                        options.known().stream(),
                        Stream.ofNullable(options.glossary()),
                        run.options().userDictionaries().stream())
                .flatMap(files -> files)
                .toList();
    }
}
