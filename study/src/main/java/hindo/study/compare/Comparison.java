package hindo.study.compare;

import hindo.core.words.WordRule;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.run.folder.WordRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The study words that each of two runs uses at a higher rate than the other, strongest evidence first.
 *
 * @param first those of the run that was named first
 */
public record Comparison(List<Keyword> first, List<Keyword> second) {
    private static final Comparator<Keyword> STRONGEST_FIRST = Comparator.<Keyword>comparingDouble(
                    keyword -> -keyword.keyness().logLikelihood())
            .thenComparingInt(keyword -> keyword.row().rank());

    /** Words whose log-likelihood is under {@code threshold} are left out. */
    public static Comparison of(Run first, Run second, WordRule rule, double threshold) {
        Map<WordRow, WordRow> partners = new WordMatcher(rule).match(first.words(), second.words());
        Map<WordRow, WordRow> inverse = new HashMap<>();
        partners.forEach((row, partner) -> inverse.put(partner, row));
        return new Comparison(
                keywords(first, second, partners, threshold), keywords(second, first, inverse, threshold));
    }

    /** The ways in which two runs cut text into words differently, and so would seem to differ in vocabulary. */
    public static List<String> mismatches(Manifest first, Manifest second) {
        List<String> mismatches = new ArrayList<>();
        for (Trait trait : Trait.ALL) {
            Object one = trait.value().apply(first);
            Object other = trait.value().apply(second);
            if (!one.equals(other)) {
                mismatches.add("%s %s against %s".formatted(trait.name(), one, other));
            }
        }
        return mismatches;
    }

    /** The tokens that a run's {@code per_million} is of. */
    public static long size(Manifest manifest) {
        return manifest.tokens().study() + manifest.tokens().other();
    }

    private static List<Keyword> keywords(Run run, Run other, Map<WordRow, WordRow> partners, double threshold) {
        List<Keyword> keywords = new ArrayList<>();
        for (WordRow row : run.words()) {
            Optional<WordRow> partner = Optional.ofNullable(partners.get(row));
            Keyness keyness = new Keyness(
                    row.count(),
                    size(run.manifest()),
                    partner.map(WordRow::count).orElse(0L),
                    size(other.manifest()));
            if (keyness.direction() > 0 && keyness.logLikelihood() >= threshold) {
                keywords.add(new Keyword(row, partner, keyness));
            }
        }
        keywords.sort(STRONGEST_FIRST);
        return keywords;
    }

    private record Trait(String name, Function<Manifest, Object> value) {
        static final List<Trait> ALL = List.of(
                new Trait("split mode", manifest -> manifest.settings().split()),
                new Trait("word rule version", manifest -> manifest.versions().rule()),
                new Trait("dictionary", manifest -> manifest.versions().dictionary()),
                new Trait("user dictionaries", Trait::userDictionaries));

        /** By content, since a file may be renamed, or edited under one name. */
        private static List<String> userDictionaries(Manifest manifest) {
            return manifest.settings().userDictionaries().stream()
                    .map(dictionary -> "SHA-256 %.12s".formatted(dictionary.sha256()))
                    .toList();
        }
    }
}
