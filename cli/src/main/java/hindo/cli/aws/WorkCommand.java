package hindo.cli.aws;

import hindo.aws.work.LongLivedWorker;
import hindo.cli.options.Numbers;
import hindo.cli.terminal.Interrupts;
import hindo.core.storage.FetchPolicy;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "work",
        sortOptions = false,
        description = "Counts the stack's queued tasks in this process, alone or beside the Lambda functions.",
        footer = {"", "It ends when the queue is empty. On Ctrl-C or SIGTERM it saves its tasks and hands them back."})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class WorkCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 64;
    private static final int LONGEST_LEASE = 43_200;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "Default: one for each core.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--requests-per-second",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The most that this worker sends to Common Crawl's bucket. Default: 100.")
    int requestsPerSecond = LongLivedWorker.Settings.REQUESTS_PER_SECOND;

    @Option(
            names = "--max-minutes",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "Stop after this long.")
    int maxMinutes = LongLivedWorker.Settings.MINUTES;

    @Option(
            names = "--lease-seconds",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How soon its tasks go to others if this worker dies. Default: 60.")
    int leaseSeconds = LongLivedWorker.Settings.LEASE_SECONDS;

    @Mixin
    StackOptions stack;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        LongLivedWorker.Settings settings = new LongLivedWorker.Settings(
                Math.min(threads, MOST_THREADS),
                FetchPolicy.DEFAULT.withRequestsPerSecond(requestsPerSecond),
                Duration.ofSeconds(Math.min(leaseSeconds, LONGEST_LEASE)),
                Duration.ofMinutes(maxMinutes));
        return Connection.toStack(stack, found -> {
            err.printf(
                    Locale.ROOT, "Finished %,d tasks.%n", LongLivedWorker.drain(found, settings, Interrupts.watch()));
            return ExitCode.OK;
        });
    }
}
