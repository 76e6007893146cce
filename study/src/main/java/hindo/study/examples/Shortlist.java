package hindo.study.examples;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The best few sentences so far for one card. Of two that are as good, the one that was read first wins. */
final class Shortlist {
    /** A card that has had this many sentences to choose from is served. */
    private static final int ENOUGH_CHOICE = 30;

    private static final int KEPT = 4;

    /** What it costs that an earlier card has the same sentence: just less than a word that is yet to come. */
    private static final int REPEATED = 9;

    private static final int FORMULA = 40;

    private final Formulas formulas;
    private final List<Candidate> best = new ArrayList<>();
    private int offers;

    Shortlist(Formulas formulas) {
        this.formulas = formulas;
    }

    void offer(int difficulty, Example example) {
        Candidate candidate = new Candidate(difficulty, example, Formulas.frame(example.sentence()));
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

    /** Whether it has had enough choice. */
    boolean isServed() {
        return offers >= ENOUGH_CHOICE;
    }

    Optional<Example> choose(Set<String> used) {
        return best.stream()
                .min(Comparator.comparingInt(
                        kept -> cost(kept) + (used.contains(kept.example.sentence()) ? REPEATED : 0)))
                .map(Candidate::example);
    }

    private int cost(Candidate candidate) {
        return candidate.difficulty + (formulas.isFormula(candidate.frame) ? FORMULA : 0);
    }

    private record Candidate(int difficulty, Example example, int frame) {}
}
