package hindo.cli.terminal;

import hindo.core.input.PipedInput;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import picocli.CommandLine.ExitCode;

/** Turns Ctrl-C and SIGTERM into a request to stop, so that a command can save its work and choose its exit code. */
public final class Interrupts {
    private static final int STILL_RUNNING = -1;
    private static final int GRACE_SECONDS = 8;
    private static final AtomicBoolean WATCHING = new AtomicBoolean();
    private static final AtomicBoolean INTERRUPTED = new AtomicBoolean();
    private static final CompletableFuture<Integer> EXIT_CODE = new CompletableFuture<>();

    private Interrupts() {}

    private static void waitForCommand() {
        if (EXIT_CODE.isDone() || !WATCHING.get()) {
            return;
        }
        INTERRUPTED.set(true);
        int code = EXIT_CODE
                .completeOnTimeout(STILL_RUNNING, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        if (code == STILL_RUNNING) {
            System.err.println("\nhindo: Stopped. What was counted is saved: run the same command to go on");
        }
        PipedInput.deleteCopies();
        Runtime.getRuntime().halt(code == STILL_RUNNING ? ExitCode.SOFTWARE : code);
    }

    /** Runs the process's one command, and exits with its code. */
    public static void exitAfter(IntSupplier command) {
        Runtime.getRuntime().addShutdownHook(new Thread(Interrupts::waitForCommand));
        int code = ExitCode.SOFTWARE;
        try {
            code = command.getAsInt();
        } finally {
            EXIT_CODE.complete(code);
        }
        System.exit(code);
    }

    /** Whether the user has asked to stop. A command that never calls this is ended at once by a signal. */
    public static BooleanSupplier watch() {
        WATCHING.set(true);
        return INTERRUPTED::get;
    }
}
