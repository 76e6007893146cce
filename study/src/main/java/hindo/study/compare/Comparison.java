package hindo.study.compare;

import hindo.core.UnusableInputException;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.run.folder.WordRow;
import hindo.study.StudyRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The study words that each of two runs uses at a higher rate than the other, strongest evidence first. */
public record Comparison(Side first, Side second) {
    private static final Comparator<Keyword> STRONGEST_FIRST = Comparator.<Keyword>comparingDouble(
                    keyword -> -keyword.keyness().logLikelihood())
            .thenComparingInt(keyword -> keyword.row().rank());

    /**
     * The evidence that a keyword needs.
     *
     * @param articles how many of its run's articles must have it; null for two, unless the run is one text
     */
    public record Least(double likelihood, @Nullable Integer articles) {
        long articlesIn(Run run) {
            return articles != null
                    ? articles
                    : Math.min(2, run.manifest().articles().counted());
        }
    }

    /** One run, and the words that it uses at the higher rate. */
    public record Side(Manifest manifest, List<Keyword> keywords) {}

    /**
     * Compares two run folders, leaving out the words with too little evidence.
     *
     * @throws UnusableInputException if the runs were counted differently, unless {@code allowMismatch}
     */
    public static Comparison of(
            Path folder, Path otherFolder, Least least, boolean allowMismatch, Consumer<String> warnings)
            throws IOException {
        Run run = StudyRun.read(folder, warnings);
        Run other = StudyRun.read(otherFolder, warnings);
        List<String> mismatches = mismatches(run.manifest(), other.manifest());
        if (!mismatches.isEmpty()) {
            String message = "%s and %s were counted differently (%s), so some differences would not be the texts'"
                    .formatted(folder, otherFolder, String.join("; ", mismatches));
            if (!allowMismatch) {
                throw new UnusableInputException(
                        message + ". Count one again as the other was, or add --allow-mismatch");
            }
            warnings.accept("Warning: " + message + ".");
        }
        return of(run, other, least);
    }

    static Comparison of(Run first, Run second, Least least) {
        return new Comparison(side(first, second, least), side(second, first, least));
    }

    /** The ways in which two runs were counted differently, and so would seem to differ in vocabulary. */
    static List<String> mismatches(Manifest first, Manifest second) {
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

    private static Side side(Run run, Run other, Least least) {
        Map<Identity, WordRow> partners = WordRow.byIdentity(other.words());
        List<Keyword> keywords = new ArrayList<>();
        for (WordRow row : run.words()) {
            Optional<WordRow> partner = Optional.ofNullable(partners.get(row.identity()));
            Keyness keyness = new Keyness(
                    row.count(),
                    run.manifest().allTokens(),
                    partner.map(WordRow::count).orElse(0L),
                    other.manifest().allTokens());
            if (keyness.direction() > 0
                    && keyness.logLikelihood() >= least.likelihood()
                    && row.documents() >= least.articlesIn(run)) {
                keywords.add(new Keyword(row, partner, keyness));
            }
        }
        keywords.sort(STRONGEST_FIRST);
        return new Side(run.manifest(), keywords);
    }

    private record Trait(String name, Function<Manifest, Object> value) {
        static final List<Trait> ALL = List.of(
                new Trait("split mode", manifest -> manifest.settings().split()),
                new Trait("word rule version", manifest -> manifest.versions().ruleTables()),
                new Trait("dictionary", manifest -> manifest.versions().dictionary()),
                new Trait("user dictionaries", Trait::userDictionaries),
                new Trait(
                        "repeated sentences", manifest -> manifest.settings().keepRepeats() ? "kept" : "counted once"));

        /** Dictionaries are told by their content, since a file may be renamed, or edited under one name. */
        private static List<String> userDictionaries(Manifest manifest) {
            return manifest.settings().userDictionaries().stream()
                    .map(dictionary -> "SHA-256 %.12s".formatted(dictionary.sha256()))
                    .toList();
        }
    }

    /**
     * A word that one run uses at a higher rate than the other.
     *
     * @param row the word in the run that favours it
     * @param otherRow the same word in the other run, if that has it
     * @param keyness seen from the run that favours it
     */
    public record Keyword(WordRow row, Optional<WordRow> otherRow, Keyness keyness) {}
}
