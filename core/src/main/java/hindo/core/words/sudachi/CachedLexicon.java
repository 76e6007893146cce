package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The system lexicon, with recent words' parameters in one small array and recent entries decoded. */
final class CachedLexicon extends CompactDictionary.CompactLexicon {
    private static final int SLOT_BITS = 16;
    private static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    private static final int ENTRIES = 1 << 12;

    /** Four shorts each: the word id's upper bits plus one, the left id, the right id and the cost. */
    private final AtomicLongArray parameters = new AtomicLongArray(1 << SLOT_BITS);

    private final AtomicReferenceArray<Entry> entries = new AtomicReferenceArray<>(ENTRIES);

    CachedLexicon(ByteBuffer file, int offset, boolean synonyms, ConnectionCosts costs) {
        super(file, offset, synonyms, costs);
    }

    @Override
    public short getLeftId(int wordId) {
        return (short) (parameters(wordId) >> 2 * Short.SIZE);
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

    /** Reads the memory that a word's parameters would be in. The result means nothing. */
    int touch(int wordId) {
        return (int) parameters.getPlain(wordId & SLOT_MASK);
    }

    private long parameters(int wordId) {
        long found = parameters.get(wordId & SLOT_MASK);
        return found >>> 3 * Short.SIZE == (wordId >>> SLOT_BITS) + 1 ? found : load(wordId);
    }

    private long load(int wordId) {
        long packed = (wordId >>> SLOT_BITS) + 1;
        packed = packed << Short.SIZE | super.getLeftId(wordId);
        packed = packed << Short.SIZE | super.getRightId(wordId);
        packed = packed << Short.SIZE | Short.toUnsignedInt(super.getCost(wordId));
        parameters.setRelease(wordId & SLOT_MASK, packed);
        return packed;
    }

    private record Entry(int wordId, WordInfo info) {}
}
