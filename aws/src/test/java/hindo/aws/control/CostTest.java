package hindo.aws.control;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hindo.aws.table.Meter.Unit;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CostTest {
    @Test
    void pricesTheWritesOfOneItemForEachWordOnDemand() {
        assertThat(new Cost(Map.of(Unit.WRITE_UNITS, 7_253_029L), true, 0).dollars())
                .isCloseTo(4.53, within(0.005));
    }

    @Test
    void pricesFunctionTimeByArchitecture() {
        Map<Unit, Long> used = Map.of(Unit.MEGABYTE_MILLISECONDS, 2048L * 500_000_000, Unit.INVOCATIONS, 1_000_000L);

        assertThat(new Cost(used, true, 0).dollars()).isCloseTo(13.3334 + 0.20, within(1e-6));
        assertThat(new Cost(used, false, 0).dollars()).isCloseTo(16.6667 + 0.20, within(1e-6));
    }

    @Test
    void pricesKeepingWhatWasWrittenWithItsRecovery() {
        Map<Unit, Long> gigabyte = Map.of(Unit.WRITE_UNITS, 1L << 20);

        assertThat(new Cost(gigabyte, true, 15).dollars() - new Cost(gigabyte, true, 0).dollars())
                .isCloseTo(0.225, within(1e-6));
    }

    @Test
    void showsOnlyWhatWasUsed() {
        assertThat(new Cost(Map.of(Unit.SELECTION_BYTES, 1L << 39), true, 0).lines())
                .map(Cost.Line::toString)
                .containsExactly("Selection     $2.5000  512 GB scanned");
    }
}
