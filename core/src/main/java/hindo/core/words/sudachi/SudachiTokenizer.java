package hindo.core.words.sudachi;

import static com.worksap.nlp.sudachi.Tokenizer.SplitMode.A;
import static com.worksap.nlp.sudachi.Tokenizer.SplitMode.B;
import static com.worksap.nlp.sudachi.Tokenizer.SplitMode.C;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.Dictionary;
import com.worksap.nlp.sudachi.DictionaryFactory;
import com.worksap.nlp.sudachi.JapaneseDictionary;
import com.worksap.nlp.sudachi.MMap;
import com.worksap.nlp.sudachi.Morpheme;
import com.worksap.nlp.sudachi.WordId;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.LexiconSet;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import com.worksap.nlp.sudachi.dictionary.WordLookup;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Sudachi with this package's tuning, none of which changes a token. */
public final class SudachiTokenizer implements Tokenizer {
    private static final int MOST_USER_DICTIONARIES = 14;
    private static final String PINNED_RELEASE = "20260116";

    /** The sizes of that release's core edition, as published and as {@code tools/get-dictionary} lays it out. */
    private static final Set<Long> PINNED_CORE_BYTES = Set.of(217_203_456L, 243_798_784L);

    private final Dictionary dictionary;
    private final LexiconSet lexicon;
    private final TriePrefetcher.Tables tables;
    private final String version;

    /** Calls share the read lock and closing takes the write lock, since unmapping under a call crashes the JVM. */
    private final ReadWriteLock calls = new ReentrantReadWriteLock();

    private boolean closed;

    private SudachiTokenizer(Dictionary dictionary, TriePrefetcher.Tables tables, String version) {
        this.dictionary = dictionary;
        this.lexicon = ((JapaneseDictionary) dictionary).getLexicon();
        this.tables = tables;
        this.version = version;
    }

    /**
     * Maps the dictionaries into memory.
     *
     * @throws UnusableInputException if one is missing, damaged or of the wrong kind
     */
    public static Tokenizer open(Path systemFile, List<Path> userFiles) throws IOException {
        if (userFiles.size() > MOST_USER_DICTIONARIES) {
            throw new UnusableInputException("Sudachi takes at most " + MOST_USER_DICTIONARIES
                    + " user dictionaries, not " + userFiles.size() + ".");
        }
        ByteBuffer bytes = map(systemFile);
        BinaryDictionary system = loadSystem(systemFile, bytes);
        Config config = Config.fromClasspath("hindo/core/words/sudachi/settings.json")
                .systemDictionary(system)
                .characterDefinition(new CharacterTable());
        config.addOovProviderPlugin(UnknownWords.class).add(UnknownWords.SYSTEM_FILE, systemFile.toString());
        for (Path file : userFiles) {
            config.addUserDictionary(new BinaryDictionary(UserDictionaries.read(file, map(file), system)));
        }
        return new SudachiTokenizer(
                new DictionaryFactory().create(config),
                TriePrefetcher.Tables.of(bytes, system),
                describe(system.getDictionaryHeader().getDescription(), bytes.capacity()));
    }

    static ByteBuffer map(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new UnusableInputException("Cannot find the dictionary file " + file + ".");
        }
        return MMap.map(file);
    }

    private static BinaryDictionary loadSystem(Path file, ByteBuffer bytes) {
        try {
            BinaryDictionary dictionary = BinaryDictionary.loadSystem(bytes);
            // The last entry ends the file, so reading it shows a download that was cut short.
            dictionary.getLexicon().getWordInfo(dictionary.getLexicon().size() - 1);
            return dictionary;
        } catch (IOException | RuntimeException e) {
            throw new UnusableInputException(file + " is not a Sudachi system dictionary, or it is damaged.", e);
        }
    }

    /** The header holds the release but not the edition (small, core or full), so the size tells those apart. */
    static String describe(String release, long bytes) {
        return release.equals(PINNED_RELEASE) && PINNED_CORE_BYTES.contains(bytes)
                ? "SudachiDict core " + release
                : "Sudachi dictionary " + release + " of " + bytes + " bytes";
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public <T> T whileOpen(Supplier<T> work) {
        calls.readLock().lock();
        try {
            requireOpen();
            return work.get();
        } finally {
            calls.readLock().unlock();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("The word rule is closed");
        }
    }

    @Override
    public void tokenize(Stream<String> sentences, BiConsumer<String, Segments> handler) {
        calls.readLock().lock();
        try {
            requireOpen();
            // A Sudachi tokenizer that has thrown may answer with the previous text's words, so each text has its own.
            var sudachi = dictionary.create();
            TriePrefetcher prefetcher = new TriePrefetcher(tables);
            sentences.forEach(sentence -> {
                prefetcher.prefetch(sentence);
                handler.accept(sentence, new Morphemes(sudachi.tokenize(C, sentence)));
            });
        } finally {
            calls.readLock().unlock();
        }
    }

    @Override
    public Entry entry(int id) {
        WordInfo info = lexicon.getWordInfo(id);
        int base = info.getDictionaryFormWordId();
        WordInfo uninflected = base < 0 ? info : lexicon.getWordInfo(WordId.make(WordId.dic(id), base));
        return new Entry(
                info.getSurface(),
                info.getDictionaryForm(),
                info.getNormalizedForm(),
                uninflected.getReadingForm(),
                dictionary.getPartOfSpeechString(info.getPOSId()),
                boxed(info.getAunitSplit()),
                boxed(info.getBunitSplit()));
    }

    private static List<Integer> boxed(int[] ids) {
        return ids.length == 0 ? List.of() : Arrays.stream(ids).boxed().toList();
    }

    @Override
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
    public void close() {
        calls.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                dictionary.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            calls.writeLock().unlock();
        }
    }

    private final class Morphemes implements Segments {
        private final List<Morpheme> morphemes;

        Morphemes(List<Morpheme> morphemes) {
            // Sudachi's own list makes a morpheme anew each time that it is asked for one.
            this.morphemes = new ArrayList<>(morphemes);
        }

        @Override
        public int size() {
            return morphemes.size();
        }

        @Override
        public int entryId(int index) {
            // Joined numerals and unknown words claim word id 0.
            Morpheme morpheme = morphemes.get(index);
            return morpheme.getDictionaryId() < 0 ? UNLISTED : morpheme.getWordId();
        }

        @Override
        public int begin(int index) {
            return morphemes.get(index).begin();
        }

        @Override
        public int end(int index) {
            return morphemes.get(index).end();
        }

        @Override
        public Entry entry(int index) {
            if (entryId(index) != UNLISTED) {
                return SudachiTokenizer.this.entry(entryId(index));
            }
            Morpheme morpheme = morphemes.get(index);
            String form = morpheme.dictionaryForm();
            return new Entry(form, form, morpheme.normalizedForm(), "", morpheme.partOfSpeech(), List.of(), List.of());
        }

        @Override
        public Segments split(int index, Unit unit) {
            return new Morphemes(morphemes.get(index).split(unit == Unit.SHORT ? A : B));
        }
    }
}
