package hindo.aws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RetriesTest {
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void goesOnForAsLongAsSomeEntriesAreTaken() throws IOException {
        List<Integer> entries = IntStream.range(0, 10).boxed().toList();
        List<Integer> taken = new ArrayList<>();
        Retries.sendAll("items", entries, batch -> {
            if (calls.incrementAndGet() % 2 == 1) {
                return batch;
            }
            taken.add(batch.get(0));
            return batch.subList(1, batch.size());
        });
        assertThat(taken).isEqualTo(entries);
    }

    @Test
    void givesUpWhenNoneIsEverTaken() {
        assertThatIOException()
                .isThrownBy(() -> Retries.sendAll("items", List.of(1, 2), batch -> batch))
                .withMessage("2 items were refused 8 times in a row");
    }

    @Test
    void aPollEndsAtTheFirstException() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Retries.poll(
                        () -> {
                            throw new IllegalStateException("call " + calls.incrementAndGet());
                        },
                        answer -> true,
                        Duration.ofSeconds(1)))
                .withMessage("call 1");
    }
}
