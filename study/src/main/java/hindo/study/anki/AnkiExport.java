package hindo.study.anki;

import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunInputs;
import hindo.run.folder.WordRow;
import hindo.study.ExportTarget;
import hindo.study.LeftOut;
import hindo.study.StudyRun;
import hindo.study.examples.ExampleChoice;
import hindo.study.examples.ExampleSearch;
import hindo.study.glossary.DefaultGlossary;
import hindo.study.glossary.Meanings;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a deck from a run: it chooses the words, finds their meanings and examples, and writes the package. */
public record AnkiExport(StudyRun run, Options options, Fetcher fetcher, StudyRun.Listener listener) {

    /**
     * What the user asked for.
     *
     * @param glossary null for the default glossary
     * @param exampleText where to find examples; null for the run's own inputs
     */
    public record Options(
            int notes,
            List<Path> known,
            @Nullable Path glossary,
            boolean withExamples,
            @Nullable Plan exampleText) {}

    /** The deck that was written, and how many articles were read for its examples. */
    public record Result(Deck deck, long articles) {}

    public Result writeTo(Path out) throws IOException {
        Path file = ExportTarget.check(out, AnkiPackage::isExport, inputFiles());
        Optional<Plan> text = options.withExamples() ? exampleText() : Optional.empty();
        KnownWords known = KnownWords.read(options.known(), run.index(), listener::message);
        List<WordRow> words = Deck.words(run.index().rows(), known, options.notes());
        if (words.isEmpty()) {
            throw new UnusableInputException("The list in " + run.folder() + " has no word left to make a card of");
        }
        Path glossary = options.glossary() != null
                ? options.glossary()
                : DefaultGlossary.of(System.getenv()).find(fetcher, listener::message);
        Meanings meanings = Meanings.read(glossary, words, run.index());
        ExampleChoice choice = new ExampleChoice(words, run.index(), known);
        long articles = text.isEmpty() ? 0 : findExamples(text.get(), choice);
        Deck deck = Deck.of(words, meanings, choice.examples(), run.index());
        AnkiPackage.write(deck, file, Instant.now());
        return new Result(deck, articles);
    }

    private List<Path> inputFiles() {
        Stream<Path> texts = Stream.ofNullable(options.exampleText())
                .flatMap(plan -> plan.inputs().stream())
                .flatMap(input -> input.files().stream())
                .map(file -> file.stored().location())
                .filter(Locations::isLocal)
                .map(Path::of);
        return Stream.of(
                        texts,
                        options.known().stream(),
                        Stream.ofNullable(options.glossary()),
                        run.options().userDictionaries().stream())
                .flatMap(files -> files)
                .toList();
    }

    private Optional<Plan> exampleText() throws IOException {
        if (options.exampleText() != null) {
            return Optional.of(options.exampleText());
        }
        Optional<Plan> own = Optional.empty();
        try {
            own = RunInputs.find(run.folder(), run.manifest(), fetcher);
        } catch (UnusableInputException gone) {
            listener.message(String.valueOf(gone.getMessage()));
        } catch (IOException failure) {
            throw withAdvice(failure);
        }
        if (own.isEmpty()) {
            String names =
                    run.manifest().inputs().stream().map(Manifest.Input::name).collect(Collectors.joining(", "));
            listener.message("Warning: the run's inputs (" + names + ") cannot be found, so the cards get no examples."
                    + " Name them, or other Japanese text, with --examples INPUT...");
        }
        return own;
    }

    private long findExamples(Plan text, ExampleChoice choice) throws IOException {
        List<String> sites =
                options.exampleText() == null ? run.manifest().settings().sites() : List.of();
        int cards = choice.cardsWithoutExample();
        LeftOut.passedOver(text, listener::message);
        try (LeftOut leftOut = new LeftOut(listener::message)) {
            long articles = ExampleSearch.read(text, run.reader(sites), choice, (source, item) -> {
                leftOut.note(source, item);
                listener.progress(cards - choice.cardsWithoutExample(), cards, "examples");
            });
            if (articles == 0) {
                throw new UnusableInputException("No Japanese text for examples: " + leftOut.whyNoText()
                        + run.adviceOnNoText() + ". Name some with --examples, or give --no-examples");
            }
            return articles;
        } catch (IOException failure) {
            throw withAdvice(failure);
        }
    }

    private static IOException withAdvice(IOException failure) {
        return new IOException(
                failure.getMessage() + ". Name other text with --examples, or give --no-examples", failure);
    }
}
