package hindo.aws.work;

import hindo.aws.Retries;
import hindo.aws.stack.Stack;
import hindo.aws.work.TaskProcessor.Outcome;
import hindo.aws.work.TaskQueue.Delivery;
import hindo.core.storage.FetchPolicy;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import software.amazon.awssdk.core.exception.SdkException;

/** Drains the queue from a long-lived process, alone or beside others and the Lambda function. */
public final class LongLivedWorker {
    /** The wait for a message is short, so that a request to stop is soon heard. */
    private static final Duration WAIT = Duration.ofSeconds(1);

    private static final int EMPTY_LOOKS = 3;

    /**
     * A worker that fails at everything, for example because it lacks the right to read, stops after this many tasks.
     * It would otherwise send the whole run to the dead-letter queue.
     */
    private static final int FAILURES_IN_A_ROW = 8;

    private final TaskProcessor processor;
    private final TaskQueue queue;
    private final Duration lease;
    private final Set<Delivery> held = Collections.synchronizedSet(new HashSet<>());
    private final AtomicInteger failuresInARow = new AtomicInteger();
    private final AtomicLong finished = new AtomicLong();

    private LongLivedWorker(TaskProcessor processor, TaskQueue queue, Duration lease) {
        this.processor = processor;
        this.queue = queue;
        this.lease = lease;
    }

    /**
     * Works until the queue is empty, the time is up or {@code stop} holds. Tasks under way are then saved and handed
     * back. Returns how many tasks it finished.
     */
    public static long drain(Stack stack, Settings settings, BooleanSupplier stop) throws IOException {
        Instant end = Instant.now().plus(settings.longest());
        try (TaskProcessor processor = new TaskProcessor(stack.resources(), settings.policy(), 1, settings.threads())) {
            LongLivedWorker worker = new LongLivedWorker(
                    processor, new TaskQueue(stack.resources(), stack.firstBackOff()), settings.lease());
            worker.poll(
                    settings.threads() + 1,
                    () -> stop.getAsBoolean() || Instant.now().isAfter(end));
            if (worker.hasGivenUp()) {
                throw new IOException(
                        FAILURES_IN_A_ROW + " tasks in a row have failed, so this worker leaves the rest to others");
            }
            return worker.finished.get();
        }
    }

    private void poll(int tasksAtOnce, BooleanSupplier stop) {
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(tasksAtOnce + 1);
        Semaphore free = new Semaphore(tasksAtOnce);
        long renewal = lease.toMillis() / 3;
        Future<?> renewing = threads.scheduleWithFixedDelay(this::renewLeases, renewal, renewal, TimeUnit.MILLISECONDS);
        try {
            int emptyLooks = 0;
            while (emptyLooks < EMPTY_LOOKS) {
                Retries.poll(free::availablePermits, permits -> permits > 0, Duration.ofMillis(100));
                if (stop.getAsBoolean() || hasGivenUp()) {
                    break;
                }
                List<Delivery> deliveries = queue.receive(Math.min(free.availablePermits(), 10), lease, WAIT);
                emptyLooks = deliveries.isEmpty() && free.availablePermits() == tasksAtOnce && queue.seemsEmpty()
                        ? emptyLooks + 1
                        : 0;
                for (Delivery delivery : deliveries) {
                    free.acquireUninterruptibly();
                    held.add(delivery);
                    threads.execute(() -> work(delivery, stop, free));
                }
            }
        } finally {
            free.acquireUninterruptibly(tasksAtOnce);
            renewing.cancel(false);
            threads.shutdown();
        }
    }

    private void work(Delivery delivery, BooleanSupplier stop, Semaphore free) {
        try {
            UsageByRun usage = new UsageByRun();
            Outcome outcome = processor.process(delivery, usage, stop);
            held.remove(delivery);
            settle(delivery, outcome);
            usage.save(processor.resources());
        } catch (RuntimeException | Error failure) {
            failuresInARow.incrementAndGet();
            delivery.warn("left to its timeout", failure);
        } finally {
            held.remove(delivery);
            free.release();
        }
    }

    private void settle(Delivery delivery, Outcome outcome) {
        if (outcome == Outcome.FAILED) {
            queue.backOff(delivery);
            if (delivery.receives() == 1) { // one bad task that keeps coming back says nothing about this worker
                failuresInARow.incrementAndGet();
            }
            return;
        }
        if (outcome == Outcome.FINISHED) {
            finished.incrementAndGet();
            failuresInARow.updateAndGet(failures -> failures < FAILURES_IN_A_ROW ? 0 : failures);
        } else {
            queue.sendAfresh(delivery);
        }
        queue.delete(delivery);
    }

    private boolean hasGivenUp() {
        return failuresInARow.get() >= FAILURES_IN_A_ROW;
    }

    /** A failure here is only logged. Another worker then does the task as well, which changes no count. */
    private void renewLeases() {
        // The set stays locked meanwhile, so a message that has been handed back is never hidden again.
        held.forEach(delivery -> {
            try {
                queue.hideFor(delivery, lease);
            } catch (SdkException failure) {
                delivery.warn("lease not renewed", failure);
            }
        });
    }

    /**
     * The limits of a worker.
     *
     * @param lease how long a message stays hidden from others if this worker dies
     */
    public record Settings(int threads, FetchPolicy policy, Duration lease, Duration longest) {
        public static final int REQUESTS_PER_SECOND = 100;
        public static final int LEASE_SECONDS = 60;
        public static final int MINUTES = 999_999_999;
    }
}
