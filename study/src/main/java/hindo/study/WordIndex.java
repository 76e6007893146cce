package hindo.study;

import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Token;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.core.words.WordRule.Headword;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a token's row in a list. Rows do not hold the normalized form that made them one word, so a token is matched by
 * its reading and spelling. For a spelling that the run never saw, 子供 where it has only 子ども, the word rule is asked for
 * the row's normalized form. An index is not safe to share between threads.
 */
public final class WordIndex {
    private final List<WordRow> rows;
    private final WordRule rule;
    private final Map<String, List<WordRow>> byReading;
    private final Map<WordForm, Optional<WordRow>> found = new HashMap<>();
    private final Map<Integer, String> lemmaByRank = new HashMap<>();
    private @Nullable Map<String, List<WordRow>> kanaRowsByEarlierReading;

    /** Indexes a run's study words, which are in the order of their ranks. */
    public WordIndex(List<WordRow> rows, WordRule rule) {
        this.rows = List.copyOf(rows);
        this.rule = rule;
        byReading = this.rows.stream().collect(Collectors.groupingBy(WordRow::reading));
    }

    public List<WordRow> rows() {
        return rows;
    }

    public WordRule rule() {
        return rule;
    }

    /** The rows with a reading, the commonest first. */
    public List<WordRow> readAs(String hiragana) {
        return byReading.getOrDefault(hiragana, List.of());
    }

    /**
     * The rows that may be the same word as a row or token, by reading. ボディ and ボディー are read differently, and a list
     * of format 1 has uncorrected readings, so the readings of the rule's version 1 are compared too.
     */
    public List<WordRow> readLike(String word, String reading) {
        String earlier = rule.version1(word, reading).reading();
        Stream<WordRow> loanwords = Kana.spellsAll(word) ? kanaRowsReadEarlierAs(earlier).stream() : Stream.empty();
        return Stream.concat(Stream.concat(readAs(reading).stream(), readAs(earlier).stream()), loanwords)
                .distinct()
                .toList();
    }

    private List<WordRow> kanaRowsReadEarlierAs(String reading) {
        if (kanaRowsByEarlierReading == null) {
            kanaRowsByEarlierReading = rows.stream()
                    .filter(row -> Kana.spellsAll(row.word()))
                    .collect(Collectors.groupingBy(
                            row -> rule.version1(row.word(), row.reading()).reading()));
        }
        return kanaRowsByEarlierReading.getOrDefault(reading, List.of());
    }

    /** The word and reading that version 1 of the rule gave a row, unless another row of this list has them. */
    public Headword version1(WordRow row) {
        Headword earlier = rule.version1(row.word(), row.reading());
        boolean taken = readAs(earlier.reading()).stream()
                .anyMatch(other -> other.word().equals(earlier.word()));
        return taken ? new Headword(row.word(), row.reading()) : earlier;
    }

    public Optional<WordRow> find(WordForm form) {
        return form.wordClass().isStudyWord() ? found.computeIfAbsent(form, this::search) : Optional.empty();
    }

    /** The headword, then the spellings that the run saw. */
    public static Stream<String> spellings(WordRow row) {
        return Stream.concat(Stream.of(row.word()), row.spellings().stream().map(Spelling::text))
                .distinct();
    }

    /** A row's normalized form, 有る for ある. It is the headword where no spelling alone is read as the same word. */
    public String lemma(WordRow row) {
        return lemmaByRank.computeIfAbsent(
                row.rank(),
                rank -> spellings(row)
                        .sorted(Comparator.comparing(Kana::spellsAll)) // Out of context, kanji are the surer guide.
                        .flatMap(spelling -> lemma(row, spelling).stream())
                        .findFirst()
                        .orElse(row.word()));
    }

    /** The normalized form of one spelling, if the word rule takes that spelling alone for the row's word. */
    public Optional<String> lemma(WordRow row, String spelling) {
        List<Token> tokens = rule.tokens(WordRule.clean(spelling));
        return tokens.stream()
                .map(Token::form)
                .filter(form -> tokens.size() == 1 && isReadAs(form, row) && conjugateAlike(form, row))
                .map(WordForm::lemma)
                .findFirst();
    }

    private Optional<WordRow> search(WordForm form) {
        // No row of another reading can beat one that is read and spelt as the form, and readLike's first call is slow.
        List<WordRow> sameReading = readAs(form.reading());
        boolean listed = form.identity().reading().equals(form.reading())
                && sameReading.stream().anyMatch(row -> conjugateAlike(form, row) && isSpelled(row, form.spelling()));
        List<WordRow> candidates = listed ? sameReading : readLike(form.spelling(), form.reading());
        return candidates.stream()
                .filter(row -> isSpelled(row, form.spelling())
                        || isSpelled(row, Headwords.bare(form.spelling()))
                        || isSpelled(row, form.lemma())
                        || lemma(row).equals(form.lemma()))
                .max(Comparator.<WordRow, Boolean>comparing(row -> conjugateAlike(form, row))
                        .thenComparing(row -> isSpelled(row, form.spelling()))
                        .thenComparing(row -> isReadAs(form, row))
                        .thenComparing(row -> lemma(row).equals(form.lemma()))
                        .thenComparing(row -> isSpelled(row, form.lemma()))
                        .thenComparing(row -> row.pos() == form.pos())
                        .thenComparing(row -> -row.rank()));
    }

    private static boolean isReadAs(WordForm form, WordRow row) {
        return form.reading().equals(row.reading()) || form.identity().reading().equals(row.reading());
    }

    private static boolean isSpelled(WordRow row, String spelling) {
        return isSpelled(row, spelling::equals);
    }

    /** Whether the headword, or a spelling that the run saw, passes a test. */
    public static boolean isSpelled(WordRow row, Predicate<String> test) {
        for (Spelling spelling : row.spellings()) {
            if (test.test(spelling.text())) {
                return true;
            }
        }
        return test.test(row.word());
    }

    /** One word can be a noun here and a suffix there, but a verb is always a verb: 有る is not 或る. */
    private static boolean conjugateAlike(WordForm form, WordRow row) {
        return (form.pos() == PartOfSpeech.VERB) == (row.pos() == PartOfSpeech.VERB);
    }
}
