package hindo.cli.options;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.words.SplitMode;
import hindo.core.words.WordSettings;
import hindo.run.folder.RunSettings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** What a word is. */
public final class WordOptions {
    @Option(
            names = "--split",
            paramLabel = "A|B|C",
            description = "Sudachi's units, from shortest to longest. Default: B, which keeps 可能性 and splits 選挙管理委員会.")
    SplitMode split = SplitMode.B;

    @Option(
            names = {"--user-dictionary", "--user-dict"},
            paramLabel = "FILE",
            description = "A Sudachi user dictionary, compiled or as CSV. May be repeated.")
    List<Path> userDictionaries = new ArrayList<>();

    public WordSettings settings() {
        return new WordSettings(WordSettings.defaults().systemDictionary(), split, userDictionaries);
    }

    /** The user dictionaries as a manifest records them. */
    public List<RunSettings.UserDictionary> userDictionaries() throws IOException {
        List<RunSettings.UserDictionary> recorded = new ArrayList<>();
        for (Path file : userDictionaries) {
            if (!Files.isRegularFile(file)) {
                throw new UnusableInputException(file + ": no such user dictionary");
            }
            try (InputStream content = Files.newInputStream(file)) {
                recorded.add(new RunSettings.UserDictionary(
                        String.valueOf(file.getFileName()),
                        new Digest().add(content).hex()));
            }
        }
        return recorded;
    }
}
