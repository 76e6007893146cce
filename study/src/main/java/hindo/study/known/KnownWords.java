package hindo.study.known;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.run.folder.WordRow;
import hindo.study.DictionaryForms;
import hindo.study.WordIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * The words that a learner has, in whatever spelling: 子供 in the file is the list's 子ども. With a reading, 方[かた], only
 * that word is known; without one, every word that has the headword.
 */
public final class KnownWords {
    private final WordIndex index;
    private final Map<String, List<WordRow>> bySpelling = new HashMap<>();
    private final Set<Integer> ranks = new HashSet<>();
    private final Set<Term> unlisted = new HashSet<>();
    private int given;

    private KnownWords(WordIndex index) {
        this.index = index;
    }

    /**
     * Reads any number of files, where {@code anki} is the user's own Anki profile, and tells {@code messages} how many
     * words they hold, so that a misread file shows.
     *
     * @throws hindo.core.UnusableInputException if one is missing or cannot be understood
     */
    public static KnownWords read(List<Path> files, WordIndex index, Consumer<String> messages) {
        KnownWords known = new KnownWords(index);
        if (!files.isEmpty()) {
            index.rows().forEach(known::indexSpellings);
        }
        AnkiProfiles anki = AnkiProfiles.of(System.getProperty("os.name"), System.getenv());
        Set<Term> terms = files.stream()
                .flatMap(file -> KnownFile.read(anki.resolve(file), messages).stream())
                .flatMap(lines -> ReadingColumn.join(lines, known::isRightlyRead).stream())
                .collect(Collectors.toSet());
        terms.forEach(known::add);
        known.given = terms.size();
        if (!files.isEmpty()) {
            messages.accept(
                    "Known words: %,d read, which are %,d rows of the list.".formatted(known.given(), known.listed()));
        }
        return known;
    }

    /** The words of a reader who has the first {@code size} of a list, by rank. */
    public static KnownWords firstOf(WordIndex index, int size) {
        KnownWords known = new KnownWords(index);
        index.rows().stream().limit(size).forEach(row -> known.ranks.add(row.rank()));
        known.given = known.ranks.size();
        return known;
    }

    /** How many different words the files hold. */
    public int given() {
        return given;
    }

    /** How many rows of the list those words match. */
    public int listed() {
        return ranks.size();
    }

    public boolean has(WordRow row) {
        return ranks.contains(row.rank());
    }

    /** Whether the learner has a text's word, which need not be in the list. */
    public boolean has(WordForm form) {
        return index.find(form)
                .map(this::has)
                .orElseGet(() -> unlisted.contains(lemma(form))
                        || unlisted.contains(new Term(form.spelling(), form.reading()))
                        || unlisted.contains(new Term(form.spelling(), "")));
    }

    private static Term lemma(WordForm form) {
        return new Term(form.lemma(), form.identity().reading());
    }

    private void indexSpellings(WordRow row) {
        WordIndex.spellings(row)
                .forEach(spelling -> bySpelling
                        .computeIfAbsent(spelling, absent -> new ArrayList<>())
                        .add(row));
    }

    private void add(Term term) {
        List<WordRow> rows = rowsBySpelling(term);
        if (rows.isEmpty()) {
            Optional<WordForm> form = singleWord(term);
            rows = form.flatMap(index::find).map(List::of).orElseGet(() -> rowsByReading(term, form));
            if (rows.isEmpty()) {
                rows = rowsByDictionary(term);
            }
            unlisted.add(term);
            form.ifPresent(word -> unlisted.add(lemma(word)));
        }
        rows.forEach(row -> ranks.add(row.rank()));
    }

    private List<WordRow> rowsBySpelling(Term term) {
        List<WordRow> rows = bySpelling.getOrDefault(term.spelling(), List.of()).stream()
                .filter(row -> term.reading().isEmpty() || isReadAs(row, term.reading()))
                .toList();
        List<WordRow> headed =
                rows.stream().filter(row -> row.word().equals(term.spelling())).toList();
        if (headed.isEmpty()) {
            return rows.stream().limit(1).toList();
        }
        // Kana show their own reading, so a rare row that is spelled alike and read otherwise is another word.
        return term.isKana() ? headed.subList(0, 1) : headed;
    }

    /** A deck of the first release has the readings of the word rule's version 1, some of which were corrected. */
    private boolean isReadAs(WordRow row, String reading) {
        return reading.equals(row.reading())
                || reading.equals(index.version1(row).reading());
    }

    /** A word may be given with another of its usual readings: 明日[あす] is the list's あした. */
    private List<WordRow> rowsByDictionary(Term term) {
        return DictionaryForms.of(term.spelling(), term.reading()).stream()
                .flatMap(form -> rowsBySpelling(new Term(form.spelling(), form.hiragana())).stream())
                .limit(1)
                .toList();
    }

    /** A beginner's がっこう is the commonest word so read, but the particle は is not 歯. */
    private List<WordRow> rowsByReading(Term term, Optional<WordForm> form) {
        boolean isGrammar =
                form.filter(word -> word.wordClass() == WordClass.GRAMMAR).isPresent();
        return isGrammar
                ? List.of()
                : index.readAs(term.spelling()).stream().limit(1).toList();
    }

    /** The one word in a term by the word rule: 食べる in 食べます, 勉強 in 勉強する, 茶 in お茶. */
    private Optional<WordForm> singleWord(Term term) {
        List<WordForm> forms = new ArrayList<>();
        for (Token token : index.rule().tokens(WordRule.clean(term.spelling()))) {
            WordForm form = token.form();
            boolean isEnding =
                    form.wordClass() == WordClass.GRAMMAR || form.lemma().equals("為る");
            if (forms.isEmpty() || !isEnding) {
                forms.add(form);
            }
        }
        if (forms.size() == 2
                && forms.get(0).pos() == PartOfSpeech.PREFIX
                && forms.get(0).lemma().equals("御")) {
            forms.remove(0);
        }
        return forms.stream()
                .filter(form -> forms.size() == 1 && !contradicts(term, form))
                .findFirst();
    }

    /** The reading of an inflected word, たべます, says nothing against its dictionary form. */
    private static boolean contradicts(Term term, WordForm form) {
        return !term.reading().isEmpty()
                && term.spelling().contains(form.spelling())
                && !term.reading().contains(form.reading());
    }

    private boolean isRightlyRead(Term term) {
        return !rowsBySpelling(term).isEmpty()
                || !rowsByDictionary(term).isEmpty()
                || singleWord(term)
                        .filter(form -> term.reading().contains(stem(form, term)))
                        .isPresent();
    }

    /**
     * The kana that a right reading of the term contains: the form's reading, less its last kana if the term is
     * inflected.
     */
    private static String stem(WordForm form, Term term) {
        boolean isInflected = !term.spelling().contains(form.spelling());
        return form.reading().substring(0, Math.max(1, form.reading().length() - (isInflected ? 1 : 0)));
    }
}
