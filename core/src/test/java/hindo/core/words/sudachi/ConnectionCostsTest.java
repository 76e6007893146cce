package hindo.core.words.sudachi;

import static org.assertj.core.api.Assertions.assertThat;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConnectionCostsTest {
    private final Connection stock;
    private final ConnectionCosts costs;

    ConnectionCostsTest() throws IOException {
        ByteBuffer file = SudachiTokenizer.map(WordSettings.defaults().systemDictionary());
        BinaryDictionary system = new BinaryDictionary(file);
        stock = system.getGrammar().getConnection();
        costs = new ConnectionCosts(new StockCosts(file, system));
    }

    @Test
    void theEndsOfASentenceKeepTheirIdAndOthersFollowAsTheyAreMet() {
        assertThat(costs.renumber((short) 77)).isEqualTo((short) 1);
        assertThat(costs.renumber((short) 0)).isEqualTo((short) 0);
        assertThat(costs.renumber((short) 5)).isEqualTo((short) 2);
        assertThat(costs.renumber((short) 77)).isEqualTo((short) 1);
    }

    @Test
    void everyCostIsTheDictionarysWhileThreadsMakeTheMatrixGrowToItsFullSize() {
        var threads = IntStream.range(0, 4)
                .mapToObj(
                        seed -> CompletableFuture.supplyAsync(() -> wrongCosts(seed), work -> new Thread(work).start()))
                .toList();

        assertThat(threads).map(CompletableFuture::join).containsOnly(0);
        assertThat(costs.matrix().getLeftSize()).isEqualTo(stock.getLeftSize());
    }

    private int wrongCosts(int seed) {
        Random random = new Random(seed);
        int wrong = 0;
        for (int i = 0; i < 100_000; i++) {
            short before = (short) random.nextInt(stock.getLeftSize());
            short after = (short) random.nextInt(stock.getRightSize());
            short left = costs.renumber(before);
            short right = costs.renumber(after);
            wrong += costs.matrix().cost(left, right) == stock.cost(before, after) ? 0 : 1;
        }
        return wrong;
    }
}
