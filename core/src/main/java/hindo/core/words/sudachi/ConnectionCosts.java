package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.Connection;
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
    /** The matrix grows by this many ids at a time. News comes to use half of all ids, which then take 17 MB. */
    private static final int GROWTH = 736;

    private final StockCosts stock;

    /** Each id's new number plus one, or 0 until it is met. */
    private final AtomicIntegerArray renumbered;

    private final short[] originals;
    private short count;
    private int stride;
    private short[] costs = {};

    /** This need not be volatile. Its fields are final, and a thread gets its ids through ordered reads. */
    private Connection matrix = new Connection(ShortBuffer.allocate(0), 0, 0);

    ConnectionCosts(StockCosts stock) {
        this.stock = stock;
        originals = new short[stock.ids()];
        renumbered = new AtomicIntegerArray(originals.length);
        // Sudachi gives both ends of a sentence the id 0, which thus stays 0.
        renumber((short) 0);
    }

    /** Holds the costs between all ids that {@link #renumber} has returned. */
    Connection matrix() {
        return matrix;
    }

    int ids() {
        return originals.length;
    }

    short renumber(short id) {
        if (renumbered.get(id) == 0) {
            add(id);
        }
        return (short) (renumbered.get(id) - 1);
    }

    /** Gives {@link StockCosts#margin} for two renumbered ids. */
    synchronized int margin(short id, short otherId) {
        return stock.margin(originals[id], originals[otherId]);
    }

    private synchronized void add(short id) {
        if (renumbered.get(id) == 0) {
            if (count == stride) {
                grow();
            }
            originals[count] = id;
            for (int other = 0; other <= count; other++) {
                costs[count * stride + other] = stock.cost(originals[other], id);
                costs[other * stride + count] = stock.cost(id, originals[other]);
            }
            renumbered.set(id, ++count);
        }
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
