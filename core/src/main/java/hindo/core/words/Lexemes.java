package hindo.core.words;

import com.worksap.nlp.sudachi.Morpheme;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import hindo.core.words.sudachi.Sudachi;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Turns Sudachi's tokens into lexemes, and remembers recent ones by word id so that most entries are decoded once. */
final class Lexemes {
    private static final int SLOT_BITS = 17;

    /** Shared without locks: a lexeme is immutable and follows from its id alone, so a lost write costs only time. */
    private final @Nullable Lexeme[] recent = new Lexeme[1 << SLOT_BITS];

    private final Sudachi sudachi;
    private final Lemmas lemmas;
    private final Compounds compounds;
    private final ContextRules rules;

    Lexemes(Sudachi sudachi, Lemmas lemmas, Compounds compounds, ContextRules rules) {
        this.sudachi = sudachi;
        this.lemmas = lemmas;
        this.compounds = compounds;
        this.rules = rules;
    }

    Lexeme of(Morpheme morpheme) {
        // Joined numerals and unknown words claim word id 0.
        return morpheme.getDictionaryId() < 0 ? unlisted(morpheme) : listed(morpheme.getWordId());
    }

    /** Those of a sentence's tokens. Each is likely to wait for memory, and in short loops the waits overlap. */
    Lexeme[] of(List<Morpheme> morphemes) {
        int[] wordIds = new int[morphemes.size()];
        for (int i = 0; i < wordIds.length; i++) {
            Morpheme morpheme = morphemes.get(i);
            wordIds[i] = morpheme.getDictionaryId() < 0 ? -1 : morpheme.getWordId();
        }
        Lexeme[] found = new Lexeme[wordIds.length];
        for (int i = 0; i < wordIds.length; i++) {
            found[i] = Objects.requireNonNullElse(recent[slot(wordIds[i])], Lexeme.EDGE);
        }
        for (int i = 0; i < wordIds.length; i++) {
            wordIds[i] = wordIds[i] == found[i].wordId() ? wordIds[i] : -1;
        }
        for (int i = 0; i < wordIds.length; i++) {
            if (wordIds[i] < 0) {
                found[i] = of(morphemes.get(i));
            }
        }
        readAhead(found, wordIds);
        return found;
    }

    /** Brings the forms and their spellings into the processor's cache. The hashes are of no further use. */
    private static void readAhead(Lexeme[] lexemes, int[] hashes) {
        for (int i = 0; i < lexemes.length; i++) {
            WordForm form = lexemes[i].form();
            hashes[i] = form == null ? 0 : form.hashCode();
        }
    }

    /** The likeliest dictionary entry that is written so and passes the test. */
    Optional<Lexeme> find(String surface, Predicate<Lexeme> test) {
        for (int wordId : sudachi.lookUp(surface)) {
            Lexeme lexeme = listed(wordId);
            if (test.test(lexeme)) {
                return Optional.of(lexeme);
            }
        }
        return Optional.empty();
    }

    private Lexeme listed(int wordId) {
        int slot = slot(wordId);
        Lexeme lexeme = recent[slot];
        if (lexeme == null || lexeme.wordId() != wordId) {
            // The neighbouring slot is a second chance, so that two common words do not keep evicting each other.
            Lexeme second = recent[slot ^ 1];
            if (second != null && second.wordId() == wordId) {
                return second;
            }
            if (lexeme != null) {
                recent[slot ^ 1] = lexeme;
            }
            lexeme = decode(wordId);
            recent[slot] = lexeme;
        }
        return lexeme;
    }

    private static int slot(int wordId) {
        return (wordId * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
    }

    private Lexeme decode(int wordId) {
        WordInfo entry = sudachi.entry(wordId);
        Tags tags = new Tags(sudachi.tags(entry.getPOSId()));
        WordClass wordClass = tags.wordClass(entry.getDictionaryForm(), true);
        WordForm form = null;
        if (wordClass == WordClass.NUMERAL || wordClass == WordClass.LATIN || wordClass == WordClass.UNKNOWN) {
            form = unread(wordClass, entry.getDictionaryForm(), entry.getNormalizedForm());
        } else if (wordClass != null) {
            form = lemmas.of(entry, sudachi.uninflected(wordId, entry).getReadingForm(), tags, wordClass);
        }
        WordForm afterNumeral = form != null && form.wordClass() == WordClass.WORD && tags.has("助数詞可能")
                ? new WordForm(form.lemma(), form.reading(), form.wordClass(), PartOfSpeech.COUNTER, form.spelling())
                : form;
        String surface = entry.getSurface();
        return new Lexeme(
                wordId,
                surface,
                surface.charAt(0),
                tags,
                form,
                afterNumeral,
                compounds.cut(entry, tags),
                Affixes.Role.of(surface, tags),
                rules.startingWith(surface));
    }

    private Lexeme unlisted(Morpheme morpheme) {
        String surface = morpheme.dictionaryForm();
        Tags tags = new Tags(morpheme.partOfSpeech());
        WordClass wordClass = tags.wordClass(surface, false);
        WordForm form = wordClass == null ? null : unread(wordClass, surface, morpheme.normalizedForm());
        return new Lexeme(
                -1, surface, surface.charAt(0), tags, form, form, null, Affixes.Role.NONE, rules.startingWith(surface));
    }

    /** Sudachi's readings are no use here: it reads 20 as にれい, and normalizes "the" to ザ. */
    private static WordForm unread(WordClass wordClass, String spelling, String normalized) {
        String lemma = wordClass == WordClass.NUMERAL ? normalized : spelling.toLowerCase(Locale.ROOT);
        return new WordForm(lemma, Script.toHiragana(lemma), wordClass, PartOfSpeech.NOUN, spelling);
    }
}
