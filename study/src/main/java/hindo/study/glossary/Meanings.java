package hindo.study.glossary;

import hindo.core.words.Script;
import hindo.core.words.WordClass;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import hindo.study.WordIndex;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the glossary entry that is a row's word. It gives no meaning rather than a homophone's. */
public final class Meanings {
    private final Glossary glossary;
    private final WordIndex index;
    private final Map<String, List<Entry>> byReading;
    private final Map<String, List<Entry>> bySpelling;

    private Meanings(Glossary glossary, WordIndex index) {
        this.glossary = glossary;
        this.index = index;
        byReading = glossary.entries().stream().collect(Collectors.groupingBy(entry -> sound(entry.reading())));
        bySpelling = glossary.entries().stream().collect(Collectors.groupingBy(Entry::spelling));
    }

    /** Reads what a glossary has for some rows of an index. */
    public static Meanings read(Path file, List<WordRow> marked, WordIndex index) {
        List<WordRow> rows = marked.stream().map(WordRow::bare).toList();
        Set<String> readings = rows.stream().flatMap(Meanings::sounds).collect(Collectors.toSet());
        Set<String> words = rows.stream()
                .flatMap(row -> Stream.concat(Stream.of(row.word()), Derivations.relatives(row)))
                .collect(Collectors.toSet());
        return new Meanings(
                Glossary.read(
                        file,
                        (spelling, reading) -> words.contains(spelling)
                                || words.contains(reading)
                                || readings.contains(sound(reading))),
                index);
    }

    public Glossary glossary() {
        return glossary;
    }

    public Meaning of(WordRow marked) {
        WordRow row = marked.bare();
        List<String> lines = SenseChoice.lines(entries(row), row);
        Optional<String> derived = lines.isEmpty() ? new Derivations(this::written).of(row) : Optional.empty();
        return new Meaning(derived.map(List::of).orElse(lines), derived.isPresent());
    }

    private List<Entry> written(String form) {
        return Kana.spellsAll(form)
                ? byReading.getOrDefault(sound(form), List.of()).stream()
                        .filter(entry -> entry.reading().equals(form))
                        .toList()
                : bySpelling.getOrDefault(form, List.of());
    }

    /** The entries that fit best, the common ones first. */
    private List<Entry> entries(WordRow row) {
        List<Entry> entries = sounds(row)
                .flatMap(sound -> byReading.getOrDefault(sound, List.of()).stream())
                .filter(entry -> isSpelledAlike(entry, row))
                .toList();
        List<Entry> possible = (entries.isEmpty() ? sameKanjiOtherReading(row) : entries)
                .stream()
                        .filter(entry -> row.wordClass() != WordClass.PLACE
                                || entry.senses().stream().anyMatch(Sense::isName))
                        .toList();
        int best = possible.stream().mapToInt(entry -> score(entry, row)).max().orElse(0);
        return possible.stream()
                .filter(entry -> score(entry, row) == best)
                .sorted(Comparator.comparing(entry -> !entry.common()))
                .toList();
    }

    /** A word in kana can be spelled otherwise than its row is read: ウイルス, うぃるす. */
    private static Stream<String> sounds(WordRow row) {
        return Stream.concat(Stream.of(row.reading()), WordIndex.spellings(row).filter(Kana::spellsAll))
                .map(Meanings::sound)
                .distinct();
    }

    private static String sound(String kana) {
        return Script.toHiragana(kana).replace("・", "");
    }

    /** A word in kana matches only the entries that are themselves written in kana, and not all its homophones. */
    private boolean isSpelledAlike(Entry entry, WordRow row) {
        boolean isSameKatakana = isKatakana(row.word()) && entry.reading().equals(row.word());
        return WordIndex.spellings(row).anyMatch(entry.spelling()::equals)
                || entry.spelling().equals(index.lemma(row))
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
        return row.word().length() > 1 ? bySpelling.getOrDefault(row.word(), List.of()) : List.of();
    }

    private int score(Entry entry, WordRow row) {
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

    private boolean isKanjiOf(Entry entry, WordRow row) {
        return !Kana.spellsAll(entry.spelling())
                && (entry.spelling().equals(index.lemma(row))
                        || row.spellings().stream().map(Spelling::text).anyMatch(entry.spelling()::equals));
    }

    /**
     * What a card says that its word means.
     *
     * @param lines one for each sense; none if the glossary is of no help
     * @param derived whether the glossary lacks the word itself, and the lines explain it by its parts or a related
     *     word
     */
    public record Meaning(List<String> lines, boolean derived) {}
}
