package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.DictionaryVersion;
import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.GrammarImpl;
import java.io.IOException;
import java.nio.ByteBuffer;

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

    /** The costs behind the grammar that Sudachi hands to its plugins. */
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

    /** Caches nothing, because Sudachi rewrites the costs and entries of a user dictionary as it reads them. */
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
}
