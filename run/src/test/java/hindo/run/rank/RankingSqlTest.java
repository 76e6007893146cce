package hindo.run.rank;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.read.Bookmark;
import hindo.core.task.TaskProgress;
import hindo.core.task.Versions;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingSqlTest {
    @ParameterizedTest
    @CsvSource({"0, 1", "10, 1", "11, 2", "9990, 999", "10000, 1000", "10001, 1000", "9000000000000, 1000"})
    void aRunHasAsFewSlicesAsItNeedsAndNoMoreThanAthenaCanRead(long characters, int slices) {
        TaskProgress marker = new TaskProgress(
                0, true, 1, 1, characters, List.of(), List.of(), Bookmark.START, new Versions("", "", ""));

        assertThat(RankingSql.of(List.of(marker), 10, false).slices()).isEqualTo(slices);
    }
}
