package hindo.study.testing;

import hindo.core.article.Period;
import hindo.core.task.SkipCount;
import hindo.core.task.Versions;
import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.SplitMode;
import hindo.core.words.WordClass;
import hindo.run.folder.Manifest;
import hindo.run.folder.Part;
import hindo.run.folder.Run;
import hindo.run.folder.RunSettings;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a run without counting anything, so that a test can choose each number. */
public final class MadeUpRun {
    private final List<WordRow> words = new ArrayList<>();
    private final List<Part> parts = new ArrayList<>();
    private final List<SkipCount> skips = new ArrayList<>();
    private List<String> missing = List.of();
    private List<String> command = List.of("hindo", "count", "pages", "--out", "run");
    private Versions versions = new Versions("1", "SudachiDict test", "1");
    private SplitMode split = SplitMode.B;
    private long size;

    /**
     * Adds the next rank.
     *
     * @param spellings as in a list, {@code 子ども=2;子供=1}; the first is the one shown
     */
    public MadeUpRun word(String spellings, String reading, PartOfSpeech pos) {
        return word(spellings, reading, pos, spellings.replaceFirst("=\\d+(;.*)?$", ""));
    }

    /** Adds a word whose lemma is not its first spelling. */
    public MadeUpRun word(String spellings, String reading, PartOfSpeech pos, String lemma) {
        List<Spelling> parsed = Stream.of(spellings.split("(?<=\\d);"))
                .map(one -> new Spelling(
                        one.substring(0, one.lastIndexOf('=')),
                        Long.parseLong(one.substring(one.lastIndexOf('=') + 1))))
                .toList();
        long count = parsed.stream().mapToLong(Spelling::count).sum();
        int rank = words.size() + 1;
        // The study order swaps neighbours, so that showing it in place of the rank fails a test.
        int studyRank = rank % 2 == 0 ? rank - 1 : rank + 1;
        words.add(new WordRow(
                rank,
                parsed.get(0).text(),
                reading,
                pos,
                WordClass.WORD,
                count,
                BigDecimal.valueOf(count),
                1,
                1,
                new BigDecimal("0.500"),
                studyRank,
                parsed,
                Headwords.identity(parsed.get(0).text(), reading, WordClass.WORD, lemma)));
        return this;
    }

    public MadeUpRun noun(String spellings, String reading) {
        return word(spellings, reading, PartOfSpeech.NOUN);
    }

    /** Fills the list with nouns of one to four kanji. The word of rank r occurs {@code total / r} times. */
    public MadeUpRun upTo(int total) {
        for (int rank = words.size() + 1; rank <= total; rank++) {
            noun(filler(rank) + "=" + total / rank, "ご".repeat(2 + rank % 5));
        }
        return this;
    }

    public static String filler(int rank) {
        return Character.toString('丂' + rank) + "語".repeat(rank % 4);
    }

    public MadeUpRun part(String site, String month, long articles, long duplicates) {
        parts.add(new Part(site, month, articles, duplicates, articles * 100));
        return this;
    }

    public MadeUpRun skip(SkipCount skip) {
        skips.add(skip);
        return this;
    }

    public MadeUpRun missing(String... gaps) {
        missing = List.of(gaps);
        return this;
    }

    public MadeUpRun command(String... arguments) {
        command = List.of(arguments);
        return this;
    }

    public MadeUpRun cutBy(SplitMode mode, Versions made) {
        split = mode;
        versions = made;
        return this;
    }

    /** The tokens of all classes. By default there are as many other tokens as study tokens. */
    public MadeUpRun size(long tokens) {
        size = tokens;
        return this;
    }

    public Run build() {
        long study = words.stream().mapToLong(WordRow::count).sum();
        long counted = parts.stream().mapToLong(Part::articles).sum();
        long duplicates = parts.stream().mapToLong(Part::duplicates).sum();
        Manifest.Articles articles = new Manifest.Articles(
                counted
                        + duplicates
                        + skips.stream().mapToLong(SkipCount::count).sum(),
                counted,
                duplicates,
                skips.stream()
                        .collect(Collectors.groupingBy(
                                skip -> skip.reason().label(), Collectors.summingLong(SkipCount::count))));
        Manifest manifest = new Manifest(
                Manifest.FORMAT_VERSION,
                "1.2.3",
                "0123abcd",
                "2026-01-02",
                !missing.isEmpty(),
                missing,
                command,
                List.of(),
                new RunSettings(
                        5000, split, List.of(), "", "text", List.of(), List.of(), List.of(), Period.ALWAYS, "", false),
                versions,
                articles,
                new Manifest.Totals(study, size == 0 ? study : size - study),
                new Manifest.Totals(words.size(), 0),
                new Manifest.Repeats(0, 0));
        return new Run(manifest, words, parts, skips);
    }
}
