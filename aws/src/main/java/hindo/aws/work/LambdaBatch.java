package hindo.aws.work;

import hindo.aws.work.TaskProcessor.Outcome;
import hindo.aws.work.TaskQueue.Delivery;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import software.amazon.awssdk.core.exception.SdkException;

/** Processes the messages of one Lambda call. Lambda deletes each message that is not reported as failed. */
public final class LambdaBatch {
    /** While one task writes its articles, the other keeps the core busy. */
    private static final int TASKS_AT_ONCE = 2;

    /**
     * How long to wait after the deadline for a task whose read has stalled. The call must return by itself: if Lambda
     * killed it, its messages would stay hidden for 90 minutes.
     */
    private static final Duration GRACE = Duration.ofSeconds(40);

    private final TaskProcessor processor;
    private final TaskQueue queue;

    public LambdaBatch(TaskProcessor processor, TaskQueue queue) {
        this.processor = processor;
        this.queue = queue;
    }

    /**
     * Works until all is done or the deadline is near, and returns the messages that have failed.
     *
     * <p>Meeting the deadline is no failure, so such a task goes on in a new message instead of using up one of its
     * five receives. That holds only if the call has made progress, or a task that hangs would be sent again for ever.
     */
    public List<Delivery> process(List<Delivery> deliveries, UsageByRun usage, BooleanSupplier deadline) {
        List<Outcome> outcomes = outcomes(deliveries, usage, deadline);
        boolean progressed = outcomes.contains(Outcome.FINISHED) || outcomes.contains(Outcome.ADVANCED);
        List<Delivery> failed = new ArrayList<>();
        for (int i = 0; i < deliveries.size(); i++) {
            if (outcomes.get(i) != Outcome.FINISHED
                    && !requeue(deliveries.get(i), progressed && outcomes.get(i) != Outcome.FAILED)) {
                failed.add(deliveries.get(i));
            }
        }
        return failed;
    }

    private List<Outcome> outcomes(List<Delivery> deliveries, UsageByRun usage, BooleanSupplier deadline) {
        ExecutorService threads = Executors.newFixedThreadPool(TASKS_AT_ONCE);
        try {
            List<CompletableFuture<Outcome>> outcomes = deliveries.stream()
                    .map(delivery -> CompletableFuture.supplyAsync(
                            () -> deadline.getAsBoolean()
                                    ? Outcome.STOPPED
                                    : processor.process(delivery, usage, deadline),
                            threads))
                    .toList();
            CompletableFuture<Void> all = CompletableFuture.allOf(outcomes.toArray(CompletableFuture[]::new));
            while (!all.isDone() && !deadline.getAsBoolean()) {
                await(all, Duration.ofSeconds(1));
            }
            await(all, GRACE);
            return outcomes.stream()
                    .map(outcome -> outcome.getNow(Outcome.STOPPED))
                    .toList();
        } finally {
            threads.shutdownNow();
        }
    }

    private static void await(CompletableFuture<Void> all, Duration longest) {
        all.copy()
                .completeOnTimeout(null, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    /** Returns whether a new message has taken this one's place. */
    private boolean requeue(Delivery delivery, boolean afresh) {
        try {
            if (afresh) {
                queue.sendAfresh(delivery);
            } else {
                queue.backOff(delivery);
            }
            return afresh;
        } catch (SdkException failure) {
            delivery.warn("left to its timeout", failure);
            return false;
        }
    }
}
