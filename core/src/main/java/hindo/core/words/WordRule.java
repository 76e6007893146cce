package hindo.core.words;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.words.sudachi.SudachiTokenizer;
import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Segments;
import hindo.core.words.sudachi.Tokenizer.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Turns Japanese text into the words that are counted, as {@code docs/words.md} defines them. One instance serves any
 * number of threads.
 */
public final class WordRule implements AutoCloseable {
    /** Changes whenever the same text and dictionary would give other words. */
    public static final String VERSION = "2";

    private static final List<List<String>> VERSION_1_ROWS = RuleTables.tuples("version-1-row");

    private final Tokenizer tokenizer;
    private final SplitMode split;
    private final Lexicon lexicon;
    private final AffixJoiner affixes;

    private WordRule(Tokenizer tokenizer, SplitMode split) {
        this.tokenizer = tokenizer;
        this.split = split;
        lexicon = new Lexicon(tokenizer, split);
        affixes = new AffixJoiner(lexicon);
    }

    /**
     * Maps the dictionaries into memory and reads the tables.
     *
     * @throws UnusableInputException if a dictionary is missing, damaged or of the wrong kind
     */
    public static WordRule open(WordSettings settings) throws IOException {
        return new WordRule(
                SudachiTokenizer.open(settings.systemDictionary(), settings.userDictionaries()), settings.split());
    }

    /** Names the system dictionary that is open, such as {@code SudachiDict core 20260116}. */
    public String dictionaryVersion() {
        return tokenizer.version();
    }

    /**
     * Drops invisible characters and bracketed readings, and folds radicals into kanji. Cleaning twice changes nothing.
     */
    public static String clean(String text) {
        return TextCleaner.clean(text);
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
     * Lists the tokens that {@link #count} counts, in order and with their places, in a text that {@link #clean}
     * returned.
     */
    public List<Token> tokens(String cleanedText) {
        List<Token> tokens = new ArrayList<>();
        read(cleanedText, (form, begin, end) -> tokens.add(new Token(form, begin, end)));
        return tokens;
    }

    /** Passes on the tokens that {@link #tokens} returns, without holding them all. */
    public void eachToken(String cleanedText, Consumer<Token> consumer) {
        read(cleanedText, (form, begin, end) -> consumer.accept(new Token(form, begin, end)));
    }

    /**
     * Returns the word and reading that version 1 of the rule gave a row, where this version has only corrected them:
     * ボディ and ぼでぃー for ボディ and ぼでぃ. Any other row comes back as it is.
     */
    public Headword version1(String word, String reading) {
        for (List<String> row : VERSION_1_ROWS) {
            if (row.get(0).equals(word) && row.get(1).equals(reading)) {
                return new Headword(row.get(2), row.get(3));
            }
        }
        return new Headword(word, tokenizer.whileOpen(() -> lexicon.version1Reading(word, reading)));
    }

    /** What a row of a list shows of its word. */
    public record Headword(String word, String reading) {}

    private void read(String text, Sentence.Sink sink) {
        Sentence sentence = new Sentence();
        NameFinder names = new NameFinder(lexicon, sentence);
        tokenizer.tokenize(text, begin -> SentenceSplitter.end(text, begin), (part, offset, segments) -> {
            fill(sentence, offset, segments);
            names.mark();
            sentence.emit(sink);
        });
    }

    /** Cuts the compounds among a sentence's segments, and mends the fragments. */
    private void fill(Sentence sentence, int offset, Segments segments) {
        sentence.clear();
        Lexeme[] lexemes = lexicon.of(segments);
        for (int i = 0; i < lexemes.length; i++) {
            Unit unit = lexemes[i].cut();
            if (unit == null) {
                sentence.add(lexemes[i], offset + segments.begin(i), offset + segments.end(i));
                continue;
            }
            Segments parts = segments.split(i, unit);
            Lexeme[] partLexemes = lexicon.of(parts);
            for (int part = 0; part < partLexemes.length; part++) {
                sentence.add(partLexemes[part], offset + parts.begin(part), offset + parts.end(part));
            }
        }
        if (split != SplitMode.A) {
            affixes.mend(sentence);
        }
    }

    /** Waits for running calls to end. Later calls throw. */
    @Override
    public void close() {
        tokenizer.close();
        lexicon.clear();
    }
}
