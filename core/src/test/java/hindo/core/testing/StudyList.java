package hindo.core.testing;

import hindo.core.CodePointOrder;
import hindo.core.words.Headwords;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The study words of some word counts, ranked in memory as a run ranks them. */
public record StudyList(List<Row> rows) {

    public static StudyList of(Map<WordForm, Integer> counts) {
        Map<Identity, Map<String, Long>> spellings = new HashMap<>();
        Map<Identity, Long> asPlace = new HashMap<>();
        counts.forEach((form, count) -> {
            if (form.wordClass().isStudyWord()) {
                spellings
                        .computeIfAbsent(form.identity(), word -> new HashMap<>())
                        .merge(form.spelling(), (long) count, Long::sum);
                asPlace.merge(form.identity(), form.wordClass() == WordClass.PLACE ? count : 0L, Long::sum);
            }
        });
        Map<Identity, String> headwords = Headwords.choose(spellings);
        return new StudyList(spellings.entrySet().stream()
                .map(word -> {
                    long count = word.getValue().values().stream()
                            .mapToLong(Long::longValue)
                            .sum();
                    boolean place = 2 * asPlace.getOrDefault(word.getKey(), 0L) > count;
                    return new Row(
                            headwords.getOrDefault(word.getKey(), ""),
                            Headwords.shownReading(headwords.getOrDefault(word.getKey(), ""), word.getKey()),
                            count,
                            place);
                })
                .sorted(Comparator.comparingLong(Row::count)
                        .reversed()
                        .thenComparing(Row::word, CodePointOrder::compare)
                        .thenComparing(Row::reading, CodePointOrder::compare))
                .toList());
    }

    /** The count of the row that shows this word and reading, or 0. */
    public long count(String word, String reading) {
        return rows.stream()
                .filter(row -> row.word().equals(word) && row.reading().equals(reading))
                .mapToLong(Row::count)
                .sum();
    }

    public record Row(String word, String reading, long count, boolean place) {}
}
