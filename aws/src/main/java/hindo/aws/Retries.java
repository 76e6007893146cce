package hindo.aws;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import dev.failsafe.function.CheckedSupplier;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The two kinds of repeating that the SDK leaves to its caller: resending part of a batch, and polling. */
public final class Retries {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
    private static final int FRUITLESS_CALLS = 8;

    private Retries() {}

    /**
     * Sends a batch to SQS or DynamoDB until every entry is taken, since a call can succeed and still refuse some.
     *
     * @param call sends entries, and returns those that were refused
     * @throws IOException after several calls in a row in which all were refused
     */
    public static <E> void sendAll(String what, List<E> entries, UnaryOperator<List<E>> call) throws IOException {
        List<E> left = new ArrayList<>(entries);
        RetryPolicy<Integer> whileNoneIsTaken = RetryPolicy.<Integer>builder()
                .handleIf((taken, failure) -> failure == null && taken == 0)
                .withMaxAttempts(FRUITLESS_CALLS)
                .withBackoff(FIRST_PAUSE, Duration.ofSeconds(5))
                .withJitter(0.3)
                .build();
        CheckedSupplier<Integer> send = () -> {
            List<E> sent = List.copyOf(left);
            List<E> refused = call.apply(sent);
            left.clear();
            left.addAll(refused);
            return sent.size() - left.size();
        };
        poll(
                () -> Failsafe.with(whileNoneIsTaken).get(send),
                taken -> taken == 0 || left.isEmpty(),
                Duration.ofMillis(200));
        if (!left.isEmpty()) {
            throw new IOException("%s %s were refused %s times in a row".formatted(left.size(), what, FRUITLESS_CALLS));
        }
    }

    /** Repeats a look until its answer is final. The pauses start short, since many things are over at once. */
    public static <T> T poll(Supplier<T> look, Predicate<T> isFinal, Duration longestPause) {
        return Failsafe.with(RetryPolicy.<T>builder()
                        .handleIf((answer, failure) -> failure == null && !isFinal.test(answer))
                        .withMaxAttempts(-1)
                        .withBackoff(FIRST_PAUSE, longestPause, 1.25)
                        .build())
                .get(look::get);
    }
}
