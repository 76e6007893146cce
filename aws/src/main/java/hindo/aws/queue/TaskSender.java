package hindo.aws.queue;

import hindo.aws.FailureText;
import hindo.aws.Json;
import hindo.aws.Retries;
import hindo.aws.stack.Resources;
import hindo.aws.table.Meter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/** Sends messages in batches on several threads. Its caller waits when they are all busy, so little is ever held. */
final class TaskSender implements AutoCloseable {
    private static final int THREADS = 8;
    private static final int MESSAGES_IN_A_BATCH = 10;
    private static final int BYTES_IN_A_BATCH = 1 << 20;

    private final Resources resources;
    private final Meter meter;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Semaphore free = new Semaphore(THREADS);
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final List<SendMessageBatchRequestEntry> batch = new ArrayList<>();
    private int bytes;

    TaskSender(Resources resources, Meter meter) {
        this.resources = resources;
        this.meter = meter;
    }

    /** Throws, unchecked, once an earlier batch has failed. */
    void send(TaskMessage message) {
        String body = Json.write(message);
        if (batch.size() == MESSAGES_IN_A_BATCH || bytes + body.length() > BYTES_IN_A_BATCH) {
            flush();
        }
        batch.add(SendMessageBatchRequestEntry.builder()
                .id(Long.toString(message.task()))
                .messageBody(body)
                .build());
        bytes += body.length();
    }

    /** Returns when SQS has taken every message. */
    void finish() {
        flush();
        free.acquireUninterruptibly(THREADS);
        free.release(THREADS);
        throwIfFailed();
    }

    private void flush() {
        throwIfFailed();
        if (batch.isEmpty()) {
            return;
        }
        List<SendMessageBatchRequestEntry> entries = List.copyOf(batch);
        batch.clear();
        bytes = 0;
        free.acquireUninterruptibly();
        threads.execute(() -> {
            try {
                Retries.sendAll("messages", entries, this::call);
            } catch (IOException | RuntimeException | Error failed) {
                failure.compareAndSet(null, failed);
            } finally {
                free.release();
            }
        });
    }

    private List<SendMessageBatchRequestEntry> call(List<SendMessageBatchRequestEntry> entries) {
        meter.addQueueCall(entries.stream()
                .mapToLong(entry -> entry.messageBody().length())
                .sum());
        Set<String> failed = resources
                .clients()
                .sqs()
                .sendMessageBatch(
                        request -> request.queueUrl(resources.queueUrl()).entries(entries))
                .failed()
                .stream()
                .map(BatchResultErrorEntry::id)
                .collect(Collectors.toSet());
        return entries.stream().filter(entry -> failed.contains(entry.id())).toList();
    }

    private void throwIfFailed() {
        Throwable failed = failure.get();
        if (failed != null) {
            throw new UncheckedIOException(
                    new IOException("Cannot queue the tasks: " + FailureText.of(failed), failed));
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
