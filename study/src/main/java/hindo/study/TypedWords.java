package hindo.study;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.core.words.WordRule;
import hindo.run.folder.WordRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns what a person typed into words: any spelling or inflection, with or without a reading. */
public final class TypedWords {
    /** What may follow a word as its ending, as in 揺れている and 高くない. */
    private static final Set<String> HELPING_WORDS = Set.of("居る", "有る", "無い", "成る", "仕舞う", "来る", "行く", "下さる");

    /** The particles that join a word to its ending. After any other, a helping word is a word: 気になる. */
    private static final Set<String> JOINING_PARTICLES = Set.of("て", "で", "は", "も");

    private final WordRule rule;
    private final Map<Identity, WordRow> listed;
    private final Map<String, List<WordRow>> bySpelling = new HashMap<>();
    private final Map<String, List<WordRow>> byReading;

    /** Where a text can be several words, these rows say which is the commonest. */
    public TypedWords(List<WordRow> rows, WordRule rule) {
        this.rule = rule;
        List<WordRow> commonestFirst = rows.stream()
                .sorted(Comparator.comparingLong(WordRow::count).reversed())
                .toList();
        listed = WordRow.byIdentity(commonestFirst);
        byReading = commonestFirst.stream().collect(Collectors.groupingBy(WordRow::reading));
        commonestFirst.forEach(row -> WordIndex.spellings(row)
                .forEach(spelling -> bySpelling
                        .computeIfAbsent(spelling.toLowerCase(Locale.ROOT), absent -> new ArrayList<>())
                        .add(row)));
    }

    /**
     * Finds the words that a text can be.
     *
     * @param reading in hiragana, or empty if none was given
     */
    public Found find(String text, String reading) {
        List<WordRow> spelled = spelled(text, reading).toList();
        Optional<WordForm> form = oneWord(text).filter(word -> !contradicts(text, reading, word));
        boolean isGrammar =
                form.filter(word -> word.wordClass() == WordClass.GRAMMAR).isPresent();
        // Out of context the word rule may choose the wrong one of two words, so those of the same spelling follow.
        List<WordRow> likely = Stream.of(
                        spelled.stream(),
                        form.map(word -> listed.get(word.identity())).stream(),
                        form.stream()
                                .flatMap(word -> spelled(word.spelling(), reading.isEmpty() ? "" : word.reading())),
                        isGrammar ? Stream.<WordRow>empty() : readAs(text), // The particle は is not 歯.
                        withOtherReading(text, reading))
                .flatMap(rows -> rows)
                .toList();
        Stream<Identity> meant = spelled.isEmpty()
                ? Stream.concat(likely.stream().limit(1).map(WordRow::identity), unlisted(text, reading, form))
                : headed(text, spelled).map(WordRow::identity);
        Stream<WordRow> possible = Stream.concat(likely.stream(), readAs(Script.toHiragana(text)));
        return new Found(
                meant.toList(), possible.map(WordRow::identity).distinct().toList());
    }

    /** Whether some kana are a reading of a text, and so no word of their own. */
    public boolean isReading(String text, String kana) {
        return Stream.concat(spelled(text, kana), withOtherReading(text, kana))
                        .findAny()
                        .isPresent()
                || oneWord(text).filter(form -> kana.contains(stem(form, text))).isPresent();
    }

    /** The words of a text, less an honorific and any endings: 食べる in 食べます, 勉強 in 勉強する, 連絡 in ご連絡. */
    public static List<WordForm> wordsOf(String text, WordRule rule) {
        List<WordForm> forms =
                rule.tokens(WordRule.clean(text)).stream().map(Token::form).toList();
        List<WordForm> words = new ArrayList<>();
        for (int i = forms.size() > 1 && isHonorific(forms.get(0)) ? 1 : 0; i < forms.size(); i++) {
            if (words.isEmpty() || !isEnding(forms.get(i), forms.get(i - 1))) {
                words.add(forms.get(i));
            }
        }
        return words;
    }

    private static boolean isHonorific(WordForm form) {
        return form.pos() == PartOfSpeech.PREFIX && form.lemma().equals("御");
    }

    private static boolean isEnding(WordForm form, WordForm before) {
        return form.wordClass() == WordClass.GRAMMAR
                || (form.lemma().equals("為る")
                        && (before.pos() != PartOfSpeech.PARTICLE
                                || before.lemma().equals("と")))
                || (HELPING_WORDS.contains(form.lemma())
                        && (before.pos() != PartOfSpeech.PARTICLE || JOINING_PARTICLES.contains(before.lemma())));
    }

    private Optional<WordForm> oneWord(String text) {
        List<WordForm> words = wordsOf(text, rule);
        return words.size() == 1 ? Optional.of(words.get(0)) : Optional.empty();
    }

    /** Kana may be read as they are spelled. A released note may show a reading that has since been corrected. */
    private Stream<WordRow> spelled(String text, String reading) {
        return bySpelling.getOrDefault(text.toLowerCase(Locale.ROOT), List.of()).stream()
                .filter(row -> reading.isEmpty()
                        || reading.equals(Script.toHiragana(text))
                        || reading.equals(row.reading())
                        || reading.equals(NoteKey.released(row).reading()));
    }

    private Stream<WordRow> readAs(String hiragana) {
        return byReading.getOrDefault(hiragana, List.of()).stream();
    }

    /** A word may be given with another of its usual readings: 明日[あす] is the list's あした. */
    private Stream<WordRow> withOtherReading(String text, String reading) {
        return reading.isEmpty()
                ? Stream.empty()
                : DictionaryForms.of(text, reading).stream().flatMap(form -> spelled(form.spelling(), form.hiragana()));
    }

    /** A headword with kanji is every word that has it, as 方 is かた and ほう. Anything else is one word. */
    private static Stream<WordRow> headed(String text, List<WordRow> spelled) {
        List<WordRow> headed =
                spelled.stream().filter(row -> row.word().equals(text)).toList();
        return headed.isEmpty()
                ? spelled.stream().limit(1)
                : headed.stream().limit(Kana.spellsAll(text) ? 1 : headed.size());
    }

    /** The same holds for words that the list lacks, which a text may still have. */
    private Stream<Identity> unlisted(String text, String reading, Optional<WordForm> form) {
        Stream<WordForm> homographs = Kana.spellsAll(text) ? Stream.empty() : rule.formsOf(text).stream();
        return Stream.concat(form.stream(), homographs.filter(word -> !contradicts(text, reading, word)))
                .map(WordForm::identity)
                .filter(word -> !listed.containsKey(word));
    }

    /** The reading of an inflected word, たべます, says nothing against its dictionary form. */
    private static boolean contradicts(String text, String reading, WordForm form) {
        return !reading.isEmpty() && text.contains(form.spelling()) && !reading.contains(form.reading());
    }

    /** The kana that a right reading of a text contains: its word's reading, less the last kana if it is inflected. */
    private static String stem(WordForm form, String text) {
        boolean isInflected = !text.contains(form.spelling());
        return form.reading().substring(0, Math.max(1, form.reading().length() - (isInflected ? 1 : 0)));
    }

    /**
     * The words for a typed text.
     *
     * @param meant what the text is taken for where nobody can be asked, which the rows need not have
     * @param possible every row that it could be: those spelt so, then those that it is a form of, then those read so
     */
    public record Found(List<Identity> meant, List<Identity> possible) {}
}
