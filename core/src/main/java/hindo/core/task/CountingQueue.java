package hindo.core.task;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/**
 * Items that wait to be counted. A thread takes several, reads all their texts, and then counts all their words: the
 * two steps evict each other from the processor's cache, which page by page costs a seventh of the time.
 */
final class CountingQueue {
    static final int BATCH_ITEMS = 32;

    /** Parsing takes many times an item's size, so an item as large as this is counted while no other is. */
    private static final int BYTES_IN_HAND = 12 << 20;

    private final Queue<Job> waiting = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(BYTES_IN_HAND, true);
    private final int batchBytes;

    CountingQueue(int threads) {
        batchBytes = BYTES_IN_HAND / (threads + 1);
    }

    int size() {
        return waiting.size();
    }

    /**
     * Adds an item when there is room for it.
     *
     * @param steps reads the text, and gives the step that counts it
     * @param makeRoom is run before any waiting
     */
    <T> CompletableFuture<T> add(int size, Supplier<Supplier<T>> steps, Runnable makeRoom) {
        Job job = new Job(
                Math.min(size, BYTES_IN_HAND),
                new CompletableFuture<>(),
                new CompletableFuture<>(),
                new CompletableFuture<>());
        CompletableFuture<T> result = job.toRead()
                .thenApply(go -> steps.get())
                .thenCombine(job.toCount(), (counting, go) -> counting.get())
                .thenCombine(job.toDeliver(), (counted, go) -> counted);
        if (room.hasQueuedThreads() || !room.tryAcquire(job.bytes())) {
            makeRoom.run();
            room.acquireUninterruptibly(job.bytes());
        }
        waiting.add(job);
        return result;
    }

    /** Counts the oldest items and tells how many. Their results come together, so that the reader wakes once. */
    int countBatch() {
        List<Job> batch = new ArrayList<>();
        int bytes = 0;
        while (batch.size() < BATCH_ITEMS && bytes < batchBytes) {
            Job job = waiting.poll();
            if (job == null) {
                break;
            }
            batch.add(job);
            bytes += job.bytes();
        }
        batch.forEach(job -> job.toRead().complete(true));
        batch.forEach(job -> job.toCount().complete(true));
        room.release(bytes);
        batch.forEach(job -> job.toDeliver().complete(true));
        return batch.size();
    }

    /** Completing a gate runs the step that hangs on it, in the same thread. A step that throws fails its item only. */
    private record Job(
            int bytes,
            CompletableFuture<Boolean> toRead,
            CompletableFuture<Boolean> toCount,
            CompletableFuture<Boolean> toDeliver) {}
}
