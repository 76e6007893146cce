package hindo.study.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.UnusableInputException;
import hindo.run.folder.WholeFile;
import hindo.study.ExportTarget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The newest articles that fit on one page, which is written as a file. */
public final class ReadingExport {
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int HEAD_BYTES = 1024;

    private final Reading reading;
    private final Survey survey;
    private final List<Survey.Rated> articles;
    private long characters;

    /**
     * Reads and rates the articles.
     *
     * @throws UnusableInputException if the newest text alone is more than a page holds
     */
    public ReadingExport(Reading reading) throws IOException {
        this.reading = reading;
        survey = reading.survey(Set.of());
        reading.library.each(article -> {
            characters += article.split.text().length();
            if (isWhole()) {
                survey.add(article);
            }
            return isWhole();
        });
        articles = survey.easiestFirst();
        if (articles.isEmpty()) {
            throw new UnusableInputException(String.format(
                    Locale.ROOT,
                    "The text has over %,d characters, which is the limit for one page. Cut it into parts",
                    MOST_CHARACTERS));
        }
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
        articles.forEach(rated -> data.addText(data.add(rated), rated.article()));
        data.advise(survey);
        WholeFile.writeText(file, text -> reading.writePage(data, text));
    }

    public UsefulDeck deck() {
        return new UsefulDeck(reading, survey);
    }
}
