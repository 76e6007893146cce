package hindo.study.reading;

import hindo.core.UnusableInputException;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Sentence;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.Occurrence;
import hindo.study.anki.AnkiPackage;
import hindo.study.anki.Deck;
import hindo.study.examples.Example;
import hindo.study.explain.Explainer.Explained;
import hindo.study.explain.Explainer.Span;
import hindo.study.glossary.Evidence;
import hindo.study.glossary.Meaning;
import hindo.study.glossary.Meanings;
import hindo.study.record.ReadingRecord.Pick;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes cards of the words that a reader picks on the page. */
record PickedCards(Reading reading) {
    /** Picks the word or phrase at a char of an article. */
    Pick pick(Identity word, Article article, int place) {
        int number = IntStream.range(0, article.sentences().size())
                .takeWhile(i -> article.begin(i) <= place)
                .max()
                .orElse(0);
        Sentence sentence = article.sentences().get(number);
        Span span = spanOf(word, sentence, place - article.begin(number))
                .orElseThrow(() -> new UnusableInputException("The article has no such word there"));
        return new Pick(word, span.gloss().word(), sentence.text(), span.begin(), article.origin());
    }

    /** Finds the word or phrase at a char of a sentence, or else the nearest use of it. */
    private Optional<Span> spanOf(Identity word, Sentence sentence, int place) {
        Explained explained = reading.explainer.explain(sentence, List.of());
        return Stream.concat(explained.phrases().stream(), explained.words().stream())
                .filter(span -> span.gloss().row() != null
                        && span.gloss().row().identity().equals(word))
                .min(Comparator.comparingInt(span -> Math.abs(span.begin() - place)));
    }

    /** The picked words as an Anki package, each with its sentence and the senses that its box had. */
    byte[] deckOf(List<Pick> picked) throws IOException {
        List<Deck.Card> cards = new ArrayList<>();
        Meanings meanings = new Meanings(reading.glossary);
        for (Pick pick : picked) {
            Sentence sentence =
                    new Sentence(pick.sentence(), reading.list.index().rule().tokens(pick.sentence()), false);
            cards.add(spanOf(pick.word(), sentence, pick.begin())
                    .map(span -> card(span, sentence, pick, meanings))
                    .orElseGet(() -> recut(pick, sentence, meanings)));
        }
        return AnkiPackage.bytes(
                Deck.of(reading.options.deckName(), cards, reading.glossary, reading.list.index()), Instant.now());
    }

    private Deck.Card card(Span span, Sentence sentence, Pick pick, Meanings meanings) {
        WordRow row = Objects.requireNonNull(span.gloss().row());
        List<Occurrence> words = IntStream.range(0, sentence.tokens().size())
                .mapToObj(i -> new Occurrence(sentence.text(), sentence.tokens(), i))
                .filter(word ->
                        word.token().begin() >= span.begin() && word.token().end() <= span.end())
                .toList();
        Optional<Occurrence> own = words.stream()
                .filter(word -> word.form().identity().equals(pick.word()))
                .findFirst();
        Example last = Example.of(own.orElse(words.get(words.size() - 1)), reading.glossary, pick.origin());
        Meaning meaning = own.map(word -> meanings.of(row, Evidence.of(word)))
                .orElse(new Meaning(
                        row.pos(), span.gloss().senses(), span.gloss().more(), ""));
        return new Deck.Card(
                row,
                meaning,
                Optional.of(new Example(
                        last.sentence(),
                        own.isPresent() ? last.begin() : span.begin(),
                        last.end(),
                        last.furigana(),
                        last.origin())));
    }

    /** Another word rule, list or glossary may cut the sentence otherwise. The word still gets its card. */
    private static Deck.Card recut(Pick pick, Sentence sentence, Meanings meanings) {
        WordRow row = WordRow.unlisted(
                new WordForm(
                        pick.word().lemma(), pick.word().reading(), WordClass.WORD, PartOfSpeech.NOUN, pick.spelling()),
                0);
        int end = Math.min(
                sentence.text().length(), pick.begin() + pick.spelling().length());
        return new Deck.Card(
                row,
                meanings.of(row),
                Optional.of(new Example(sentence.text(), pick.begin(), end, List.of(), pick.origin())));
    }
}
