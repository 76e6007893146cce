package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.LatticeNode;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.util.Arrays;
import java.util.List;

/** One part of speech that an unknown word may have, from a row of Sudachi's {@code unk.def}. */
final class Guess {
    private static final int USUAL_BYTES = 64;

    private final ConnectionCosts costs;
    private final short leftId;
    private final short rightId;
    private final short cost;
    private final short partOfSpeech;
    private final WordInfo[] usual = new WordInfo[USUAL_BYTES];

    /** For each id, its margin against this guess plus one, or 0 until it is needed. Racing threads write the same. */
    private final int[] margins;

    Guess(List<String> row, Grammar grammar) {
        costs = CompactDictionary.of(grammar).costs();
        leftId = costs.renumber(Short.parseShort(row.get(1)));
        rightId = costs.renumber(Short.parseShort(row.get(2)));
        cost = Short.parseShort(row.get(3));
        partOfSpeech = grammar.getPartOfSpeechId(row.subList(4, 10));
        margins = new int[costs.ids()];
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
            marginPlusOne = costs.margin(id, leftId) + 1;
            margins[id] = marginPlusOne;
        }
        return leftId == rightId && cost - entryCost >= marginPlusOne;
    }

    private WordInfo ofLength(int bytes) {
        return new WordInfo("", (short) bytes, partOfSpeech, "", "", "");
    }
}
