package hindo.core.task;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.article.ReadResult;
import hindo.core.read.Item;
import hindo.core.read.SkipReason;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final int HUGE = 50 << 20;

    @Test
    void allTextsOfABatchAreReadBeforeAnyIsCounted() {
        List<String> steps = new ArrayList<>();
        try (Workers workers = new Workers(1, 1)) {
            for (String item : List.of("a", "b")) {
                workers.count(new Steps<>(1, () -> steps.add("read " + item), () -> steps.add("count " + item)));
            }
            workers.flush();
        }
        assertThat(steps).containsExactly("read a", "read b", "count a", "count b");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aStepThatThrowsFailsItsOwnItemOnly(int threads) {
        try (Workers workers = new Workers(threads, 1)) {
            List<CompletableFuture<Integer>> results = List.of(
                    workers.count(new Steps<>(
                            HUGE,
                            () -> {
                                throw new OutOfMemoryError();
                            },
                            () -> 0)),
                    workers.count(new Steps<>(1, () -> {}, () -> Integer.parseInt("x"))),
                    workers.count(new Steps<>(1, () -> {}, () -> 7)));
            workers.flush();

            assertThat(results)
                    .map(result -> result.exceptionally(failure -> -1).join())
                    .containsExactly(-1, -1, 7);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void everyItemIsCountedOnceAndAHugeOneAlone(int threads) {
        AtomicInteger inHand = new AtomicInteger();
        AtomicInteger counted = new AtomicInteger();
        try (Workers workers = new Workers(threads, 4)) {
            List<CompletableFuture<Integer>> besideIt = IntStream.range(0, 2000)
                    .mapToObj(i -> {
                        AtomicInteger others = new AtomicInteger();
                        return workers.fetchAndCount(() -> new Steps<>(
                                i % 50 == 0 ? HUGE : 100_000, () -> others.set(inHand.getAndIncrement()), () -> {
                                    counted.incrementAndGet();
                                    return others.get() + inHand.decrementAndGet();
                                }));
                    })
                    .toList();
            besideIt.forEach(CompletableFuture::join);

            assertThat(counted).hasValue(2000);
            assertThat(IntStream.range(0, 40).map(i -> besideIt.get(50 * i).join()))
                    .containsOnly(0);
        }
    }

    private record Steps<T>(int size, Runnable first, Supplier<T> second) implements Workers.Job<T> {
        @Override
        public ReadResult extract() {
            first.run();
            return new ReadResult.NoArticle(new Item.Skipped("", SkipReason.MALFORMED, ""));
        }

        @Override
        public T count(ReadResult extracted) {
            return second.get();
        }
    }
}
