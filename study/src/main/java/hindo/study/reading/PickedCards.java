package hindo.study.reading;

import hindo.core.UnusableInputException;
import hindo.core.words.Sentence;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.Occurrence;
import hindo.study.Ruby;
import hindo.study.WordIndex;
import hindo.study.anki.AnkiPackage;
import hindo.study.anki.Deck;
import hindo.study.examples.Example;
import hindo.study.explain.Explainer.Explained;
import hindo.study.explain.Explainer.Span;
import hindo.study.explain.Gloss;
import hindo.study.glossary.Meaning;
import hindo.study.record.Pick;
import java.io.IOException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes cards of the words that a reader picks. A card says what the page said, whatever changes afterwards. */
record PickedCards(Reading reading) {
    /** Picks the use of a word or phrase that is nearest to a char of an article, in that char's sentence. */
    Pick pick(Identity word, Article article, int place) {
        int number = IntStream.range(0, article.sentences().size())
                .takeWhile(i -> article.begin(i) <= place)
                .max()
                .orElse(0);
        Explained explained = article.explain(number, reading.explainer);
        Span span = Stream.concat(explained.phrases().stream(), explained.words().stream())
                .filter(one -> one.gloss().row() != null
                        && one.gloss().row().identity().equals(word))
                .min(Comparator.comparingInt(one -> Math.abs(article.begin(number) + one.begin() - place)))
                .orElseThrow(() -> new UnusableInputException("The article has no such word there"));
        Gloss gloss = span.gloss();
        WordRow row = Objects.requireNonNull(gloss.row());
        String phrase = explained.phrases().stream()
                .filter(one -> !one.equals(span) && one.begin() <= span.begin() && span.end() <= one.end())
                .flatMap(one ->
                        one.gloss().senses().stream().map(sense -> one.gloss().word() + ": " + sense))
                .findFirst()
                .orElse("");
        return new Pick(
                new WordForm(word.lemma(), word.reading(), row.wordClass(), row.pos(), row.word()),
                new Meaning(row.pos(), gloss.senses(), gloss.more(), phrase),
                example(article.sentences().get(number), span, explained, article.origin()));
    }

    private static Example example(Sentence sentence, Span span, Explained explained, Example.Origin origin) {
        int last = (int) sentence.tokens().stream()
                        .filter(token -> token.end() <= span.end())
                        .count()
                - 1;
        int end = Example.endOf(new Occurrence(sentence.text(), sentence.tokens(), last));
        // A reading cannot be drawn across the edge of the bold word.
        List<Ruby> furigana = Stream.concat(explained.ruby().stream(), explained.neededRuby().stream())
                .filter(ruby ->
                        IntStream.of(span.begin(), end).noneMatch(edge -> ruby.begin() < edge && edge < ruby.end()))
                .sorted(Comparator.comparingInt(Ruby::begin))
                .toList();
        return new Example(sentence.text(), span.begin(), end, furigana, origin);
    }

    /** Some picked words as an Anki package. */
    byte[] deckOf(List<Pick> picked) throws IOException {
        WordIndex index = reading.run.index();
        List<Deck.Card> cards = picked.stream()
                .map(pick -> new Deck.Card(
                        index.find(pick.word()).orElseGet(() -> WordRow.unlisted(pick.word(), 0)),
                        pick.meaning(),
                        Optional.of(pick.example())))
                .toList();
        return AnkiPackage.bytes(Deck.of(reading.options.deckName(), cards, reading.glossary, index), Instant.now());
    }
}
