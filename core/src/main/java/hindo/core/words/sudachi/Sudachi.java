package hindo.core.words.sudachi;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.Dictionary;
import com.worksap.nlp.sudachi.DictionaryFactory;
import com.worksap.nlp.sudachi.JapaneseDictionary;
import com.worksap.nlp.sudachi.Morpheme;
import com.worksap.nlp.sudachi.Tokenizer;
import com.worksap.nlp.sudachi.WordId;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.LexiconSet;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import com.worksap.nlp.sudachi.dictionary.WordLookup;
import hindo.core.UnusableInputException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The open dictionaries. Threads may share this, but not a tokenizer, and must have finished before it closes. */
public final class Sudachi implements Closeable {
    /** The most chars to tokenize at once. NFKC makes up to 33 bytes of one, and Sudachi fails on a run of 32,768. */
    public static final int LONGEST_TEXT = 500;

    private static final int MOST_USER_DICTIONARIES = 14;
    private static final String PINNED_RELEASE = "20260116";
    private static final long PINNED_CORE_BYTES = 217_203_456;

    private final Dictionary dictionary;
    private final LexiconSet lexicon;
    private final String version;
    private final Supplier<Lookahead> lookaheads;

    private Sudachi(Dictionary dictionary, String version, Supplier<Lookahead> lookaheads) {
        this.lookaheads = lookaheads;
        this.dictionary = dictionary;
        this.lexicon = ((JapaneseDictionary) dictionary).getLexicon();
        this.version = version;
    }

    public static Sudachi open(Path systemFile, List<Path> userFiles) throws IOException {
        if (userFiles.size() > MOST_USER_DICTIONARIES) {
            throw new UnusableInputException("Sudachi takes at most " + MOST_USER_DICTIONARIES
                    + " user dictionaries, not " + userFiles.size() + ".");
        }
        ByteBuffer bytes = DictionaryFiles.map(systemFile);
        BinaryDictionary system = DictionaryFiles.system(systemFile, bytes);
        ConnectionCosts costs = new ConnectionCosts(bytes, system);
        BinaryDictionary compact = new CompactDictionary(bytes, costs);
        Config config = Config.fromClasspath("hindo/core/words/sudachi/settings.json")
                .systemDictionary(compact)
                .characterDefinition(new CharacterTable())
                .withFallback(Config.defaultConfig());
        for (Path file : userFiles) {
            config.addUserDictionary(new CompactDictionary(DictionaryFiles.user(file, system), costs));
        }
        String version = describe(system.getDictionaryHeader().getDescription(), bytes.capacity());
        return new Sudachi(new DictionaryFactory().create(config), version, () -> new Lookahead(bytes, compact));
    }

    /** The header holds the release but not the edition (small, core or full), so the size tells those apart. */
    static String describe(String release, long bytes) {
        return release.equals(PINNED_RELEASE) && bytes == PINNED_CORE_BYTES
                ? "SudachiDict core " + release
                : "Sudachi dictionary " + release + " of " + bytes + " bytes";
    }

    public String version() {
        return version;
    }

    /**
     * Gives the tokens of mode C. A tokenizer that has thrown may answer with the previous text's words, so use one for
     * one text only.
     */
    public Function<String, List<Morpheme>> newTokenizer() {
        Tokenizer tokenizer = dictionary.create();
        Lookahead lookahead = lookaheads.get();
        return text -> {
            lookahead.read(text);
            return tokenizer.tokenize(Tokenizer.SplitMode.C, text);
        };
    }

    public WordInfo entry(int wordId) {
        return lexicon.getWordInfo(wordId);
    }

    /** The entry of the dictionary form: 食べる for 食べ. */
    public WordInfo uninflected(int wordId, WordInfo entry) {
        int base = entry.getDictionaryFormWordId();
        return base < 0 ? entry : entry(WordId.make(WordId.dic(wordId), base));
    }

    /** The six levels of a part of speech, such as 名詞, 固有名詞, 地名, 一般, *, *. */
    public List<String> tags(short partOfSpeechId) {
        return dictionary.getPartOfSpeechString(partOfSpeechId);
    }

    /** The ids of the entries that are written exactly so, the likeliest first. */
    public List<Integer> lookUp(String surface) {
        byte[] key = surface.getBytes(StandardCharsets.UTF_8);
        List<Integer> ids = new ArrayList<>();
        WordLookup prefixes = lexicon.makeLookup();
        prefixes.reset(key, 0, key.length);
        while (prefixes.next()) {
            for (int i = 0; prefixes.getEndOffset() == key.length && i < prefixes.getNumWords(); i++) {
                ids.add(prefixes.getWordsIds()[i]);
            }
        }
        ids.sort(Comparator.comparingInt(lexicon::getCost));
        return ids;
    }

    @Override
    public void close() throws IOException {
        dictionary.close();
    }
}
