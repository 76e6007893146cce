package hindo.study.examples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The best few sentences so far for one card. Of two that are as good, the one that was read first wins. */
final class Shortlist {
    /** The search need not go on for a card that has been offered this many sentences. */
    private static final int ENOUGH_CHOICE = 30;

    private static final int KEPT = 4;

    /** The penalty for a sentence that an earlier card has. It is just below that for a word not yet learnt. */
    private static final int REPEATED = 9;

    private static final int STOCK_SENTENCE = 40;

    private final StockSentenceDetector stockSentences;
    private final List<Candidate> best = new ArrayList<>();
    private int offers;

    Shortlist(StockSentenceDetector stockSentences) {
        this.stockSentences = stockSentences;
    }

    void offer(int difficulty, Example example) {
        Candidate candidate = new Candidate(difficulty, example, StockSentenceDetector.frame(example.sentence()));
        offers++;
        if (best.stream()
                .noneMatch(
                        kept -> kept.example.sentence().equals(example.sentence()) && kept.difficulty <= difficulty)) {
            best.add(candidate);
            best.sort(Comparator.comparingInt(this::cost));
            best.subList(Math.min(KEPT, best.size()), best.size()).clear();
        }
    }

    boolean isEmpty() {
        return best.isEmpty();
    }

    boolean hasEnoughChoice() {
        return offers >= ENOUGH_CHOICE;
    }

    Optional<Example> choose(Set<String> used) {
        return best.stream()
                .min(Comparator.comparingInt(
                        kept -> cost(kept) + (used.contains(kept.example.sentence()) ? REPEATED : 0)))
                .map(Candidate::example);
    }

    private int cost(Candidate candidate) {
        return candidate.difficulty + (stockSentences.isStock(candidate.frame) ? STOCK_SENTENCE : 0);
    }

    private record Candidate(int difficulty, Example example, int frame) {}
}
