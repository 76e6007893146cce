package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The system lexicon, with each word's ids renumbered once and recent entries decoded. */
final class CachedLexicon extends CompactDictionary.CompactLexicon {
    private static final int ENTRIES = 1 << 14;

    /** For each word that has been met, four shorts: 1, the left id, the right id and the cost. */
    private final AtomicLongArray parameters = new AtomicLongArray(size());

    private final AtomicReferenceArray<Entry> entries = new AtomicReferenceArray<>(ENTRIES);

    CachedLexicon(ByteBuffer file, int offset, boolean synonyms, ConnectionCosts costs) {
        super(file, offset, synonyms, costs);
    }

    @Override
    public short getLeftId(int wordId) {
        return (short) (parameters(wordId) >> Integer.SIZE);
    }

    @Override
    public short getRightId(int wordId) {
        return (short) (parameters(wordId) >> Short.SIZE);
    }

    @Override
    public short getCost(int wordId) {
        return (short) parameters(wordId);
    }

    /** Joining a numeral asks for each digit's entry three times or more. */
    @Override
    public WordInfo getWordInfo(int wordId) {
        Entry entry = entries.get(wordId % ENTRIES);
        if (entry == null || entry.wordId() != wordId) {
            entry = new Entry(wordId, super.getWordInfo(wordId));
            entries.setRelease(wordId % ENTRIES, entry);
        }
        return entry.info();
    }

    /** Reads the memory that a word's parameters are in. The result means nothing. */
    int touch(int wordId) {
        return (int) parameters.getPlain(wordId);
    }

    /** The read is ordered, so a thread that sees an id also sees its costs. */
    private long parameters(int wordId) {
        long found = parameters.get(wordId);
        return found != 0 ? found : load(wordId);
    }

    private long load(int wordId) {
        long packed = (1L << Short.SIZE) | super.getLeftId(wordId);
        packed = (packed << Short.SIZE) | super.getRightId(wordId);
        packed = (packed << Short.SIZE) | Short.toUnsignedInt(super.getCost(wordId));
        parameters.setRelease(wordId, packed);
        return packed;
    }

    private record Entry(int wordId, WordInfo info) {}
}
