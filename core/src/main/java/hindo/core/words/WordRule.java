package hindo.core.words;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.words.SentenceCutter.Cut;
import hindo.core.words.sudachi.SudachiTokenizer;
import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Segments;
import hindo.core.words.sudachi.Tokenizer.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Turns Japanese text into the words that are counted, as {@code docs/words.md} defines them. One instance serves any
 * number of threads.
 */
public final class WordRule implements AutoCloseable {
    /** Changes whenever the same text and dictionary would give other words. */
    public static final String VERSION = "3";

    private final Tokenizer tokenizer;
    private final SplitMode split;
    private final Lexicon lexicon;
    private final KanjiNumerals numerals;
    private final AffixJoiner affixes;

    private WordRule(Tokenizer tokenizer, SplitMode split) {
        this.tokenizer = tokenizer;
        this.split = split;
        lexicon = new Lexicon(tokenizer, split);
        numerals = new KanjiNumerals(lexicon);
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
        String cleaned = clean(text);
        analyse(cleaned, cuts(cleaned), sentence -> {
            sentence.tokens().forEach(token -> counts.merge(token.form(), 1, Integer::sum));
            Limits.requireArticleWords(counts.size());
        });
        return counts;
    }

    /**
     * Lists the tokens that {@link #count} counts, in order and with their places, in a text that {@link #clean}
     * returned.
     */
    public List<Token> tokens(String cleanedText) {
        List<Token> tokens = new ArrayList<>();
        List<Cut> cuts = cuts(cleanedText);
        Iterator<Cut> cut = cuts.iterator();
        analyse(cleanedText, cuts, sentence -> {
            int begin = cut.next().begin();
            sentence.tokens().forEach(token -> tokens.add(new Token(token.written(), begin + token.begin())));
        });
        return tokens;
    }

    /** Cleans a text, cuts it into sentences and finds their words. */
    public List<Sentence> analyse(String text) {
        String cleaned = clean(text);
        List<Sentence> sentences = new ArrayList<>();
        analyse(cleaned, cuts(cleaned), sentences::add);
        return sentences;
    }

    /** Tokenizes each of some sentences of a cleaned text alone, and passes them on in order. */
    public void analyse(String cleanedText, List<Cut> cuts, Consumer<Sentence> sentences) {
        Lexemes lexemes = new Lexemes();
        NameFinder names = new NameFinder(lexicon, lexemes);
        Iterator<Cut> cut = cuts.iterator();
        tokenizer.tokenize(cuts.stream().map(one -> one.in(cleanedText)), (text, segments) -> {
            fill(lexemes, segments);
            names.mark();
            sentences.accept(new Sentence(text, lexemes.tokens(text), cut.next().dialogue()));
        });
    }

    private static List<Cut> cuts(String cleanedText) {
        List<Cut> cuts = new ArrayList<>();
        SentenceCutter.cut(cleanedText, cuts::add);
        return cuts;
    }

    /** Lists the words that are spelled so in some sentence, the likeliest first: 方 is ほう and かた. */
    public List<WordForm> formsOf(String spelling) {
        String written = Headwords.bare(spelling);
        return Stream.concat(
                        tokens(clean(written)).stream().map(Token::form),
                        tokenizer.whileOpen(() -> lexicon.forms(written)).stream())
                .filter(form -> form.spelling().equals(spelling)
                        || Headwords.bare(form.spelling()).equals(spelling))
                .distinct()
                .toList();
    }

    /** Cuts the compounds among a sentence's segments, and mends the fragments. */
    private void fill(Lexemes sentence, Segments segments) {
        sentence.clear();
        for (int i = 0; i < segments.size(); i++) {
            Lexeme lexeme = lexicon.of(segments, i);
            Unit unit = lexeme.cut();
            if (unit == null) {
                sentence.add(lexeme, segments.begin(i), segments.end(i));
                continue;
            }
            Segments parts = segments.split(i, unit);
            for (int part = 0; part < parts.size(); part++) {
                sentence.add(lexicon.of(parts, part), parts.begin(part), parts.end(part));
            }
        }
        if (split != SplitMode.A) {
            affixes.mend(sentence);
        }
        numerals.mend(sentence);
    }

    /** Waits for running calls to end. Later calls throw. */
    @Override
    public void close() {
        tokenizer.close();
        lexicon.clear();
    }
}
