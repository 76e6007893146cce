package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.DictionaryVersion;
import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.GrammarImpl;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLongArray;

/** A dictionary file as the tokenizer sees it: with the ids of {@link ConnectionCosts} in place of its own. */
final class CompactDictionary extends BinaryDictionary {
    private final GrammarImpl grammar;
    private final DoubleArrayLexicon lexicon;

    CompactDictionary(ByteBuffer file, ConnectionCosts costs) throws IOException {
        super(file);
        long version = getDictionaryHeader().getVersion();
        int grammarAt = getDictionaryHeader().storageSize();
        int lexiconAt = grammarAt + super.getGrammar().storageSize();
        boolean synonyms =
                version == DictionaryVersion.SYSTEM_DICT_VERSION_2 || version == DictionaryVersion.USER_DICT_VERSION_3;
        boolean system = getDictionaryHeader().isSystemDictionary();
        grammar = system ? new CompactGrammar(file, grammarAt, costs) : super.getGrammar();
        lexicon = system
                ? new CachedLexicon(file, lexiconAt, synonyms, costs)
                : new CompactLexicon(file, lexiconAt, synonyms, costs);
    }

    /** Returns the costs behind the grammar that Sudachi hands to its plugins. */
    static ConnectionCosts costsOf(Grammar grammar) {
        return ((CompactGrammar) grammar).costs;
    }

    @Override
    public GrammarImpl getGrammar() {
        return grammar;
    }

    @Override
    public DoubleArrayLexicon getLexicon() {
        return lexicon;
    }

    private static final class CompactGrammar extends GrammarImpl {
        private final ConnectionCosts costs;

        CompactGrammar(ByteBuffer file, int offset, ConnectionCosts costs) {
            super(file, offset);
            this.costs = costs;
        }

        @Override
        public Connection getConnection() {
            return costs.matrix();
        }
    }

    /**
     * A lexicon that caches nothing, because Sudachi rewrites the costs and entries of a user dictionary as it reads
     * them.
     */
    static class CompactLexicon extends DoubleArrayLexicon {
        private final ConnectionCosts costs;

        CompactLexicon(ByteBuffer file, int offset, boolean synonyms, ConnectionCosts costs) {
            super(file, offset, synonyms);
            this.costs = costs;
        }

        @Override
        public short getLeftId(int wordId) {
            return costs.renumber(super.getLeftId(wordId));
        }

        @Override
        public short getRightId(int wordId) {
            return costs.renumber(super.getRightId(wordId));
        }
    }

    /** The system lexicon, with each word's ids renumbered once and recent entries decoded. */
    static final class CachedLexicon extends CompactLexicon {
        private static final int CACHE_BITS = 14;

        /** For each word that has been met, four shorts: 1, the left id, the right id and the cost. */
        private final AtomicLongArray parameters = new AtomicLongArray(size());

        private final EntryCache<WordInfo> entries = new EntryCache<>(CACHE_BITS, super::getWordInfo);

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
            return entries.get(wordId);
        }

        /** Reads the memory that a word's parameters are in. The result means nothing. */
        int prefetch(int wordId) {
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
    }
}
