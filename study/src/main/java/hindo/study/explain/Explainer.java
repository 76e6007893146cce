package hindo.study.explain;

import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Sentence;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import hindo.study.Occurrence;
import hindo.study.Ruby;
import hindo.study.WordIndex;
import hindo.study.examples.SentenceFurigana;
import hindo.study.glossary.Entry;
import hindo.study.glossary.Evidence;
import hindo.study.glossary.Glossary;
import hindo.study.glossary.Meaning;
import hindo.study.glossary.Meanings;
import hindo.study.glossary.PhraseMatcher;
import hindo.study.glossary.Usage;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Explains every token of a sentence as it is used there. It is for one thread. */
public final class Explainer {
    private static final String NAME = "the name of a person, company, product or work";
    private static final String PLACE = "the name of a place, or of a person or team called after one";

    private final WordIndex list;
    private final Glossary glossary;
    private final Meanings meanings;
    private final PhraseMatcher phrases;
    private final GrammarNotes grammar = new GrammarNotes();
    private final SentenceFurigana furigana;

    /** A word's senses follow from its form and its usage, and a text has few different ones. */
    private final Map<List<Object>, Gloss> words = new HashMap<>();

    public Explainer(WordIndex list, Glossary glossary) throws IOException {
        this.list = list;
        this.glossary = glossary;
        meanings = new Meanings(glossary);
        phrases = new PhraseMatcher(glossary);
        furigana = new SentenceFurigana(glossary);
    }

    /** Explains a sentence. Its {@code ownRuby}, which the text itself gives, stands in place of Hindo's. */
    public Explained explain(Sentence sentence, List<Ruby> ownRuby) {
        Explained explained = new Explained(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (PhraseMatcher.Placed phrase : phrases.find(sentence)) {
            Entry entry = phrase.entry();
            String reading = Script.toHiragana(entry.reading());
            WordRow row = WordRow.unlisted(
                    new WordForm(entry.spelling(), reading, WordClass.WORD, PartOfSpeech.EXPRESSION, phrase.text()), 0);
            explained
                    .phrases()
                    .add(new Span(
                            phrase.begin(),
                            phrase.end(),
                            Gloss.of(row, phrase.text(), entry.reading(), "phrase", Meanings.of(entry))));
            addCompoundRuby(sentence, phrase, explained.ruby());
        }
        for (int i = 0; i < sentence.tokens().size(); i++) {
            i = explainFrom(new Occurrence(sentence.text(), sentence.tokens(), i), ownRuby, explained);
        }
        List<Ruby> placed = new ArrayList<>(explained.ruby());
        placed.addAll(explained.neededRuby());
        furigana.of(sentence.text(), sentence.tokens()).stream()
                .filter(ruby -> placed.stream().noneMatch(ruby::overlaps))
                .forEach(explained.ruby()::add);
        explained.ruby().removeIf(ruby -> explained.neededRuby().stream().anyMatch(ruby::overlaps));
        List.of(explained.ruby(), explained.neededRuby())
                .forEach(some -> some.removeIf(ruby -> ownRuby.stream().anyMatch(ruby::overlaps)));
        explained.neededRuby().addAll(ownRuby);
        return explained;
    }

    /** Where the glossary reads a compound otherwise than its words are read, the glossary is right: 株式会社. */
    private static void addCompoundRuby(Sentence sentence, PhraseMatcher.Placed phrase, List<Ruby> rubies) {
        String sound = sentence.tokens().stream()
                .filter(token -> token.begin() >= phrase.begin() && token.end() <= phrase.end())
                .map(Token::reading)
                .collect(Collectors.joining());
        String reading = Script.toHiragana(phrase.entry().reading());
        if (sentence.text().startsWith(phrase.text(), phrase.begin())
                && phrase.text().length() == phrase.end() - phrase.begin()
                && !sound.equals(reading)) {
            Ruby.align(phrase.text(), reading)
                    .orElse(List.of())
                    .forEach(ruby -> rubies.add(ruby.movedBy(phrase.begin())));
        }
    }

    /** Explains a token, and those after it that make one number, name or pattern with it. Returns the last of them. */
    private int explainFrom(Occurrence word, List<Ruby> ownRuby, Explained explained) {
        Optional<GrammarNotes.Found> note = grammar.at(word);
        if (note.isPresent()) {
            Span whole = span(word, word.at(note.get().last()), note.get().gloss());
            explained.words().add(whole);
            for (int i = word.index(); i <= note.get().last(); i++) {
                if (word.at(i).form().wordClass().isStudyWord()) {
                    explained.words().add(new Span(whole.begin(), whole.end(), studyWord(word.at(i), ownRuby)));
                }
            }
            return note.get().last();
        }
        return switch (word.form().wordClass()) {
            case NUMERAL -> explainNumber(word, explained);
            case NAME -> explainName(word, explained);
            case WORD, PLACE -> {
                explained.words().add(span(word, word, studyWord(word, ownRuby)));
                if (word.form().reading().matches("ひとり|ふたり|ついたち")
                        && Character.isDigit(word.written().charAt(0))) {
                    explained
                            .neededRuby()
                            .add(new Ruby(
                                    word.token().begin(),
                                    word.token().end(),
                                    word.form().reading()));
                }
                yield word.index();
            }
            case GRAMMAR, LATIN, UNKNOWN -> {
                explained.words().add(span(word, word, otherWord(word)));
                yield word.index();
            }
        };
    }

    /** Explains a study word with no sentence to go by but some of its usages. */
    public Gloss studyWord(WordForm form, List<Usage> usages) {
        WordRow row = rowOf(form);
        return gloss(row, row.word(), row.reading(), meanings.ofWordAlone(row, new Evidence(usages, Optional.empty())));
    }

    private Gloss studyWord(Occurrence word, List<Ruby> ownRuby) {
        WordForm form = word.form();
        Optional<String> own = ownRuby.stream()
                .filter(ruby -> ruby.begin() == word.token().begin()
                        && ruby.end() == word.token().end())
                .map(ruby -> Script.toHiragana(ruby.reading()))
                .filter(sound ->
                        !word.conjugates() && !sound.equals(form.reading()) && glossary.has(word.written(), sound))
                .findFirst();
        if (own.isPresent()) {
            return studyWord(asRead(word, own.get()), List.of());
        }
        return words.computeIfAbsent(
                List.of(form, word.written(), Usage.of(word)),
                unseen -> gloss(
                        rowOf(form),
                        form.spelling(),
                        form.reading(),
                        meanings.ofWordAlone(rowOf(form), Evidence.of(word))));
    }

    /** An author's reading can make another word: 端書 is はがき, a postcard, as well as はしがき, a foreword. */
    private WordForm asRead(Occurrence word, String reading) {
        return list.rule().formsOf(word.written()).stream()
                .filter(form -> form.wordClass().isStudyWord() && form.reading().equals(reading))
                .findFirst()
                .orElse(new WordForm(
                        word.written(), reading, WordClass.WORD, word.form().pos(), word.written()));
    }

    private WordRow rowOf(WordForm form) {
        return list.find(form).orElseGet(() -> WordRow.unlisted(form, 0));
    }

    private static Gloss gloss(WordRow row, String spelling, String reading, Meaning meaning) {
        if (row.wordClass() != WordClass.PLACE) {
            return Gloss.of(
                    row, Headwords.bare(spelling), reading, meaning.pos().label(), meaning);
        }
        return new Gloss(
                spelling,
                reading,
                "place name",
                meaning.likeliest().isEmpty() ? List.of(PLACE) : meaning.likeliest(),
                meaning.others(),
                row);
    }

    /** A counter changes the sound of its number, so the two are tapped as one. */
    private int explainNumber(Occurrence number, Explained explained) {
        String value = number.form().lemma();
        // The 対 of a score is no counter.
        Optional<Occurrence> counter = number.next()
                .filter(next ->
                        !next.form().reading().equals("たい") || !next.written().equals("対"))
                .filter(next -> next.form().wordClass() == WordClass.WORD
                        && (next.form().pos() == PartOfSpeech.COUNTER
                                || (next.isNominal() && next.written().length() == 1)));
        Optional<String> alone = Numbers.read(value);
        Optional<String> sound = counter.isEmpty()
                ? alone
                : Numbers.read(
                        value,
                        counter.get().form().spelling(),
                        counter.get().form().reading());
        Occurrence last = counter.orElse(number);
        String text =
                number.sentence().substring(number.token().begin(), last.token().end());
        List<String> digits = value.matches("[\\d.]+")
                ? List.of(
                        value.matches("[1-9]\\d{4,}")
                                ? String.format(Locale.ROOT, "%,d", new BigInteger(value))
                                : value)
                : glossed(number.written());
        Span whole = span(number, last, Gloss.note(text, sound.orElse(""), "number", digits));
        explained.words().add(whole);
        counter.ifPresent(word ->
                explained.words().add(new Span(whole.begin(), whole.end(), studyWord(word, List.of()))));
        if (sound.isPresent() && Script.hasKanji(text)) {
            boolean changes = counter.isPresent()
                    && !sound.get().equals(alone.orElse("") + last.form().reading());
            // A long number's reading would push its line apart.
            if (sound.get().length() <= 3 * text.length() + 1 && (changes || Script.hasKanji(number.written()))) {
                (changes ? explained.neededRuby() : explained.ruby())
                        .add(new Ruby(whole.begin(), whole.end(), sound.get()));
            }
        }
        return last.index();
    }

    /** Sudachi may take a word for a name, so a glossary's senses for the same letters follow. */
    private int explainName(Occurrence first, Explained explained) {
        Occurrence last = first;
        List<String> readings = new ArrayList<>();
        List<String> notes = new ArrayList<>(List.of(NAME));
        for (Optional<Occurrence> part = Optional.of(first);
                part.filter(word -> word.form().wordClass() == WordClass.NAME).isPresent();
                part = last.next()) {
            last = part.get();
            Token token = last.token();
            readings.add(token.reading());
            if (Script.hasKanji(token.surface()) && Kana.spellsAll(token.reading())) {
                otherReadings(token).ifPresent(notes::add);
                Ruby.align(token.surface(), token.reading())
                        .orElse(List.of())
                        .forEach(ruby -> explained.neededRuby().add(ruby.movedBy(token.begin())));
            }
        }
        String text =
                first.sentence().substring(first.token().begin(), last.token().end());
        String reading = readings.stream().allMatch(Kana::spellsAll) ? String.join(" ", readings) : "";
        List<String> listed = glossed(text).stream()
                .map(sense -> Character.isUpperCase(sense.charAt(0)) ? sense : "as a word: " + sense)
                .toList();
        explained.words().add(span(first, last, new Gloss(text, reading, "name", notes, listed, null)));
        return last.index();
    }

    /** No sentence shows how a name is read, so the dictionary's first reading is only the likeliest. */
    private Optional<String> otherReadings(Token name) {
        return list.rule().formsOf(name.surface()).stream()
                .filter(form ->
                        form.wordClass() == WordClass.NAME && !form.reading().equals(name.reading()))
                .map(WordForm::reading)
                .distinct()
                .reduce((one, other) -> one + " or " + other)
                .map(readings -> name.surface() + " may also be read " + readings);
    }

    private Gloss otherWord(Occurrence word) {
        WordForm form = word.form();
        if (form.wordClass() == WordClass.GRAMMAR) {
            return Gloss.note(
                    form.spelling(),
                    "",
                    form.pos().label(),
                    meanings.ofWordAlone(WordRow.unlisted(form, 0), Evidence.NONE)
                            .likeliest());
        }
        List<String> senses = Script.isAllHiragana(word.written()) ? List.of() : glossed(word.written());
        return Gloss.note(
                word.written(),
                "",
                form.wordClass() == WordClass.LATIN
                        ? "Latin letters"
                        : senses.isEmpty() ? "not in the dictionary, and perhaps a name" : "word",
                senses);
    }

    private List<String> glossed(String text) {
        return glossary.spelled(text).stream()
                .flatMap(entry -> Meanings.of(entry).likeliest().stream())
                .distinct()
                .toList();
    }

    private static Span span(Occurrence first, Occurrence last, Gloss gloss) {
        return new Span(first.token().begin(), last.token().end(), gloss);
    }

    /** A gloss for the chars of a sentence from {@code begin} up to {@code end}. */
    public record Span(int begin, int end, Gloss gloss) {}

    /**
     * All that the page shows of a sentence.
     *
     * @param words in order. Several may have the same chars, as a number and its counter do
     * @param ruby the furigana of words, which a reader who has the word does not need
     * @param neededRuby that of names and changed numbers, and the text's own
     */
    public record Explained(List<Span> words, List<Span> phrases, List<Ruby> ruby, List<Ruby> neededRuby) {}
}
