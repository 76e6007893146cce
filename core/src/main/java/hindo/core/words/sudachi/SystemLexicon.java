package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.nio.IntBuffer;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The system lexicon as the tokenizer sees it: with the lists of {@link WordIdLists}, each word's ids renumbered once,
 * and recent entries decoded.
 */
final class SystemLexicon extends DoubleArrayLexicon {
    static final short TWO_IDS = -1;

    private static final int CACHE_BITS = 15;

    private final DoubleArrayLexicon stock;
    private final IntBuffer trie;
    private final WordIdLists lists;
    private final ConnectionCosts costs;

    /** For each word that has been met, four shorts: 1, the left id, the right id and the cost. */
    private final AtomicLongArray parameters;

    private final EntryCache<WordInfo> entries;

    SystemLexicon(DoubleArrayLexicon stock, WordIdLists lists, ConnectionCosts costs) {
        super(lists.asLexicon(), 0, false);
        this.stock = stock;
        this.lists = lists;
        this.costs = costs;
        trie = stock.getTrieArray();
        parameters = new AtomicLongArray(stock.size());
        entries = new EntryCache<>(CACHE_BITS, stock::getWordInfo);
    }

    WordIdLists lists() {
        return lists;
    }

    @Override
    public IntBuffer getTrieArray() {
        return trie;
    }

    @Override
    public int size() {
        return stock.size();
    }

    /**
     * Sudachi asks for the left id of every word that it connects. This read is therefore the ordered one, after which
     * the thread sees the connection costs of both the word's ids.
     */
    @Override
    public short getLeftId(int wordId) {
        return (short) (orLoad(parameters.getAcquire(wordId), wordId) >> Integer.SIZE);
    }

    @Override
    public short getRightId(int wordId) {
        return (short) (orLoad(parameters.getPlain(wordId), wordId) >> Short.SIZE);
    }

    @Override
    public short getCost(int wordId) {
        return (short) orLoad(parameters.getPlain(wordId), wordId);
    }

    /** Returns the id that a word has on both sides, or {@link #TWO_IDS} for a compound whose sides differ. */
    short soleId(int wordId) {
        short left = getLeftId(wordId);
        return left == getRightId(wordId) ? left : TWO_IDS;
    }

    /** Joining a numeral asks for each digit's entry three times or more. */
    @Override
    public WordInfo getWordInfo(int wordId) {
        return entries.get(wordId);
    }

    /** Reads the memory that a word's parameters are in. The result means nothing. */
    int prefetch(int wordId) {
        return (int) parameters.getPlain(wordId);
    }

    private long orLoad(long found, int wordId) {
        return found != 0 ? found : load(wordId);
    }

    private long load(int wordId) {
        long packed = (1L << Short.SIZE) | costs.renumber(stock.getLeftId(wordId));
        packed = (packed << Short.SIZE) | costs.renumber(stock.getRightId(wordId));
        packed = (packed << Short.SIZE) | Short.toUnsignedInt(stock.getCost(wordId));
        parameters.setRelease(wordId, packed);
        return packed;
    }
}
