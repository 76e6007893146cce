package hindo.cli;

import hindo.aws.FailureText;
import hindo.cli.aws.AwsCommand;
import hindo.cli.study.CompareCommand;
import hindo.cli.study.CoverageCommand;
import hindo.cli.study.ExportCommand;
import hindo.cli.study.PhrasesCommand;
import hindo.cli.study.ReadCommand;
import hindo.cli.study.WordCommand;
import hindo.cli.terminal.PlainText;
import hindo.core.Hindo;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** {@code hindo}: its commands, and how their failures become messages and exit codes. */
@Command(
        name = "hindo",
        description = "Turns Japanese web pages into a ranked word list.",
        footer = {"", "Exit codes: 0 complete; 1 failed or incomplete; 2 wrong usage or unusable input."})
public final class HindoCommand {
    private static final long HEAP_MEGABYTES = Runtime.getRuntime().maxMemory() >> 20;

    static final String OUT_OF_MEMORY = "Out of memory: Java's heap of " + HEAP_MEGABYTES + " MB is full. Run the same"
            + " command with a larger one, as in JAVA_OPTS=-Xmx" + Math.max(2, HEAP_MEGABYTES / 512 + 1) + "g."
            + " A count goes on from where it stopped";

    private static final List<Class<?>> COMMANDS = List.of(
            FetchCommand.class,
            ReadCommand.class,
            CountCommand.class,
            TextCommand.class,
            ExportCommand.class,
            WordCommand.class,
            PhrasesCommand.class,
            CoverageCommand.class,
            CompareCommand.class,
            AwsCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 1000,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            order = 999,
            description = "Show the stack trace of a failure.")
    boolean verbose;

    /** Runs a command line, and returns its exit code. */
    public static int run(PrintWriter results, PrintWriter messages, String... arguments) {
        PrintWriter out = PlainText.writer(results);
        PrintWriter err = PlainText.writer(messages);
        HindoCommand hindo = new HindoCommand();
        CommandLine command = new CommandLine(hindo);
        commandsFor(arguments).forEach(command::addSubcommand);
        command.setOut(out)
                .setErr(err)
                .setColorScheme(Help.defaultColorScheme(Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(30)
                .setParameterExceptionHandler((wrong, given) -> wrongUsage(wrong, given, err))
                .setExecutionExceptionHandler((failure, failed, parsed) -> hindo.failed(failure, err));
        command.getCommandSpec().version("hindo " + Hindo.VERSION);
        try {
            return command.execute(arguments);
        } catch (Error failure) {
            return hindo.failed(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Only the command that is named, since setting them all up is slow. Help and completion need them all. */
    private static List<Class<?>> commandsFor(String... arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty()
                ? Stream.concat(COMMANDS.stream(), Stream.of(CompletionCommand.class))
                        .toList()
                : named;
    }

    private static int wrongUsage(ParameterException wrong, String[] arguments, PrintWriter err) {
        if (arguments.length == 0) {
            wrong.getCommandLine().usage(err);
            return ExitCode.USAGE;
        }
        err.println("hindo: " + wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, err);
        err.println("See " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return ExitCode.USAGE;
    }

    private int failed(Throwable thrown, PrintWriter err) {
        int code = report(thrown, err);
        if (verbose) {
            thrown.printStackTrace(err);
        }
        return code;
    }

    /** Prints the message for a failure, and returns its exit code. */
    static int report(Throwable thrown, PrintWriter err) {
        // A full heap on another thread arrives wrapped in whatever was waiting for that thread.
        if (Stream.iterate(thrown, Objects::nonNull, Throwable::getCause).anyMatch(HindoCommand::isFullHeap)) {
            err.println("hindo: " + OUT_OF_MEMORY);
            return ExitCode.SOFTWARE;
        }
        Throwable failure =
                thrown instanceof UncheckedIOException && thrown.getCause() != null ? thrown.getCause() : thrown;
        boolean foreseen = failure instanceof IOException || failure instanceof UnusableInputException;
        PlainText.writer(err)
                .println("hindo: " + (foreseen ? failure.getMessage() : failure + " (--verbose shows where)"));
        if (FailureText.isByServiceControlPolicy(failure)) {
            err.println(FailureText.SERVICE_CONTROL_POLICY);
        }
        return failure instanceof UnusableInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    /** A class whose set-up met the full heap fails ever after with an error that only quotes the first one. */
    private static boolean isFullHeap(Throwable failure) {
        return failure instanceof OutOfMemoryError
                || (failure instanceof LinkageError
                        && String.valueOf(failure.getMessage()).contains("OutOfMemoryError"));
    }
}
