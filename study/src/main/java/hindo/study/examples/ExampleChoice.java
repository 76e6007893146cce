package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import hindo.study.examples.Example.Origin;
import hindo.study.examples.StandaloneSentences.Sentence;
import hindo.study.known.KnownWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses a sentence for each card of a deck from the articles that it is shown. */
public final class ExampleChoice {
    /** The endings that are marked with their verb or adjective: all of 食べられなかった, but not the だろう after it. */
    private static final Set<String> ENDINGS =
            Set.of("ます", "た", "て", "ない", "ず", "ぬ", "れる", "られる", "せる", "させる", "たい", "ば");

    private final List<WordRow> cards;
    private final WordIndex index;
    private final KnownWords known;
    private final Map<Integer, Integer> placeByRank = new HashMap<>();
    private final List<Shortlist> shortlists = new ArrayList<>();
    private final StockSentenceDetector stockSentences = new StockSentenceDetector();
    private int cardsWithoutExample;
    private int cardsShortOfChoice;

    /** The cards must be in the order in which they are studied. */
    public ExampleChoice(List<WordRow> cards, WordIndex index, KnownWords known) {
        this.cards = List.copyOf(cards);
        this.index = index;
        this.known = known;
        for (WordRow card : cards) {
            placeByRank.put(card.rank(), shortlists.size());
            shortlists.add(new Shortlist(stockSentences));
        }
        cardsWithoutExample = cards.size();
        cardsShortOfChoice = cards.size();
    }

    /** Looks through an article's body, and stops as soon as every card has had enough choice. */
    public void consider(String body, Origin origin) {
        StandaloneSentences.each(body, index.rule(), sentence -> {
            offer(sentence, origin);
            return !isComplete();
        });
    }

    /** How many cards have no sentence at all. */
    public int cardsWithoutExample() {
        return cardsWithoutExample;
    }

    /** Whether every card has had a fair choice. */
    public boolean isComplete() {
        return cardsShortOfChoice == 0;
    }

    /** The best example for each card, in the order of the cards. */
    public List<Optional<Example>> examples() {
        Set<String> used = new HashSet<>();
        List<Optional<Example>> examples = new ArrayList<>();
        for (Shortlist shortlist : shortlists) {
            Optional<Example> example = shortlist.choose(used);
            example.ifPresent(chosen -> used.add(chosen.sentence()));
            examples.add(example);
        }
        return examples;
    }

    private void offer(Sentence sentence, Origin origin) {
        stockSentences.count(sentence.text());
        Difficulty difficulty = new Difficulty(sentence, this::place);
        for (int i = 0; i < sentence.tokens().size(); i++) {
            int card = difficulty.place(i);
            if (card != Difficulty.KNOWN && card != Difficulty.NOT_IN_DECK) {
                Shortlist shortlist = shortlists.get(card);
                boolean hadEnoughChoice = shortlist.hasEnoughChoice();
                cardsWithoutExample -= shortlist.isEmpty() ? 1 : 0;
                shortlist.offer(difficulty.forWord(i, cards.get(card)), marked(sentence, i, origin));
                cardsShortOfChoice -= shortlist.hasEnoughChoice() && !hadEnoughChoice ? 1 : 0;
            }
        }
    }

    private int place(WordForm form) {
        return known.has(form)
                ? Difficulty.KNOWN
                : index.find(form).map(row -> placeByRank.get(row.rank())).orElse(Difficulty.NOT_IN_DECK);
    }

    private static Example marked(Sentence sentence, int token, Origin origin) {
        Token word = sentence.tokens().get(token);
        int end = word.end();
        if (word.form().pos() == PartOfSpeech.VERB || word.form().pos() == PartOfSpeech.I_ADJECTIVE) {
            for (Token next :
                    sentence.tokens().subList(token + 1, sentence.tokens().size())) {
                boolean isEnding = next.form().wordClass() == WordClass.GRAMMAR
                        && ENDINGS.contains(next.form().lemma());
                end = isEnding && next.begin() == end ? next.end() : end;
            }
        }
        return new Example(sentence.text(), word.begin(), end, origin);
    }
}
