package hindo.study.examples;

import hindo.study.examples.Shortlist.Candidate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Gives each sentence to one card only. Sentences that differ only in their numbers are one sentence. */
final class Assignment {
    private static final Pattern NUMBER = Pattern.compile("\\p{Nd}+");

    private final List<List<Candidate>> candidates;
    private final List<Optional<Candidate>> chosen = new ArrayList<>();
    private final Map<String, Integer> holders = new HashMap<>();

    private Assignment(List<List<Candidate>> candidates) {
        this.candidates = candidates;
    }

    /**
     * Cards choose in their order, each from its candidates, which are the best first. A card that finds all of its own
     * taken gets one back from an earlier card that has another to go to.
     */
    static List<Optional<Candidate>> of(List<List<Candidate>> candidates) {
        Assignment assignment = new Assignment(candidates);
        for (int card = 0; card < candidates.size(); card++) {
            assignment.chosen.add(Optional.empty());
            if (!assignment.takeFree(card)) {
                assignment.takeBack(card);
            }
        }
        return assignment.chosen;
    }

    private boolean takeFree(int card) {
        Optional<Candidate> free = candidates.get(card).stream()
                .filter(candidate -> !holders.containsKey(key(candidate)))
                .findFirst();
        free.ifPresent(candidate -> take(card, candidate));
        return free.isPresent();
    }

    private void takeBack(int card) {
        for (Candidate candidate : candidates.get(card)) {
            Integer holder = holders.get(key(candidate));
            if (holder != null && takeFree(holder)) {
                take(card, candidate);
                return;
            }
        }
    }

    private void take(int card, Candidate candidate) {
        holders.put(key(candidate), card);
        chosen.set(card, Optional.of(candidate));
    }

    private static String key(Candidate candidate) {
        return NUMBER.matcher(candidate.sentence()).replaceAll("0");
    }
}
