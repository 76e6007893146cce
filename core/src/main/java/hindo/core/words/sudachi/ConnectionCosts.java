package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * The dictionary's matrix of connection costs, renumbered in the order in which ids are first met.
 *
 * <p>A page of news makes 100,000 look-ups in those 71 MB. Nine in ten are among 256 of the 5,981 ids, which lie far
 * apart, so that most look-ups wait for memory. Common ids are met early, so here they lie together. The costs are the
 * same, and Sudachi never compares ids, so no token changes.
 */
final class ConnectionCosts {
    /**
     * The id that Sudachi's default settings give a character that starts no word. It is renumbered to 1, which
     * {@code settings.json} gives such a character.
     */
    static final short FALLBACK_ID = 5968;

    /** The matrix grows by this many ids at a time. News comes to use half of all ids, which then take 17 MB. */
    private static final int GROWTH = 736;

    private final ShortBuffer stock;
    private final int stockLefts;
    private final int stockRights;

    /** Each id's new number plus one, or 0 until it is met. */
    private final AtomicIntegerArray renumbered;

    private final short[] originals;
    private short count;
    private int stride;
    private short[] costs = {};
    private volatile Connection matrix;

    ConnectionCosts(ByteBuffer file, BinaryDictionary system) {
        matrix = system.getGrammar().getConnection();
        stockLefts = matrix.getLeftSize();
        stockRights = matrix.getRightSize();
        // The matrix ends the grammar. Were it read through Connection, the JIT would prepare that for two buffers.
        int end =
                system.getDictionaryHeader().storageSize() + system.getGrammar().storageSize();
        int bytes = stockLefts * stockRights * Short.BYTES;
        stock = file.slice(end - bytes, bytes).order(file.order()).asShortBuffer();
        originals = new short[Math.max(FALLBACK_ID + 1, Math.max(stockLefts, stockRights))];
        renumbered = new AtomicIntegerArray(originals.length);
        // Sudachi gives both ends of a sentence the id 0, which thus stays 0.
        renumber((short) 0);
        renumber(FALLBACK_ID);
    }

    /** Holds the costs between all ids that {@link #renumber} has returned. */
    Connection matrix() {
        return matrix;
    }

    short renumber(short id) {
        if (renumbered.get(id) == 0) {
            add(id);
        }
        return (short) (renumbered.get(id) - 1);
    }

    private synchronized void add(short id) {
        if (renumbered.get(id) == 0) {
            if (count == stride) {
                grow();
            }
            originals[count] = id;
            for (int other = 0; other <= count; other++) {
                costs[count * stride + other] = stockCost(originals[other], id);
                costs[other * stride + count] = stockCost(id, originals[other]);
            }
            renumbered.set(id, ++count);
        }
    }

    /** A matrix need not be square, and then some ids occur on one side only. */
    private short stockCost(int before, int after) {
        return before < stockLefts && after < stockRights ? stock.get(after * stockLefts + before) : 0;
    }

    private void grow() {
        int wider = Math.min(stride + GROWTH, originals.length);
        short[] roomier = new short[wider * wider];
        for (int row = 0; row < count; row++) {
            System.arraycopy(costs, row * stride, roomier, row * wider, count);
        }
        stride = wider;
        costs = roomier;
        matrix = new Connection(ShortBuffer.wrap(roomier), wider, wider);
    }
}
