package hindo.run.folder;

import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code top.csv}, {@code words.tsv} or {@code other-words.tsv}. {@code docs/run-folder.md} defines the
 * columns.
 *
 * @param dispersion null when the run has one piece
 * @param identity the word that the row stands for, which is the same in every run and for each of its tokens
 */
public record WordRow(
        int rank,
        String word,
        String reading,
        PartOfSpeech pos,
        WordClass wordClass,
        long count,
        BigDecimal perMillion,
        long documents,
        long sites,
        @Nullable BigDecimal dispersion,
        int studyRank,
        List<Spelling> spellings,
        Identity identity) {

    static final List<String> COLUMNS = List.of(
            "rank",
            "word",
            "reading",
            "pos",
            "class",
            "count",
            "per_million",
            "documents",
            "sites",
            "dispersion",
            "study_rank",
            "spellings",
            "lemma");

    /** The columns of a list. Formats 1 and 2 have no lemma. */
    static List<String> columns(Manifest manifest) {
        return manifest.formatVersion() < 3 ? COLUMNS.subList(0, COLUMNS.size() - 1) : COLUMNS;
    }

    static WordRow parse(List<String> fields) {
        WordClass wordClass = WordClass.ofLabel(fields.get(4));
        return new WordRow(
                Integer.parseInt(fields.get(0)),
                fields.get(1),
                fields.get(2),
                PartOfSpeech.ofLabel(fields.get(3)),
                wordClass,
                Long.parseLong(fields.get(5)),
                new BigDecimal(fields.get(6)),
                Long.parseLong(fields.get(7)),
                Long.parseLong(fields.get(8)),
                fields.get(9).isEmpty() ? null : new BigDecimal(fields.get(9)),
                Integer.parseInt(fields.get(10)),
                Spelling.parse(fields.get(11)),
                Headwords.identity(fields.get(1), fields.get(2), wordClass, fields.get(12)));
    }

    /** The rank that something outside a list would have in it: that of the first word that is no commoner. */
    public static int rankOf(long count, List<WordRow> list) {
        int low = 0;
        int high = list.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (list.get(middle).count() > count) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low + 1;
    }

    /** Indexes a list. A list of format 1 or 2 can have two rows of one identity, and the first is taken. */
    public static Map<Identity, WordRow> byIdentity(List<WordRow> rows) {
        return rows.stream().collect(Collectors.toMap(WordRow::identity, row -> row, (first, second) -> first));
    }

    /** Returns the row with its word as a dictionary spells it: 目 for the ordinal 〜目. */
    public WordRow bare() {
        List<Spelling> plain = spellings.stream()
                .map(spelling -> new Spelling(Headwords.bare(spelling.text()), spelling.count()))
                .toList();
        return with(Headwords.bare(word), plain, identity);
    }

    /** The row of a word that no list has. Its rank is below 1. */
    public static WordRow unlisted(WordForm form, int rank) {
        return new WordRow(
                rank,
                form.spelling(),
                form.reading(),
                form.pos(),
                form.wordClass(),
                0,
                BigDecimal.ZERO,
                0,
                0,
                null,
                rank,
                List.of(new Spelling(form.spelling(), 1)),
                form.identity());
    }

    /** The same word under another of its spellings. */
    public WordRow spelledAs(String spelling) {
        return new WordRow(
                rank,
                spelling,
                Headwords.shownReading(spelling, identity),
                pos,
                wordClass,
                count,
                perMillion,
                documents,
                sites,
                dispersion,
                studyRank,
                spellings,
                identity);
    }

    public WordRow withIdentity(Identity newIdentity) {
        return with(word, spellings, newIdentity);
    }

    private WordRow with(String newWord, List<Spelling> newSpellings, Identity newIdentity) {
        return new WordRow(
                rank,
                newWord,
                reading,
                pos,
                wordClass,
                count,
                perMillion,
                documents,
                sites,
                dispersion,
                studyRank,
                newSpellings,
                newIdentity);
    }

    List<String> fields() {
        return List.of(
                Integer.toString(rank),
                word,
                reading,
                pos.label(),
                wordClass.label(),
                Long.toString(count),
                perMillion.toPlainString(),
                Long.toString(documents),
                Long.toString(sites),
                dispersion == null ? "" : dispersion.toPlainString(),
                Integer.toString(studyRank),
                Spelling.format(spellings),
                identity.lemma());
    }
}
