package hindo.core.words.sudachi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import com.worksap.nlp.sudachi.dictionary.WordLookup;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordIdListsTest {
    private final DoubleArrayLexicon stock;
    private final Connection matrix;
    private final DoubleArrayLexicon pruned;

    WordIdListsTest() throws IOException {
        ByteBuffer file = SudachiTokenizer.map(WordSettings.defaults().systemDictionary());
        BinaryDictionary system = new BinaryDictionary(file);
        stock = system.getLexicon();
        matrix = system.getGrammar().getConnection();
        pruned = new CompactDictionary(file, system).getLexicon();
    }

    /** The spellings are every kana and common kanji, which have the longest lists. */
    @Test
    void leavesOutOnlyEntriesThatLoseBetweenAnyNeighbours() {
        int leftOut = 0;
        for (char spelling = 'ぁ'; spelling <= '\u9fff'; spelling++) {
            List<Integer> all = idsOf(stock, spelling);
            List<Integer> kept = idsOf(pruned, spelling);

            assertThat(kept).isEqualTo(all.stream().filter(kept::contains).toList());
            for (int id : all.stream().filter(id -> !kept.contains(id)).toList()) {
                assertThat(kept)
                        .as("the entries of %s beside %s", spelling, id)
                        .anyMatch(rival -> leastLead(rival, id) > (all.indexOf(rival) < all.indexOf(id) ? -1 : 0));
                leftOut++;
            }
        }
        assertThat(leftOut).isGreaterThan(1000);
    }

    /** How much cheaper a path through the rival is, between the neighbours that suit the other entry best. */
    private int leastLead(int rival, int other) {
        int[] left = {stock.getLeftId(rival), stock.getLeftId(other)};
        int[] right = {stock.getRightId(rival), stock.getRightId(other)};
        int before = IntStream.range(0, left[0] == left[1] ? 1 : matrix.getLeftSize())
                .map(id -> matrix.cost(id, left[1]) - matrix.cost(id, left[0]))
                .min()
                .orElseThrow();
        int after = IntStream.range(0, right[0] == right[1] ? 1 : matrix.getRightSize())
                .map(id -> matrix.cost(right[1], id) - matrix.cost(right[0], id))
                .min()
                .orElseThrow();
        return stock.getCost(other) - stock.getCost(rival) + before + after;
    }

    private static List<Integer> idsOf(DoubleArrayLexicon lexicon, char spelling) {
        byte[] key = String.valueOf(spelling).getBytes(UTF_8);
        WordLookup lookup = new WordLookup(List.of(lexicon));
        lookup.reset(key, 0, key.length);
        return lookup.next()
                ? Arrays.stream(lookup.getWordsIds(), 0, lookup.getNumWords())
                        .boxed()
                        .toList()
                : List.of();
    }
}
