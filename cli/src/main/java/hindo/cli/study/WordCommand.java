package hindo.cli.study;

import hindo.cli.options.Numbers;
import hindo.core.words.WordClass;
import hindo.study.StudyRun;
import hindo.study.word.LineSample;
import hindo.study.word.WordProfile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hindo word}. */
@Command(
        name = "word",
        sortOptions = false,
        abbreviateSynopsis = true,
        description = "Shows a word, phrase or pattern in a run: its count, its rates, its neighbours and its lines.",
        footer = {
            "",
            "Examples:",
            "  hindo word out 揺れた",
            "  hindo word out 方 --reading かた --lines 30",
            "  hindo word out 手を打つ --sort left",
            "  hindo word out '手 を [verb]'",
            "  hindo word out '気 * なる'"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class WordCommand implements Callable<Integer> {
    private static final int MOST_LINES = 1000;
    private static final int WIDEST_WINDOW = 100;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "RUN", converter = RunName.class, description = RunName.HELP)
    Path folder;

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "WORD",
            description =
                    "A word in any spelling or inflection, or a phrase, whose last word may inflect if you give its dictionary form. In a pattern, * is any one word, and [verb] any word of that part of speech or class.")
    List<String> words;

    @Option(names = "--reading", paramLabel = "KANA", description = "Which reading, where a spelling has several.")
    String reading = "";

    @Option(
            names = "--class",
            paramLabel = "CLASS",
            description =
                    "Which class, where a spelling has several: word, place, name, numeral, latin, unknown or grammar.")
    @Nullable
    WordClass wordClass;

    @Option(
            names = "--lines",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many lines to show, up to 1000 without --tsv. Default: 10.")
    int lines = 10;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            description = "Sort the lines by date, or by their left or right context. Default: date.")
    LineSample.Order order = LineSample.Order.DATE;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Draw the lines at random from all matches, and not each from another article.")
    @Nullable
    Long seed;

    @Option(
            names = "--neighbours",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many neighbours, and fillers of a pattern, to show. Default: 15.")
    int neighbours = 15;

    @Option(
            names = "--window",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many words each way are neighbours, up to 100. Default: 5.")
    int window = 5;

    @Option(
            names = "--min-articles",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "In how many articles a neighbour must be one. Default: 3.")
    int leastArticles = 3;

    @Option(
            names = "--tsv",
            description = "Print one table for scripts, with every month, site and filler, and whole sentences.")
    boolean tsv;

    @Option(
            names = {"--user-dictionary", "--user-dict"},
            paramLabel = "FILE",
            description = "A Sudachi user dictionary that the run was counted with. May be repeated.")
    List<Path> userDictionaries = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        if (lines > MOST_LINES && !tsv) {
            throw new ParameterException(spec.commandLine(), "--lines is at most " + MOST_LINES + " without --tsv");
        }
        if (window > WIDEST_WINDOW) {
            throw new ParameterException(spec.commandLine(), "--window is at most " + WIDEST_WINDOW);
        }
        LineSample.Wanted wanted =
                new LineSample.Wanted(lines, order, seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
        PrintWriter err = spec.commandLine().getErr();
        WordProfile profile;
        try (StudyRun run = StudyRun.open(folder, new StudyRun.Options(null, null, userDictionaries), err::println)) {
            profile = WordProfile.of(
                    run,
                    new WordProfile.Request(
                            String.join(" ", words), reading, wordClass, window, leastArticles, wanted));
        }
        WordTables tables =
                new WordTables(profile, neighbours, spec.commandLine().getOut());
        if (tsv) {
            tables.printTsv();
        } else {
            tables.printForPeople();
        }
        spec.commandLine().getOut().flush();
        if (!profile.lack().isEmpty()) {
            err.println(profile.lack() + ".");
        }
        return ExitCode.OK;
    }
}
