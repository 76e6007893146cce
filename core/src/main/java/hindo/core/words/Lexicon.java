package hindo.core.words;

import hindo.core.words.sudachi.EntryCache;
import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Entry;
import hindo.core.words.sudachi.Tokenizer.Segments;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Turns the tokenizer's entries into lexemes, by applying every rule that needs no context. */
final class Lexicon {
    private static final int CACHE_BITS = 18;
    private static final Set<String> PEOPLE = RuleTables.set("name-tagged-as-word");
    private static final Set<String> EDICT_WORDS = RuleTables.set("unlisted-word");

    private final Tokenizer tokenizer;
    private final Lemmatizer lemmatizer;
    private final CompoundSplitter compounds;
    private final ContextRules rules;
    private final EntryCache<Lexeme> lexemes;

    Lexicon(Tokenizer tokenizer, SplitMode split) {
        this.tokenizer = tokenizer;
        lemmatizer = new Lemmatizer(tokenizer);
        compounds = new CompoundSplitter(tokenizer, split);
        rules = new ContextRules(split != SplitMode.A);
        lexemes = new EntryCache<>(CACHE_BITS, id -> describe(tokenizer.entry(id), true));
    }

    Lexeme of(Segments segments, int index) {
        int id = segments.entryId(index);
        if (id != Tokenizer.UNLISTED) {
            return lexemes.get(id);
        }
        // Sudachi's guess at an unknown noun can cost less than its own entry for a rare one, such as ウィジェット.
        Lexeme guess = describe(segments.entry(index), false);
        return guess.is(WordClass.UNKNOWN) && guess.tags().has("普通名詞")
                ? find(
                                guess.surface(),
                                word -> word.is(WordClass.WORD) && word.tags().has("普通名詞"))
                        .orElse(guess)
                : guess;
    }

    /** Reads kanji digits as one numeral, if they make one. Before 円, Sudachi takes none of them for a name. */
    Optional<Lexeme> numeral(String digits) {
        List<Lexeme> first = new ArrayList<>();
        tokenizer.tokenize(Stream.of(digits + "円"), (text, segments) -> first.add(of(segments, 0)));
        return first.stream()
                .filter(word -> word.is(WordClass.NUMERAL) && word.surface().equals(digits))
                .findAny();
    }

    /** Finds the likeliest dictionary entry that is written so and passes the test. */
    Optional<Lexeme> find(String surface, Predicate<Lexeme> test) {
        for (int id : tokenizer.lookUp(surface)) {
            Lexeme lexeme = lexemes.get(id);
            if (test.test(lexeme)) {
                return Optional.of(lexeme);
            }
        }
        return Optional.empty();
    }

    /** Frees the memory of the lexemes that were made so far. */
    void clear() {
        lexemes.clear();
    }

    /** Lists the words of the dictionary's entries that are written so, the likeliest first. */
    List<WordForm> forms(String surface) {
        return tokenizer.lookUp(surface).stream()
                .flatMap(id -> Stream.ofNullable(lexemes.get(id).form()))
                .toList();
    }

    /** Tells whether the dictionary has an entry that is written so and has the tag. */
    boolean has(String surface, String tag) {
        return tokenizer.lookUp(surface).stream()
                .anyMatch(id -> tokenizer.entry(id).tags().contains(tag));
    }

    private Lexeme describe(Entry entry, boolean listed) {
        boolean person =
                listed && PEOPLE.contains(entry.surface()) && entry.tags().contains("普通名詞");
        PosTags tags = person ? PosTags.PERSON : PosTags.of(entry.tags());
        WordClass wordClass = tags.wordClass(entry.dictionaryForm(), listed);
        WordForm form = wordClass == null ? null : form(entry, tags, wordClass);
        boolean counts = form != null && form.wordClass() == WordClass.WORD && tags.has("助数詞可能");
        String surface = entry.surface();
        Lexeme lexeme = new Lexeme(
                surface,
                surface.charAt(0),
                tags,
                form,
                form != null && counts ? form.withPos(PartOfSpeech.COUNTER) : form,
                listed ? compounds.unitOf(entry, tags) : null,
                listed ? AffixJoiner.Role.of(surface, tags) : AffixJoiner.Role.NONE,
                wordClass == WordClass.NUMERAL || wordClass == WordClass.LATIN
                        ? NameCue.NONE
                        : NameCue.of(surface, tags, wordClass == WordClass.UNKNOWN, this::has),
                rules.startingWith(surface),
                List.of());
        return Script.hasKanji(surface) ? lexeme.withSounds(Sounds.rowsOf(lexeme)) : lexeme;
    }

    private WordForm form(Entry entry, PosTags tags, WordClass wordClass) {
        return switch (wordClass) {
            case NUMERAL, LATIN -> withoutReading(entry, wordClass);
            case UNKNOWN ->
                EDICT_WORDS.contains(entry.surface())
                        ? lemmatizer.ofUnlisted(entry.surface())
                        : withoutReading(entry, wordClass);
            default -> lemmatizer.of(entry, tags, wordClass);
        };
    }

    /** Sudachi's forms are of no use for these classes: it reads 20 as にれい, and normalizes "the" to ザ. */
    private static WordForm withoutReading(Entry entry, WordClass wordClass) {
        String spelling = entry.dictionaryForm();
        String lemma = wordClass == WordClass.NUMERAL ? entry.normalizedForm() : spelling.toLowerCase(Locale.ROOT);
        return new WordForm(lemma, Script.toHiragana(lemma), wordClass, PartOfSpeech.NOUN, spelling);
    }
}
