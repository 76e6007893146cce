package hindo.local;

import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.core.storage.FetchFailedException;
import hindo.core.task.Task;
import hindo.core.task.TaskRunner;
import hindo.core.task.TaskStore;
import hindo.run.RunListener;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** Runs a plan's tasks side by side. One that fails costs only itself, unless the cause would fail them all. */
final class TaskPool {
    static final String REFUSED =
            "The server keeps refusing access (403). Common Crawl does that when one address asks too"
                    + " often: wait an hour, and lower --requests-per-second. Elsewhere, check your credentials";

    private static final int FAILURES_IN_A_ROW = 8;

    private final TaskRunner runner;
    private final TaskStore store;
    private final RunListener listener;
    private final BooleanSupplier interrupted;
    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final AtomicReference<String> gaveUp = new AtomicReference<>();
    private final AtomicReference<Throwable> broken = new AtomicReference<>();

    TaskPool(TaskRunner runner, TaskStore store, RunListener listener, BooleanSupplier interrupted) {
        this.runner = runner;
        this.store = store;
        this.listener = listener;
        this.interrupted = interrupted;
    }

    /** Returns why it gave up on its source before every task was tried, if it did. */
    Optional<String> runAll(Plan plan, int atOnce) throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        Semaphore free = new Semaphore(atOnce);
        try {
            plan.eachTask(task -> {
                free.acquireUninterruptibly();
                threads.execute(() -> {
                    run(task);
                    free.release();
                });
                return !mustStop();
            });
        } finally {
            free.acquireUninterruptibly(atOnce);
            threads.shutdown();
        }
        Throwable failure = broken.get();
        if (failure instanceof UnusableInputException refusal) {
            throw refusal;
        }
        if (failure != null) {
            String cause = failure instanceof IOException ? failure.getMessage() : failure.toString();
            throw new IOException(cause + ". What was counted is saved: run the same command to go on", failure);
        }
        return Optional.ofNullable(gaveUp.get());
    }

    private boolean mustStop() {
        return interrupted.getAsBoolean() || gaveUp.get() != null || broken.get() != null;
    }

    private void run(Task task) {
        try {
            if (!mustStop()) {
                runner.run(task, store, this::mustStop);
                failuresInARow.set(0);
            }
        } catch (FetchFailedException failure) {
            listener.message("Failed: " + task.describe() + ". " + failure.getMessage());
            if (failure.isRefused()) {
                gaveUp.set(REFUSED);
            } else if (!failure.isMissing() && failuresInARow.incrementAndGet() >= FAILURES_IN_A_ROW) {
                gaveUp.set(FAILURES_IN_A_ROW + " tasks in a row have failed, so the rest were not tried");
            }
        } catch (IOException | RuntimeException | Error failure) {
            broken.compareAndSet(null, failure);
        }
    }
}
