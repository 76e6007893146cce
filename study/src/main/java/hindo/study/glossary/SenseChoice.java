package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Puts a word's senses in order. A sense scores from 0 to 1 for how well it fits the word's usage, and the constants
 * here are added to that or taken from it.
 */
final class SenseChoice {
    static final int MOST_LIKELIEST = 3;

    /** A sense that scores this much less than the first is not among the likeliest. */
    private static final double LIKELY_WITHIN = 0.5;

    /** The glossary's own order decides among senses that fit alike. This is taken for each of the first few places. */
    private static final double A_PLACE_LATER = 0.04;

    private static final int PLACES = 6;
    private static final double UNCOMMON_ENTRY = 0.03;
    private static final double UNUSUAL = 0.55;
    private static final double NEEDS_KANJI = 1.6;
    private static final double NAMES_ARGUMENT = 0.8;
    private static final double LEADING = 0.2;

    private final WordRow row;
    private final PartOfSpeech pos;
    private final List<Usage> corpus;
    private final List<Usage> example;
    private final Function<Usage, Set<String>> argumentInEnglish;

    /** {@code corpus} is a sample of the word's usages, which counts half as much as its one {@code example}. */
    SenseChoice(
            WordRow row, List<Usage> corpus, Optional<Usage> example, Function<Usage, Set<String>> argumentInEnglish) {
        this.row = row;
        pos = example.map(Usage::pos).orElse(row.pos());
        this.corpus = corpus.isEmpty() ? List.of(example.orElse(Usage.of(row.pos()))) : corpus;
        this.example = example.map(List::of).orElse(this.corpus);
        this.argumentInEnglish = argumentInEnglish;
    }

    /** The senses of the entries that are the word, and after them those of the entries that it may also stand for. */
    Meaning of(List<Entry> entries, List<Entry> relatives) {
        List<Scored> scored = new ArrayList<>();
        entries.forEach(entry -> scored.addAll(score(entry)));
        promoteLeading(scored);
        scored.sort(Comparator.comparingDouble(Scored::score).reversed());
        List<String> shown = scored.stream()
                .filter(sense -> sense.score > scored.get(0).score - LIKELY_WITHIN)
                .map(sense -> sense.sense.line())
                .distinct()
                .limit(MOST_LIKELIEST)
                .toList();
        List<String> all =
                new ArrayList<>(scored.stream().map(sense -> sense.sense.line()).toList());
        List<String> others = new ArrayList<>(all);
        for (Entry relative : relatives) {
            for (Sense sense : relative.senses()) {
                if (!sense.isMarginal()
                        && !sense.isSexual()
                        && mean(example, sense) > 0.5
                        && !all.contains(sense.line())) {
                    all.add(sense.line());
                    others.add(relative.spelling() + ": " + sense.line());
                }
            }
        }
        others.removeAll(shown);
        return new Meaning(pos, shown, others.stream().distinct().toList(), "");
    }

    private List<Scored> score(Entry entry) {
        List<Sense> all = entry.senses();
        List<Sense> senses = preferring(
                row.wordClass() == WordClass.PLACE ? preferring(all, Sense::isName) : all,
                sense -> !sense.isMarginal() && (sense.equals(all.get(0)) || !sense.isSexual()));
        List<Scored> scored = new ArrayList<>();
        for (Sense sense : senses) {
            double score = (mean(corpus, sense) + 2 * mean(example, sense)) / 3;
            score -= A_PLACE_LATER * Math.min(scored.size(), PLACES);
            score -= entry.common() ? 0 : UNCOMMON_ENTRY;
            score -= !scored.isEmpty() && isUnusual(sense, senses.get(0), scored.size()) ? UNUSUAL : 0;
            score -= needsKanji(sense, senses.get(0)) ? NEEDS_KANJI : 0;
            scored.add(new Scored(sense, score));
        }
        return scored;
    }

    private double mean(List<Usage> usages, Sense sense) {
        Set<String> cues = sense.cues();
        Map<Usage, Double> fits = new HashMap<>();
        return usages.stream()
                .mapToDouble(usage ->
                        fits.computeIfAbsent(new Usage(usage.pos(), usage.role(), Optional.empty()), sense::fit)
                                + (Collections.disjoint(cues, argumentInEnglish.apply(usage)) ? 0 : NAMES_ARGUMENT))
                .average()
                .orElseThrow();
    }

    /** A word in kana seldom has the senses of its kanji: はず is "ought to", and 筈 also the nock of an arrow. */
    private boolean needsKanji(Sense sense, Sense first) {
        return Kana.spellsAll(row.word()) && first.isUsuallyKana() && !sense.isUsuallyKana() && !sense.isAuxiliary();
    }

    private boolean isUnusual(Sense sense, Sense first, int place) {
        // Glossaries give a noun's everyday senses several glosses, and its odd ones, late in the entry, only one.
        boolean isAfterthought = place > 1
                && sense.glosses().size() == 1
                && row.pos() != PartOfSpeech.VERB
                && sense.fit(example.get(0)) <= first.fit(example.get(0));
        return isAfterthought
                || sense.isNiche()
                || (row.wordClass() != WordClass.PLACE && sense.isEncyclopaedic(row.pos()));
    }

    /** Raises the sense that has each gloss of the table, or adds the gloss as a sense where none has it. */
    private void promoteLeading(List<Scored> scored) {
        double best = scored.stream().mapToDouble(Scored::score).max().orElse(0);
        double bonus = LEADING;
        for (String gloss : LeadingSenses.of(row)) {
            Optional<Scored> listed =
                    scored.stream().filter(sense -> sense.sense.hasGloss(gloss)).findFirst();
            listed.ifPresent(scored::remove);
            Sense sense = listed.map(Scored::sense).orElse(new Sense(Set.of(), List.of(gloss)));
            // The table does not overrule grammar: the いく of ていく is still a helper.
            scored.add(new Scored(sense, (listed.isPresent() ? mean(example, sense) : Math.min(best, 1)) + bonus));
            bonus -= A_PLACE_LATER;
        }
    }

    private static List<Sense> preferring(List<Sense> senses, Predicate<Sense> better) {
        List<Sense> chosen = senses.stream().filter(better).toList();
        return chosen.isEmpty() ? senses : chosen;
    }

    private record Scored(Sense sense, double score) {}
}
