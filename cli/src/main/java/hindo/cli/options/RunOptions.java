package hindo.cli.options;

import hindo.core.article.ReadSettings;
import hindo.core.task.Versions;
import hindo.core.words.WordRule;
import hindo.run.folder.Manifest;
import hindo.study.known.KnownWords;
import hindo.study.lookup.WordIndex;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For commands that set text against a finished run, and so must read it as the run did. */
public final class RunOptions {
    @Option(
            names = "--known",
            paramLabel = "FILE",
            description = "Words that you have: a list, or Anki's \"Notes in Plain Text\". May be repeated.")
    List<Path> known = new ArrayList<>();

    @Option(
            names = "--selector",
            paramLabel = "CSS",
            description = "The elements that hold a page's text; '' to find it. Default: as in the run.")
    @Nullable
    String selector;

    @Option(
            names = "--text-field",
            paramLabel = "NAME",
            description = "The field of JSON Lines that holds the text. Default: as in the run.")
    @Nullable
    String textField;

    @Option(
            names = {"--user-dictionary", "--user-dict"},
            paramLabel = "FILE",
            description = "A Sudachi user dictionary that the run was counted with. May be repeated.")
    List<Path> userDictionaries = new ArrayList<>();

    /** The run's settings unless overridden, for these sites; for all if there are none. */
    public ReadSettings reading(Manifest run, List<String> sites) {
        return new ReadSettings(
                Objects.requireNonNullElse(selector, run.settings().selector()),
                Objects.requireNonNullElse(textField, run.settings().textField()),
                sites);
    }

    /** What to try when an input gave no text, if the run's own settings may be the cause. */
    public String readingAdvice(Manifest run) {
        ReadSettings used = reading(run, List.of());
        return used.equals(ReadSettings.DEFAULT) || selector != null || textField != null
                ? ""
                : ". It was read as the run's inputs were (--selector '%s' --text-field '%s'); give others to change that"
                        .formatted(used.selector(), used.textField());
    }

    /** Opens the word rule as the run had it, and warns on {@code err} of what differs. */
    public WordRule rule(Manifest run, PrintWriter err) throws IOException {
        WordOptions words = new WordOptions();
        words.split = run.settings().split();
        words.userDictionaries = userDictionaries;
        List<String> given = words.userDictionaries().stream()
                .map(Manifest.UserDictionary::sha256)
                .toList();
        for (Manifest.UserDictionary needed : run.settings().userDictionaries()) {
            if (!given.contains(needed.sha256())) {
                err.println("Warning: the run was counted with the user dictionary " + needed.name()
                        + ". Give the same file with --user-dictionary, or its words will not be found in any text.");
            }
        }
        WordRule rule = WordRule.open(words.settings());
        if (!Versions.of(rule).findSameWordsAs(run.versions())) {
            err.println("Warning: the run was counted with word rule %s and %s, so a few words may not be found."
                    .formatted(run.versions().rule(), run.versions().dictionary()));
        }
        return rule;
    }

    /** The files that these options name. */
    public List<Path> files() {
        return Stream.concat(known.stream(), userDictionaries.stream()).toList();
    }

    public boolean hasKnownWords() {
        return !known.isEmpty();
    }

    /** Reads them, and says on {@code err} how many there are, so that a misread file shows. */
    public KnownWords knownWords(WordIndex list, PrintWriter err) {
        KnownWords words = KnownWords.read(known, list);
        if (hasKnownWords()) {
            err.printf("Known words: %,d read, which are %,d rows of the list.%n", words.given(), words.listed());
        }
        return words;
    }
}
