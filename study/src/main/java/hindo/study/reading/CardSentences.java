package hindo.study.reading;

import hindo.core.words.Token;
import hindo.study.Occurrence;
import hindo.study.examples.Example;
import hindo.study.examples.OffensiveWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses for each unknown word the sentence of the articles that shows it best. */
final class CardSentences {
    private static final int BEST_LENGTH = 30;
    private static final int LONGEST = 200;

    /** A sentence in which the word is the only unknown comes first, then a whole one, then one of a handy length. */
    private static final Comparator<Candidate> BEST_FIRST = Comparator.<Candidate, Boolean>comparing(
                    found -> found.unknownWords() > 1)
            .thenComparing(found -> !found.isWhole())
            .thenComparingInt(Candidate::unknownWords)
            .thenComparingInt(found -> Math.abs(found.word().sentence().length() - BEST_LENGTH));

    private final Map<Integer, List<Candidate>> byRank = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    CardSentences(Texts texts) {
        for (Texts.Article article : texts.articles()) {
            Example.Origin origin =
                    new Example.Origin(article.text().url(), article.text().headline(), article.source());
            for (Texts.Sentence sentence : article.sentences()) {
                if (sentence.text().length() <= LONGEST) {
                    add(sentence.text(), sentence.tokens(), origin, texts);
                }
            }
        }
    }

    private void add(String sentence, List<Token> tokens, Example.Origin origin, Texts texts) {
        Map<Integer, Occurrence> unknown = new HashMap<>();
        for (int i = 0; i < tokens.size(); i++) {
            Occurrence word = new Occurrence(sentence, tokens, i);
            texts.wordOf(word.token())
                    .filter(found -> !found.known())
                    .ifPresent(found -> unknown.putIfAbsent(found.row().rank(), word));
        }
        boolean isWhole = sentence.matches("(?s).*[。！？!?]」?");
        unknown.forEach((rank, word) -> byRank.computeIfAbsent(rank, first -> new ArrayList<>())
                .add(new Candidate(word, origin, unknown.size(), isWhole)));
    }

    /** Takes the best sentence for a word, and one that another card has only if there is no other. */
    Optional<Candidate> take(TextWord word) {
        Optional<Candidate> best = byRank.getOrDefault(word.row().rank(), List.of()).stream()
                .sorted(Comparator.<Candidate, Boolean>comparing(
                                found -> taken.contains(found.word().sentence()))
                        .thenComparing(BEST_FIRST))
                .filter(found -> isDecent(found.word()))
                .findFirst();
        best.ifPresent(found -> taken.add(found.word().sentence()));
        return best;
    }

    /** A sexual or abusive word may stand only in a sentence that is shown for that very word. */
    private static boolean isDecent(Occurrence word) {
        return OffensiveWords.in(word.sentence()).stream()
                .allMatch(found -> found.start() < word.token().end()
                        && found.end() > word.token().begin());
    }

    /**
     * A word in a sentence.
     *
     * @param unknownWords how many different unknown words the sentence has, this one included
     * @param isWhole whether it ends as a sentence does, unlike a headline
     */
    record Candidate(Occurrence word, Example.Origin origin, int unknownWords, boolean isWhole) {}
}
