package hindo.run;

import hindo.core.UnusableInputException;
import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import hindo.core.words.WordSettings;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a user asks either engine to count, and how.
 *
 * @param dictionaryFiles the files of the settings' user dictionaries, in the same order
 */
public record RunSpec(Source source, RunSettings settings, List<Path> dictionaryFiles) {

    /**
     * Takes from the finished runs among the inputs each setting that the user has not stated. How text is read and the
     * user dictionaries are taken only if all inputs are runs, since they would otherwise apply to the user's files.
     *
     * @param isStated tells whether the user has given an option, such as {@code --split}
     * @throws UnusableInputException if the runs disagree about repeats, and the user has not said which way to count
     */
    public RunSpec withSettingsOfItsRuns(Predicate<String> isStated) {
        List<RunSettings> runs = settingsOfRuns(source.inputs());
        if (runs.isEmpty()) {
            return this;
        }
        RunSettings first = runs.get(0);
        boolean repeatsStated = isStated.test("--keep-repeats") || isStated.test("--no-keep-repeats");
        if (!repeatsStated && runs.stream().anyMatch(run -> run.keepRepeats() != first.keepRepeats())) {
            throw new UnusableInputException("Some of these runs were counted with --keep-repeats and some without."
                    + " Say how to count them: give --keep-repeats or --no-keep-repeats");
        }
        Predicate<String> isTaken = option -> runs.size() == source.inputs().size() && !isStated.test(option);
        return new RunSpec(
                source,
                new RunSettings(
                        settings.top(),
                        isStated.test("--split") ? settings.split() : first.split(),
                        (isTaken.test("--user-dictionary") ? first : settings).userDictionaries(),
                        (isTaken.test("--selector") ? first : settings).selector(),
                        (isTaken.test("--text-field") ? first : settings).textField(),
                        settings.sites(),
                        settings.include(),
                        settings.exclude(),
                        settings.period(),
                        settings.warcBase(),
                        repeatsStated ? settings.keepRepeats() : first.keepRepeats()),
                dictionaryFiles);
    }

    static List<RunSettings> settingsOfRuns(List<String> inputs) {
        return inputs.stream()
                .filter(RunFolder::isRun)
                .map(run -> RunFolder.manifest(Path.of(run)).settings())
                .toList();
    }

    public WordSettings wordSettings() {
        return new WordSettings(WordSettings.defaults().systemDictionary(), settings.split(), dictionaryFiles);
    }

    /** Where a run's articles come from. */
    public sealed interface Source {
        /** The files, folders and URLs that the user named. */
        default List<String> inputs() {
            return List.of();
        }

        /** The options that select from Common Crawl. */
        default List<String> options() {
            return List.of();
        }
    }

    /** The user's own files, folders and URLs. */
    public record Inputs(List<String> inputs) implements Source {}

    /** Pages that are found in Common Crawl's index. */
    public record Crawl(CrawlQuery query) implements Source {
        @Override
        public List<String> options() {
            return query.arguments();
        }
    }

    /** Whole files of one month of CC-NEWS. */
    public record News(NewsFiles files) implements Source {
        @Override
        public List<String> options() {
            return files.arguments();
        }
    }
}
