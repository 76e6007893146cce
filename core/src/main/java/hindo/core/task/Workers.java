package hindo.core.task;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The threads that all tasks share: some wait for bytes while others count. */
public final class Workers implements AutoCloseable {
    private final ExecutorService fetching;
    private final ExecutorService counting;
    private final boolean alone;
    private final CountingQueue queue;
    private final int window;

    /** With one counting thread, the thread that read an item counts it, so that the run keeps to one core. */
    public Workers(int countingThreads, int fetchingThreads) {
        alone = countingThreads == 1;
        counting = pool(countingThreads, "hindo-count");
        fetching = pool(fetchingThreads, "hindo-fetch");
        queue = new CountingQueue(countingThreads);
        window = CountingQueue.BATCH_ITEMS * (countingThreads + 1) + 4 * fetchingThreads;
    }

    /** How many items a task keeps under way so that no thread runs dry. */
    int window() {
        return window;
    }

    <T> CompletableFuture<T> fetch(Callable<CompletableFuture<T>> work) {
        return CompletableFuture.completedFuture(work).thenComposeAsync(this::call, fetching);
    }

    private <T> CompletableFuture<T> call(Callable<CompletableFuture<T>> work) {
        try {
            CompletableFuture<T> result = work.call();
            catchUp();
            return result;
        } catch (Exception failure) {
            return CompletableFuture.failedFuture(failure);
        }
    }

    /**
     * Waits until there is room for an item of this size, then queues it. Call {@link #catchUp} before waiting for the
     * result.
     *
     * @param steps reads the text, and gives the step that counts it
     */
    <T> CompletableFuture<T> count(int size, Supplier<Supplier<T>> steps) {
        CompletableFuture<T> result = queue.add(size, steps, this::catchUp);
        if (!alone) {
            counting.execute(queue::countBatch);
        } else if (queue.size() >= CountingQueue.BATCH_ITEMS) {
            catchUp();
        }
        return result;
    }

    /** Counts what is queued by now, where no other thread will. */
    void catchUp() {
        for (int left = alone ? queue.size() : 0; left > 0; ) {
            left -= Math.max(1, countInTurn());
        }
    }

    private synchronized int countInTurn() {
        return queue.countBatch();
    }

    /** Waits for the counting threads, since closing the dictionary under one would crash the JVM. */
    @Override
    public void close() {
        fetching.shutdownNow();
        counting.shutdown();
        try {
            counting.awaitTermination(1, TimeUnit.HOURS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private static ExecutorService pool(int threads, String name) {
        return Executors.newFixedThreadPool(threads, work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
