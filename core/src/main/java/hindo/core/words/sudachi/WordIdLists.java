package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.Lexicon;
import java.nio.ByteBuffer;

/**
 * For each spelling in the system dictionary, the entries that can be on a sentence's best path.
 *
 * <p>Sudachi tries every entry of a spelling beside every neighbour, but over a fifth of the entries that news meets
 * lose wherever they stand. One kind is a rarer reading with the same connection ids and a higher cost. Leaving them
 * out changes no token. This depends on the layout of the dictionary file, which its test holds against Sudachi's own
 * look-up.
 */
final class WordIdLists {
    /** Two numbers come before the lists: the size of the trie, which is 0 here, and the size of the lists. */
    private static final int FIRST_LIST = 2 * Integer.BYTES;

    /** Few margins between two ids are smaller than this, so a smaller gap in cost is not worth examining. */
    private static final int LEAST_GAP = 4000;

    private final ByteBuffer bytes;

    /** The lexicon is a double-array trie, and then a list of word ids for each of its leaves. */
    WordIdLists(ByteBuffer file, int lexiconAt, Lexicon stock, StockCosts costs) {
        int sizeAt = lexiconAt + Integer.BYTES * (1 + file.getInt(lexiconAt));
        int size = file.getInt(sizeAt);
        bytes = ByteBuffer.allocateDirect(FIRST_LIST + size + Integer.BYTES).order(file.order());
        bytes.put(Integer.BYTES, file, sizeAt, Integer.BYTES + size);
        for (int list = FIRST_LIST; list < FIRST_LIST + size; ) {
            int count = Byte.toUnsignedInt(bytes.get(list));
            if (count > 1) {
                prune(list, count, stock, costs);
            }
            list += 1 + Integer.BYTES * count;
        }
    }

    /** Returns the bytes of a lexicon that has these lists, and no trie or entries. */
    ByteBuffer asLexicon() {
        return bytes.duplicate().order(bytes.order());
    }

    /** Returns the first word id of the list that a leaf of the trie names. */
    int firstId(int leaf) {
        return bytes.getInt(FIRST_LIST + leaf + 1);
    }

    /** A list is its length in one byte, and then its ids. Each stays in its place, since the trie points there. */
    private void prune(int list, int count, Lexicon stock, StockCosts costs) {
        Candidate[] candidates = new Candidate[count];
        int cheapest = 0;
        for (int i = 0; i < count; i++) {
            int id = bytes.getInt(list + 1 + Integer.BYTES * i);
            candidates[i] = new Candidate(id, stock.getLeftId(id), stock.getRightId(id), stock.getCost(id));
            cheapest = candidates[i].cost() < candidates[cheapest].cost() ? i : cheapest;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!losesToItsLike(candidates, i) && !losesEverywhere(candidates[i], candidates[cheapest], costs)) {
                bytes.putInt(list + 1 + Integer.BYTES * kept++, candidates[i].wordId());
            }
        }
        bytes.put(list, (byte) kept);
    }

    /** Of entries with the same ids, Sudachi takes the cheapest, and among those the first. */
    private static boolean losesToItsLike(Candidate[] candidates, int index) {
        Candidate own = candidates[index];
        for (int i = 0; i < candidates.length; i++) {
            Candidate other = candidates[i];
            if (other.leftId() == own.leftId()
                    && other.rightId() == own.rightId()
                    && (other.cost() < own.cost() || (other.cost() == own.cost() && i < index))) {
                return true;
            }
        }
        return false;
    }

    private static boolean losesEverywhere(Candidate own, Candidate cheapest, StockCosts costs) {
        int gap = own.cost() - cheapest.cost();
        return gap > LEAST_GAP
                && own.leftId() == own.rightId()
                && cheapest.leftId() == cheapest.rightId()
                && gap > costs.margin(cheapest.leftId(), own.leftId());
    }

    private record Candidate(int wordId, short leftId, short rightId, short cost) {}
}
