package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.DictionaryVersion;
import com.worksap.nlp.sudachi.dictionary.DoubleArrayLexicon;
import com.worksap.nlp.sudachi.dictionary.Grammar;
import com.worksap.nlp.sudachi.dictionary.GrammarImpl;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The system dictionary as the tokenizer sees it: with the ids of {@link ConnectionCosts} in place of its own. */
final class CompactDictionary extends BinaryDictionary {
    private final ConnectionCosts costs;
    private final GrammarImpl grammar;
    private final SystemLexicon lexicon;

    CompactDictionary(ByteBuffer file, BinaryDictionary stock) throws IOException {
        super(file);
        costs = new ConnectionCosts(new StockCosts(file, stock));
        grammar = new CompactGrammar(file, stock.getDictionaryHeader().storageSize());
        // The lists get costs of their own, so that the margins that they work out are not kept in memory.
        WordIdLists lists = new WordIdLists(file, lexiconAt(stock), stock.getLexicon(), new StockCosts(file, stock));
        lexicon = new SystemLexicon(stock.getLexicon(), lists, costs);
    }

    /** Returns the dictionary behind the grammar that Sudachi hands to its plugins. */
    static CompactDictionary of(Grammar grammar) {
        return ((CompactGrammar) grammar).dictionary();
    }

    private static int lexiconAt(BinaryDictionary stock) {
        return stock.getDictionaryHeader().storageSize() + stock.getGrammar().storageSize();
    }

    ConnectionCosts costs() {
        return costs;
    }

    @Override
    public GrammarImpl getGrammar() {
        return grammar;
    }

    @Override
    public SystemLexicon getLexicon() {
        return lexicon;
    }

    /** Gives a user dictionary the same ids. */
    BinaryDictionary userDictionary(ByteBuffer file) throws IOException {
        BinaryDictionary stock = new BinaryDictionary(file);
        boolean synonyms = stock.getDictionaryHeader().getVersion() == DictionaryVersion.USER_DICT_VERSION_3;
        DoubleArrayLexicon renumbered = new UserLexicon(file, lexiconAt(stock), synonyms);
        return new BinaryDictionary(file) {
            @Override
            public DoubleArrayLexicon getLexicon() {
                return renumbered;
            }
        };
    }

    private final class CompactGrammar extends GrammarImpl {
        CompactGrammar(ByteBuffer file, int offset) {
            super(file, offset);
        }

        CompactDictionary dictionary() {
            return CompactDictionary.this;
        }

        @Override
        public Connection getConnection() {
            return costs.matrix();
        }
    }

    /** It caches nothing, because Sudachi rewrites the costs and entries of a user dictionary as it reads them. */
    private final class UserLexicon extends DoubleArrayLexicon {
        UserLexicon(ByteBuffer file, int offset, boolean synonyms) {
            super(file, offset, synonyms);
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
