package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Sentence;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import hindo.study.Occurrence;
import hindo.study.WordIndex;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the glossary entry that is a row's word. It gives no meaning rather than a homophone's. It is for one thread.
 */
public final class Meanings {
    /** These are so common in kana that writers give their homophones kanji. */
    private static final Set<String> ONLY_IN_KANA = Set.of("為る", "居る", "有る", "成る", "言う", "来る", "行く", "出来る", "良い", "無い");

    private final Glossary glossary;
    private final PhraseMatcher phrases;
    private final Map<WordForm, Set<String>> keywords = new HashMap<>();

    public Meanings(Glossary glossary) {
        this.glossary = glossary;
        phrases = new PhraseMatcher(glossary);
    }

    /** A row's senses, in the order that its part of speech suggests. */
    public Meaning of(WordRow row) {
        return of(row, Evidence.NONE);
    }

    /** A row's senses, in the order that the evidence suggests. A word with no entry is explained by its relatives. */
    public Meaning of(WordRow marked, Evidence evidence) {
        Meaning meaning = ofWordAlone(marked, evidence);
        return new Meaning(
                meaning.pos(),
                meaning.likeliest(),
                meaning.others(),
                evidence.example().flatMap(this::phraseAround).orElse(""));
    }

    /** The same with no look for a phrase. A word is taken as its example spells it. */
    public Meaning ofWordAlone(WordRow marked, Evidence evidence) {
        WordRow row = evidence.example()
                .map(word -> marked.spelledAs(word.form().spelling()))
                .orElse(marked)
                .bare();
        Optional<Usage> usage = evidence.example().map(Usage::of);
        List<Entry> possible = possibleEntries(row).stream()
                .filter(entry -> mayBe(entry, evidence))
                .toList();
        List<Entry> entries = possible.isEmpty() ? List.of() : best(possible, row);
        boolean isHelper =
                usage.filter(found -> found.role() == Usage.Role.HELPER).isPresent();
        List<Entry> homophones = isHelper
                ? List.of()
                : homophones(possible, entries, row)
                        .filter(entry -> mayBe(entry, evidence))
                        .toList();
        Meaning meaning = new SenseChoice(row, evidence.corpus(), usage, this::argumentInEnglish)
                .of(entries.isEmpty() ? homophones : entries, entries.isEmpty() ? List.of() : homophones);
        return meaning.likeliest().isEmpty()
                ? new Meaning(
                        meaning.pos(),
                        new Derivations(glossary).of(row).stream().toList(),
                        List.of(),
                        "")
                : meaning;
    }

    /** The senses of a phrase's entry, in the glossary's order. */
    public static Meaning of(Entry phrase) {
        List<String> senses = phrase.senses().stream()
                .filter(sense -> !sense.isMarginal() && !sense.isSexual())
                .map(Sense::line)
                .toList();
        int first = Math.min(SenseChoice.MOST_LIKELIEST, senses.size());
        return new Meaning(PartOfSpeech.EXPRESSION, senses.subList(0, first), senses.subList(first, senses.size()), "");
    }

    private Optional<String> phraseAround(Occurrence word) {
        Sentence sentence = new Sentence(word.sentence(), word.tokens(), false);
        return phrases.find(sentence).stream()
                .filter(phrase ->
                        phrase.begin() <= word.token().begin() && word.token().end() <= phrase.end())
                .flatMap(phrase -> of(phrase.entry()).likeliest().stream().map(sense -> phrase.text() + ": " + sense))
                .findFirst();
    }

    /** A verb in る shows by its stem which class it is of: the 来 of 来た is no 繰る, nor the い of いた 要る. */
    private static boolean mayBe(Entry entry, Evidence evidence) {
        Occurrence word = evidence.example().orElse(null);
        if (word == null
                || word.form().pos() != PartOfSpeech.VERB
                || !word.form().spelling().endsWith("る")) {
            return true;
        }
        String stem = word.form().spelling().substring(0, word.form().spelling().length() - 1);
        String ending = word.written().startsWith(stem) ? word.written().substring(stem.length()) : "";
        boolean isGodan =
                entry.senses().stream().flatMap(sense -> sense.tags().stream()).anyMatch(tag -> tag.matches("v[45].*"));
        boolean isOther = entry.senses().stream()
                .flatMap(sense -> sense.tags().stream())
                .anyMatch(tag -> tag.matches("v1.*|vk|vs-.*|vz"));
        return ending.isEmpty() ? isOther || !isGodan : !ending.matches("[っらり]") || isGodan || !isOther;
    }

    private Set<String> argumentInEnglish(Usage usage) {
        return usage.argument()
                .map(noun -> keywords.computeIfAbsent(
                        noun,
                        unknown -> glossary.written(noun.lemma()).stream()
                                .filter(entry -> Glossary.sound(entry.reading()).equals(noun.reading()))
                                .flatMap(entry -> entry.senses().get(0).keywords())
                                .collect(Collectors.toSet())))
                .orElse(Set.of());
    }

    /**
     * The other entries that a word in kana may stand for: those that it is usually the kana of, and for a verb or an
     * adjective its common homophones, since とる is written for 取る and 撮る alike. Katakana can also spell a native word,
     * such as コマ. A word in kanji has none.
     */
    private Stream<Entry> homophones(List<Entry> possible, List<Entry> best, WordRow row) {
        if (!Kana.spellsAll(row.word())) {
            return Stream.empty();
        }
        boolean isAmbiguous = (row.pos() == PartOfSpeech.VERB || row.pos() == PartOfSpeech.I_ADJECTIVE)
                && !ONLY_IN_KANA.contains(row.identity().lemma());
        Set<Integer> seen = best.stream().map(Entry::number).collect(Collectors.toCollection(HashSet::new));
        return Stream.concat(
                        possible.stream().filter(entry -> isAmbiguous || row.pos() != PartOfSpeech.VERB),
                        isAmbiguous ? glossary.written(row.word()).stream() : Stream.empty())
                .filter(entry -> entry.common() || (isKatakana(row.word()) && best.isEmpty()))
                .filter(entry -> entry.senses().stream().anyMatch(sense -> sense.fits(row.pos())))
                // カット is not the カッと of カッとなる, which has no kanji to be spelled out.
                .filter(entry ->
                        !Kana.spellsAll(entry.spelling()) || entry.spelling().equals(row.word()))
                .filter(entry -> seen.add(entry.number()));
    }

    private List<Entry> possibleEntries(WordRow row) {
        List<Entry> entries = sounds(row)
                .flatMap(sound -> glossary.readAs(sound, entry -> isSpelledAlike(entry, row)).stream())
                .toList();
        return (entries.isEmpty() ? sameKanjiOtherReading(row) : entries)
                .stream()
                        .filter(entry -> row.wordClass() != WordClass.PLACE
                                || entry.senses().stream().anyMatch(Sense::isName))
                        .toList();
    }

    /** The entries that fit best, the common ones first. */
    private static List<Entry> best(List<Entry> possible, WordRow row) {
        int best = possible.stream().mapToInt(entry -> score(entry, row)).max().orElse(0);
        return possible.stream()
                .filter(entry -> score(entry, row) == best)
                .sorted(Comparator.comparing(entry -> !entry.common()))
                .toList();
    }

    /** A word in kana can be spelled otherwise than its row is read: ウイルス, うぃるす. */
    private static Stream<String> sounds(WordRow row) {
        return Stream.concat(Stream.of(row.reading()), WordIndex.spellings(row).filter(Kana::spellsAll))
                .map(Glossary::sound)
                .distinct();
    }

    /** A word in kana matches only the entries that are themselves written in kana, and not all its homophones. */
    private static boolean isSpelledAlike(Entry entry, WordRow row) {
        boolean isSameKatakana = isKatakana(row.word()) && entry.reading().equals(row.word());
        return WordIndex.spellings(row).map(Glossary::narrow).anyMatch(Glossary.narrow(entry.spelling())::equals)
                || entry.spelling().equals(row.identity().lemma())
                || (Kana.spellsAll(row.word()) && (entry.isUsuallyKana() || isSameKatakana));
    }

    private static boolean isKatakana(String kana) {
        return !Script.toHiragana(kana).equals(kana);
    }

    /**
     * A word of several kanji matches its entry even if Sudachi reads it otherwise, as 研究所 けんきゅうしょ. A single kanji with
     * another reading is another word.
     */
    private List<Entry> sameKanjiOtherReading(WordRow row) {
        return row.word().length() > 1 ? glossary.spelled(row.word()) : List.of();
    }

    private static int score(Entry entry, WordRow row) {
        boolean inKana = Kana.spellsAll(row.word());
        int points = entry.senses().stream().anyMatch(sense -> sense.fits(row.pos())) ? 8 : 0;
        points += entry.senses().stream().allMatch(Sense::isMarginal) ? 0 : 8;
        if (inKana) {
            points += entry.common() ? 3 : 0;
            points += entry.reading().equals(row.word()) ? 6 : 0;
            points += entry.isUsuallyKana() ? 2 : 0;
            points += isKanjiOf(entry, row) ? 4 : 0;
        } else {
            // Entries with the same kanji and reading are one word to a learner: 元 is "origin" and "former".
            points += entry.spelling().equals(row.word()) ? 20 : 0;
        }
        return points;
    }

    private static boolean isKanjiOf(Entry entry, WordRow row) {
        return !Kana.spellsAll(entry.spelling())
                && (entry.spelling().equals(row.identity().lemma())
                        || row.spellings().stream().map(Spelling::text).anyMatch(entry.spelling()::equals));
    }
}
