package hindo.study.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.UnusableInputException;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WholeFile;
import hindo.run.folder.WordRow;
import hindo.study.ExportTarget;
import hindo.study.anki.AnkiPackage;
import hindo.study.anki.Deck;
import hindo.study.examples.ExampleChoice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The newest articles that fit on one page, which is written as a file, and a deck of their most useful words. */
public final class ReadingExport {
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int HEAD_BYTES = 1024;

    private final Reading reading;
    private final Survey survey;
    private final List<Survey.Rated> articles = new ArrayList<>();
    private long characters;

    /** @throws UnusableInputException if the newest text alone is more than a page holds */
    public ReadingExport(Reading reading, Set<Identity> marked) throws IOException {
        this.reading = reading;
        survey = reading.survey(marked);
        reading.library.each(article -> {
            characters += article.split.text().length();
            return isWhole() && articles.add(survey.add(article, true));
        });
        if (articles.isEmpty()) {
            throw new UnusableInputException(String.format(
                    Locale.ROOT,
                    "The text has over %,d characters, which is the limit for one page. Cut it into parts",
                    MOST_CHARACTERS));
        }
        articles.sort(Comparator.comparingDouble(rated -> -rated.share()));
    }

    /** Checks, before any work, where a page is to go. */
    public static Path checkPage(Path out, List<Path> inputs) throws IOException {
        return ExportTarget.checkFile(out, ReadingExport::isReadingPage, inputs);
    }

    private static boolean isReadingPage(Path file) throws IOException {
        try (InputStream content = Files.newInputStream(file)) {
            return new String(content.readNBytes(HEAD_BYTES), UTF_8).contains(Reading.GENERATOR);
        }
    }

    /** Whether every article of the inputs fits. */
    public boolean isWhole() {
        return characters <= MOST_CHARACTERS;
    }

    public int articles() {
        return articles.size();
    }

    public int easiestPercent() {
        return articles.get(0).percent();
    }

    public int unknownWords() {
        return survey.unknownWords();
    }

    public void writePage(Path file) throws IOException {
        PageData data = reading.data();
        articles.forEach(data::show);
        data.advise(survey);
        WholeFile.writeText(file, text -> reading.writePage(data, text));
    }

    /** Returns how many cards there are. If there is none, no file is written. */
    public int writeDeck(Path file, int mostCards) throws IOException {
        List<WordRow> cards = survey.useful(reading.explainer)
                .limit(mostCards)
                .map(word -> Objects.requireNonNull(word.gloss().row()))
                .toList();
        if (!cards.isEmpty()) {
            Map<Identity, WordRow> byWord = WordRow.byIdentity(cards);
            ExampleChoice choice = new ExampleChoice(
                    cards,
                    form -> Optional.ofNullable(byWord.get(form.identity()))
                            .or(() -> reading.list.index().find(form)),
                    reading::has,
                    reading.glossary);
            articles.forEach(rated -> choice.consider(rated.article().analysed()));
            AnkiPackage.write(
                    Deck.of(
                            reading.options.deckName(),
                            cards,
                            choice.choices(),
                            reading.glossary,
                            reading.list.index()),
                    file,
                    Instant.now());
        }
        return cards.size();
    }
}
