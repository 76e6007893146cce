package hindo.core.words;

import com.worksap.nlp.sudachi.Morpheme;
import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.words.sudachi.Sudachi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Turns Japanese text into the words that are counted, as {@code docs/words.md} defines them. One instance serves any
 * number of threads.
 */
public final class WordRule implements AutoCloseable {
    /** Changes whenever the same text and dictionary would give other words. */
    public static final String VERSION = "1";

    /** Sudachi's code and the rule's evict each other from the processor's cache, so each has a long turn. */
    private static final int PIECES_AT_ONCE = 64;

    private final Sudachi sudachi;
    private final SplitMode split;
    private final Lexemes lexemes;
    private final Affixes affixes;

    /** Calls share the read lock, once for a whole text. Only {@link #close} takes the write lock. */
    private final ReadWriteLock calls = new ReentrantReadWriteLock();

    private boolean closed;

    private WordRule(Sudachi sudachi, SplitMode split) throws IOException {
        Map<String, List<String>> sets = Table.sets();
        Lemmas lemmas = new Lemmas(sudachi, new Overrides(), Table.set(sets, "variant-kanji"));
        this.sudachi = sudachi;
        this.split = split;
        lexemes = new Lexemes(sudachi, lemmas, new Compounds(sudachi, split, sets), new ContextRules(sets));
        affixes = new Affixes(lexemes, Table.set(sets, "straddler"));
    }

    /**
     * Maps the dictionaries into memory and reads the tables.
     *
     * @throws UnusableInputException if a dictionary is missing, damaged or of the wrong kind
     */
    public static WordRule open(WordSettings settings) throws IOException {
        return new WordRule(Sudachi.open(settings.systemDictionary(), settings.userDictionaries()), settings.split());
    }

    /** Names the system dictionary that is open, such as {@code SudachiDict core 20260116}. */
    public String dictionaryVersion() {
        return sudachi.version();
    }

    /**
     * Drops invisible characters and bracketed readings, and folds radicals into kanji. Cleaning twice changes nothing.
     */
    public static String clean(String text) {
        return Cleaning.clean(text);
    }

    /**
     * Cleans a text of any length and counts all its tokens but symbols.
     *
     * @throws UnusableInputException if it has over {@link Limits#ARTICLE_WORDS} different ones
     */
    public Map<WordForm, Integer> count(String text) {
        Map<WordForm, Integer> counts = new HashMap<>(Math.min(text.length() / 2, 1 << 12));
        read(clean(text), (form, begin, end) -> {
            if (counts.merge(form, 1, Integer::sum) == 1 && counts.size() > Limits.ARTICLE_WORDS) {
                throw new UnusableInputException(String.format(
                        Locale.ROOT, "over the limit of %,d different words in one text", Limits.ARTICLE_WORDS));
            }
        });
        return counts;
    }

    /**
     * The tokens that {@link #count} counts, in order and with their places, of a text that {@link #clean} returned.
     */
    public List<Token> tokens(String cleanedText) {
        List<Token> tokens = new ArrayList<>();
        read(cleanedText, (form, begin, end) -> tokens.add(new Token(form, begin, end)));
        return tokens;
    }

    /**
     * Cleans a text and gives the consumer each of its sentences in order, with the tokens that {@link #count} counts.
     * A sentence ends after 。 or at a line break, and one of over 500 characters comes in parts.
     */
    public void eachSentence(String text, Vocabulary vocabulary, SentenceConsumer consumer) {
        List<WordForm> forms = new ArrayList<>();
        read(clean(text), (form, begin, end) -> forms.add(form), sentence -> {
            int[] words = new int[forms.size()];
            for (int i = 0; i < words.length; i++) {
                words[i] = vocabulary.number(forms.get(i));
            }
            forms.clear();
            if (!sentence.isEmpty()) {
                consumer.accept(sentence, words);
            }
        });
    }

    /** Receives the sentences of a text. */
    @FunctionalInterface
    public interface SentenceConsumer {
        /**
         * Takes a sentence with the vocabulary's number for each token, in a new array that the consumer may keep or
         * change
         */
        void accept(String sentence, int[] words);
    }

    private void read(String text, Sentence.Sink sink) {
        read(text, sink, sentence -> {});
    }

    private void read(String text, Sentence.Sink sink, Consumer<String> afterSentence) {
        calls.readLock().lock();
        try {
            if (closed) {
                throw new IllegalStateException("The word rule is closed");
            }
            Function<String, List<Morpheme>> tokenizer = sudachi.newTokenizer();
            Sentence sentence = new Sentence();
            List<Tokenized> pieces = new ArrayList<>();
            for (int begin = 0; begin < text.length(); ) {
                int end = Pieces.end(text, begin);
                String part = text.substring(begin, end);
                pieces.add(new Tokenized(begin, part, tokenizer.apply(part)));
                begin = Math.max(end, begin + 1);
                if (pieces.size() == PIECES_AT_ONCE || begin >= text.length()) {
                    pieces.forEach(piece -> {
                        emit(piece, sentence, sink);
                        afterSentence.accept(piece.text());
                    });
                    pieces.clear();
                }
            }
        } finally {
            calls.readLock().unlock();
        }
    }

    private void emit(Tokenized piece, Sentence sentence, Sentence.Sink sink) {
        sentence.clear();
        add(piece.morphemes(), piece.offset(), sentence);
        if (split != SplitMode.A) {
            affixes.mend(sentence);
        }
        sentence.emit(sink);
    }

    private void add(List<Morpheme> morphemes, int offset, Sentence sentence) {
        Lexeme[] found = lexemes.of(morphemes);
        for (int i = 0; i < found.length; i++) {
            Morpheme morpheme = morphemes.get(i);
            Lexeme lexeme = found[i];
            if (lexeme.cut() != null) {
                for (Morpheme part : morpheme.split(lexeme.cut())) {
                    sentence.add(lexemes.of(part), offset + part.begin(), offset + part.end());
                }
            } else {
                sentence.add(lexeme, offset + morpheme.begin(), offset + morpheme.end());
            }
        }
    }

    /** Waits for running calls, since a dictionary unmapped under a tokenizer crashes the JVM. Later calls throw. */
    @Override
    public void close() {
        calls.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                sudachi.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            calls.writeLock().unlock();
        }
    }

    private record Tokenized(int offset, String text, List<Morpheme> morphemes) {}
}
