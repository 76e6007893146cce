package hindo.run;

import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import hindo.core.words.WordSettings;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunSettings;
import java.nio.file.Path;
import java.util.List;

/**
 * What a user asks either engine to count, and how.
 *
 * @param dictionaryFiles the files of the settings' user dictionaries, in the same order
 */
public record RunSpec(Source source, RunSettings settings, List<Path> dictionaryFiles) {

    /**
     * Takes the split mode and user dictionaries from the inputs if those are all finished runs, since nothing is then
     * cut into words.
     */
    public RunSpec withWordsOfItsRuns() {
        List<String> inputs = source.inputs();
        if (inputs.isEmpty() || !inputs.stream().allMatch(RunFolder::isRun)) {
            return this;
        }
        RunSettings first = RunFolder.manifest(Path.of(inputs.get(0))).settings();
        return new RunSpec(source, settings.withWords(first.split(), first.userDictionaries()), List.of());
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
