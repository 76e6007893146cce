package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.LatticeNode;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.util.Arrays;
import java.util.List;

/** One part of speech that an unknown word may have, from a row of Sudachi's {@code unk.def}. */
final class Guess {
    private static final int USUAL_BYTES = 64;

    private final Connection costs;
    private final short leftId;
    private final short rightId;
    private final short cost;
    private final short partOfSpeech;
    private final WordInfo[] usual = new WordInfo[USUAL_BYTES];

    /** For each id, its margin against this guess plus one, or 0 until it is needed. Racing threads write the same. */
    private final int[] margins;

    Guess(List<String> row, Grammar grammar) {
        costs = grammar.getConnection();
        leftId = Short.parseShort(row.get(1));
        rightId = Short.parseShort(row.get(2));
        cost = Short.parseShort(row.get(3));
        partOfSpeech = grammar.getPartOfSpeechId(row.subList(4, 10));
        margins = new int[costs.getRightSize()];
        Arrays.setAll(usual, this::ofLength);
    }

    /** Makes a node this guess at a word of so many bytes, whose text is left empty. */
    void fill(LatticeNode node, int bytes) {
        node.setParameter(leftId, rightId, cost);
        node.setWordInfo(bytes < USUAL_BYTES ? usual[bytes] : ofLength(bytes));
    }

    /** Whether an entry with this id on both sides and this cost wins between any neighbours. */
    boolean alwaysLosesTo(short id, int entryCost) {
        int marginPlusOne = margins[id];
        if (marginPlusOne == 0) {
            marginPlusOne = margin(id) + 1;
            margins[id] = marginPlusOne;
        }
        return cost - entryCost >= marginPlusOne;
    }

    /** The most that a path can lose if an entry with this id takes the guess's place, whatever stands beside it. */
    private int margin(short id) {
        int before = 0;
        for (int other = 0; other < costs.getLeftSize(); other++) {
            before = Math.max(before, loss(costs.cost(other, id), costs.cost(other, leftId)));
        }
        int after = 0;
        for (int other = 0; other < costs.getRightSize(); other++) {
            after = Math.max(after, loss(costs.cost(id, other), costs.cost(rightId, other)));
        }
        return before + after;
    }

    /** No difference in cost makes up for a connection that is forbidden. */
    private static int loss(short own, short other) {
        return own == Grammar.INHIBITED_CONNECTION && other != own ? 1 << Short.SIZE : own - other;
    }

    private WordInfo ofLength(int bytes) {
        return new WordInfo("", (short) bytes, partOfSpeech, "", "", "");
    }
}
