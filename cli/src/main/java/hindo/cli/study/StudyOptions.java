package hindo.cli.study;

import hindo.study.StudyRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that set text against a finished run, and so must read it as the run did. */
final class StudyOptions {
    @Option(
            names = "--known",
            paramLabel = "FILE",
            description =
                    "Words that you have: 'anki' for your own Anki profile, 'reader' for those marked in hindo read, or a file: a list, an Anki collection,"
                            + " package or text export, or jpdb's export. May be repeated.")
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

    StudyRun open(Path folder, StudyRun.Listener listener) throws IOException {
        return StudyRun.open(folder, new StudyRun.Options(selector, textField, userDictionaries), listener::message);
    }
}
