package hindo.study.yomitan;

import hindo.core.words.Headwords;
import hindo.core.words.Script;
import hindo.core.words.WordClass;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.DictionaryForms;
import hindo.study.DictionaryForms.Form;
import hindo.study.Kana;
import hindo.study.phrases.PhraseRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides the one rank that each term and reading shows. Yomitan cannot tell words apart that share both, so the rank
 * is that of the word which the corpus most often writes so: から is the particle, and not the rare conjunction.
 */
final class HeadwordRanks {
    /**
     * A word within this rank is common itself, and keeps a spelling that is also grammar, as でも does. Beyond it, such
     * a spelling shows no rank rather than a false one: なら is common, but is counted as a form of だ.
     */
    private static final int COMMON = 2000;

    /** Grammar beyond this rank is mostly the few strays of a form that is counted elsewhere, as たら is under た. */
    private static final int RARE_GRAMMAR = 10_000;

    private static final BinaryOperator<Claim> STRONGER = BinaryOperator.maxBy(
            Comparator.comparingLong(Claim::uses).thenComparing(Claim::rank, Comparator.reverseOrder()));

    private final List<WordRow> words;
    private final Map<Headword, Claim> claims = new LinkedHashMap<>();

    private HeadwordRanks(List<WordRow> words) {
        this.words = words;
    }

    /**
     * The rank of each headword, the commonest first.
     *
     * @param otherWords the run's grammar, numerals, names, Latin words and unknown words
     */
    static List<Map.Entry<Headword, Integer>> of(
            List<WordRow> words, List<WordRow> otherWords, List<PhraseRow> phrases) {
        HeadwordRanks ranks = new HeadwordRanks(words);
        words.forEach(ranks::addAttested);
        otherWords.stream().filter(row -> row.wordClass() == WordClass.GRAMMAR).forEach(ranks::addGrammar);
        phrases.forEach(ranks::addPhrase);
        words.forEach(ranks::addUnattested);
        otherWords.stream().filter(row -> row.wordClass() != WordClass.GRAMMAR).forEach(ranks::addOther);
        return ranks.shown();
    }

    /** Claims each spelling that the corpus has, with the row's reading and the word's other usual readings. */
    private void addAttested(WordRow row) {
        for (Spelling spelling : row.spellings()) {
            Claim claim = new Claim(row.rank(), spelling.text().equals(row.word()) ? row.count() : spelling.count());
            if (claim.rank() <= COMMON || !DictionaryForms.isGrammar(spelling.text())) {
                Headword.allOf(spelling.text(), row.reading()).forEach(headword -> claim(headword, claim));
            }
            DictionaryForms.of(spelling.text(), row.reading()).stream()
                    .filter(form -> form.spelling().equals(spelling.text()))
                    .forEach(form -> claim(Headword.of(form), claim));
        }
    }

    /**
     * A dictionary files など under 等, so that headword goes to the particle, whatever rare row is spelled so. Grammar in
     * katakana is a writer's whim, and タイ is not たい.
     */
    private void addGrammar(WordRow row) {
        Claim whole = new Claim(rank(row), row.count());
        if (whole.rank() > RARE_GRAMMAR && DictionaryForms.isGrammar(row.word())) {
            return;
        }
        claim(Headword.of(row.word(), row.reading()), whole);
        DictionaryForms.ofKana(row.reading(), row.pos()).forEach(form -> claim(Headword.of(form), whole));
        row.spellings().stream()
                .filter(spelling -> Script.hasKanji(spelling.text()))
                .forEach(spelling ->
                        claim(Headword.of(spelling.text(), row.reading()), new Claim(whole.rank(), spelling.count())));
    }

    private void addPhrase(PhraseRow phrase) {
        Claim claim = new Claim(WordRow.rankOf(phrase.count(), words), phrase.count());
        for (String spelling : phrase.spellings()) {
            claim(new Headword(Headword.fullWidth(spelling), phrase.reading()), claim);
            DictionaryForms.of(spelling, Script.toHiragana(phrase.reading()))
                    .forEach(form -> claim(Headword.of(form), claim));
        }
    }

    /** Adds the headwords that only a dictionary has, such as 為る for する, unless they are another word's already. */
    private void addUnattested(WordRow row) {
        String lemma = Headwords.bare(row.identity().lemma());
        List<String> spellings = Stream.concat(row.spellings().stream().map(Spelling::text), Stream.of(lemma))
                .map(Headwords::bare)
                .toList();
        List<Form> forms = new ArrayList<>();
        if (spellings.stream().allMatch(Kana::spellsAll)) {
            forms.addAll(DictionaryForms.ofKana(row.reading(), row.pos()));
        }
        spellings.forEach(spelling -> forms.addAll(DictionaryForms.of(spelling, row.reading())));
        Stream<Headword> normalized =
                Script.isAllHiragana(lemma) ? Stream.of() : Headword.allOf(lemma, row.reading()).stream();
        Stream.concat(normalized, forms.stream().map(Headword::of))
                .forEach(headword -> claims.putIfAbsent(headword, new Claim(rank(row), row.count())));
    }

    /** Hiragana in these classes is mostly a fragment of some other word, so it gets no entry unless it is a name. */
    private void addOther(WordRow row) {
        for (Spelling spelling : row.spellings()) {
            String text = spelling.text();
            if (!Script.isAllHiragana(text)
                    || (row.wordClass() == WordClass.NAME && !DictionaryForms.isGrammar(text))) {
                Claim claim = new Claim(rank(row), spelling.count());
                Headword.allOf(text, row.reading()).forEach(headword -> claim(headword, claim));
                if (row.wordClass() == WordClass.NUMERAL) {
                    DictionaryForms.ofNumeral(Headword.fullWidth(text))
                            .forEach(form -> claim(Headword.of(form), claim));
                }
            }
        }
    }

    private void claim(Headword headword, Claim claim) {
        claims.merge(headword, claim, STRONGER);
    }

    private int rank(WordRow row) {
        return row.wordClass().isStudyWord() ? row.rank() : WordRow.rankOf(row.count(), words);
    }

    /** An entry with no reading matches every reading, so it would show a second rank beside one that has a reading. */
    private List<Map.Entry<Headword, Integer>> shown() {
        Set<String> read = claims.keySet().stream()
                .filter(Headword::hasReading)
                .map(Headword::term)
                .collect(Collectors.toSet());
        return claims.entrySet().stream()
                .filter(claim -> claim.getKey().hasReading()
                        || !read.contains(claim.getKey().term()))
                .map(claim -> Map.entry(claim.getKey(), claim.getValue().rank()))
                .sorted(Map.Entry.comparingByValue())
                .toList();
    }

    /** A word's rank, with how often the corpus writes the word so. Under its own headword, all its uses count. */
    private record Claim(int rank, long uses) {}
}
