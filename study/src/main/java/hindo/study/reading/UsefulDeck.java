package hindo.study.reading;

import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import hindo.study.anki.AnkiPackage;
import hindo.study.anki.Deck;
import hindo.study.examples.ExampleChoice;
import hindo.study.record.ReadingRecord;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A deck that begins with the words which a page advises, and takes its examples from the same articles. */
public final class UsefulDeck {
    private final Reading reading;
    private final Survey survey;

    UsefulDeck(Reading reading, Survey survey) {
        this.reading = reading;
        this.survey = survey;
    }

    /** The deck of the unread articles that the served page lists first. */
    public static UsefulDeck ofUnread(Reading reading, ReadingRecord record) throws IOException {
        Survey survey = reading.survey(record.known());
        new NewestArticles(reading.library, record.readArticles(), 1).unread.forEach(survey::add);
        return new UsefulDeck(reading, survey);
    }

    /** Returns how many cards there are. If there is none, no file is written. */
    public int write(Path file, int mostCards) throws IOException {
        List<WordRow> cards = survey.useful(reading.explainer)
                .limit(mostCards)
                .map(word -> Objects.requireNonNull(word.gloss().row()))
                .toList();
        if (!cards.isEmpty()) {
            WordIndex index = reading.run.index();
            Map<Identity, WordRow> byWord = WordRow.byIdentity(cards);
            ExampleChoice choice = new ExampleChoice(
                    cards,
                    form -> Optional.ofNullable(byWord.get(form.identity())).or(() -> index.find(form)),
                    survey.has,
                    reading.glossary);
            survey.easiestFirst()
                    .forEach(rated -> choice.consider(rated.article().analysed()));
            AnkiPackage.write(
                    Deck.of(reading.options.deckName(), cards, choice.choices(), reading.glossary, index),
                    file,
                    Instant.now());
        }
        return cards.size();
    }
}
