package hindo.processing;

import hindo.aws.Clients;
import hindo.aws.FailureText;
import hindo.aws.stack.Stack;
import hindo.aws.work.LongLivedWorker;
import hindo.core.UnusableInputException;
import hindo.core.storage.FetchPolicy;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * {@code hindo aws work} inside the image, which has no room for the whole CLI and its database. Its options come from
 * the environment: {@code HINDO_STACK}, {@code HINDO_THREADS}, {@code HINDO_REQUESTS_PER_SECOND},
 * {@code HINDO_LEASE_SECONDS} and {@code HINDO_MAX_MINUTES}.
 */
public final class WorkerMain {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerMain.class);

    /** ECS kills a container 30 seconds after SIGTERM. */
    private static final int GRACE_SECONDS = 25;

    private WorkerMain() {}

    public static void main(String[] arguments) {
        AtomicBoolean stop = new AtomicBoolean();
        CompletableFuture<Integer> exitCode = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stop.set(true);
            Runtime.getRuntime()
                    .halt(exitCode.completeOnTimeout(1, GRACE_SECONDS, TimeUnit.SECONDS)
                            .join());
        }));
        try (Clients clients = Clients.ofEnvironment()) {
            Stack stack = Stack.find(clients, System.getenv().getOrDefault("HINDO_STACK", Stack.USUAL_NAME));
            LOG.atInfo()
                    .addKeyValue("tasks", LongLivedWorker.drain(stack, settings(), stop::get))
                    .log("stopped");
            exitCode.complete(0);
        } catch (IOException | RuntimeException failure) {
            LOG.atWarn().addKeyValue("cause", FailureText.of(failure)).log("failed");
            exitCode.complete(1);
        }
        System.exit(exitCode.join());
    }

    private static LongLivedWorker.Settings settings() {
        return new LongLivedWorker.Settings(
                number("HINDO_THREADS", Runtime.getRuntime().availableProcessors()),
                FetchPolicy.DEFAULT.withRequestsPerSecond(
                        number("HINDO_REQUESTS_PER_SECOND", LongLivedWorker.Settings.REQUESTS_PER_SECOND)),
                Duration.ofSeconds(number("HINDO_LEASE_SECONDS", LongLivedWorker.Settings.LEASE_SECONDS)),
                Duration.ofMinutes(number("HINDO_MAX_MINUTES", LongLivedWorker.Settings.MINUTES)));
    }

    private static int number(String variable, int usual) {
        String value = System.getenv().getOrDefault(variable, Integer.toString(usual));
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw new UnusableInputException(variable + " is not a whole number from 1 up");
        }
        return Integer.parseInt(value);
    }
}
