package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.Map;

/** The matrix of connection costs as the dictionary file has it. */
final class StockCosts {
    /** The margin of an id that cannot stand everywhere that the other can. No two entries' costs differ by more. */
    private static final int UNBOUNDED = 1 << Short.SIZE;

    private final ShortBuffer matrix;
    private final int befores;
    private final int afters;
    private final Map<Short, short[]> connections = new HashMap<>();
    private final Map<Integer, Integer> margins = new HashMap<>();

    StockCosts(ByteBuffer file, BinaryDictionary system) {
        Connection connection = system.getGrammar().getConnection();
        befores = connection.getLeftSize();
        afters = connection.getRightSize();
        // The matrix ends the grammar. Were it read through Connection, the JIT would prepare that for two buffers.
        int end =
                system.getDictionaryHeader().storageSize() + system.getGrammar().storageSize();
        int bytes = befores * afters * Short.BYTES;
        matrix = file.slice(end - bytes, bytes).order(file.order()).asShortBuffer();
    }

    int ids() {
        return Math.max(befores, afters);
    }

    /** A matrix need not be square, and then some ids occur on one side only. */
    short cost(int before, int after) {
        return before < befores && after < afters ? matrix.get(after * befores + before) : 0;
    }

    /**
     * Returns the most that a path can lose if an entry with {@code id} on both sides takes the place of one with
     * {@code otherId}, whatever stands before and after it. An entry that is cheaper by more than this always wins.
     */
    synchronized int margin(short id, short otherId) {
        return margins.computeIfAbsent((id << Short.SIZE) | otherId, pair -> {
            short[] own = connections.computeIfAbsent(id, this::readConnections);
            short[] other = connections.computeIfAbsent(otherId, this::readConnections);
            return mostAbove(own, other, 0, befores) + mostAbove(own, other, befores, own.length);
        });
    }

    /** Lists an id's costs after each id, and then those before each. */
    private short[] readConnections(short id) {
        short[] costs = new short[befores + afters];
        matrix.get(id * befores, costs, 0, befores);
        for (int after = 0; after < afters; after++) {
            costs[befores + after] = cost(id, after);
        }
        return costs;
    }

    private static int mostAbove(short[] costs, short[] others, int from, int to) {
        int most = 0;
        for (int i = from; i < to; i++) {
            if (costs[i] - others[i] > most || (costs[i] == Grammar.INHIBITED_CONNECTION && others[i] != costs[i])) {
                most = costs[i] == Grammar.INHIBITED_CONNECTION ? UNBOUNDED : costs[i] - others[i];
            }
        }
        return most;
    }
}
