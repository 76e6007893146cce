package hindo.study.examples;

import hindo.study.Occurrence;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The best few sentences so far for one card, and a sample of how its word is used. */
final class Shortlist {
    private static final int KEPT = 30;
    private static final int USAGES_KEPT = 60;

    /** The penalty for a kind of usage that the word never has elsewhere. A commoner one costs less. */
    private static final int UNUSUAL_USAGE = 24;

    private final List<Candidate> best = new ArrayList<>();
    private final List<Usage> usages = new ArrayList<>();
    private final Map<Usage, Integer> timesByKind = new HashMap<>();

    void note(Occurrence word) {
        Usage usage = Usage.of(word);
        timesByKind.merge(usage.kind(), 1, Integer::sum);
        if (usages.size() < USAGES_KEPT) {
            usages.add(usage);
        }
    }

    List<Usage> usages() {
        return List.copyOf(usages);
    }

    /** Whether more sentences would add little: the sample of usages is half full, and one of them can serve. */
    boolean hasEnoughChoice() {
        return usages.size() >= USAGES_KEPT / 2 && !best.isEmpty();
    }

    /** Whether a sentence with at least so many points could be kept, and so is worth a closer look. */
    boolean hasRoomFor(int points) {
        return best.size() < KEPT || points < best.get(KEPT - 1).roughPoints();
    }

    /** Of two sentences that are as good, the one that was offered first wins. */
    void offer(Candidate candidate) {
        if (best.stream()
                .noneMatch(kept -> kept.sentence().equals(candidate.sentence()) && kept.points <= candidate.points)) {
            best.add(candidate);
            best.sort(Comparator.comparingInt(Candidate::roughPoints));
            best.subList(Math.min(KEPT, best.size()), best.size()).clear();
        }
    }

    int size() {
        return best.size();
    }

    /** The sentences, the best first, with the points that all that has been read adds to them. */
    List<Candidate> ranked() {
        return best.stream()
                .map(kept -> new Candidate(
                        kept.points + pointsByCorpus(kept), kept.word, kept.traits, kept.phrase, kept.origin))
                .sorted(Comparator.comparingInt(Candidate::points))
                .toList();
    }

    private int pointsByCorpus(Candidate candidate) {
        int commonest = timesByKind.values().stream().reduce(1, Math::max);
        int alike = timesByKind.getOrDefault(Usage.of(candidate.word).kind(), 0);
        return candidate.traits.points(candidate.word.index()) + UNUSUAL_USAGE * (commonest - alike) / commonest;
    }

    /** A sentence for a card, with the longer headword that it has the word in, if any. */
    record Candidate(int points, Occurrence word, Habits.Traits traits, Optional<String> phrase, Origin origin) {
        String sentence() {
            return word.sentence();
        }

        private int roughPoints() {
            return points + traits.stockPoints();
        }
    }
}
