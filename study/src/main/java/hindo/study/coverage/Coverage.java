package hindo.study.coverage;

import hindo.core.CodePointOrder;
import hindo.core.words.WordForm;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.known.KnownWords;
import hindo.study.lookup.WordIndex;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A text's study words, set against a list. Names, numerals, Latin words and grammar are no part of any share.
 *
 * @param words the commonest in the text first
 */
public record Coverage(List<TextWord> words) {
    private static final Comparator<TextWord> COMMONEST_FIRST = Comparator.comparingLong(TextWord::count)
            .reversed()
            .thenComparing(word -> word.row().map(WordRow::rank).orElse(Integer.MAX_VALUE))
            .thenComparing(TextWord::word, CodePointOrder::compare)
            .thenComparing(TextWord::reading, CodePointOrder::compare);

    /** From the counts that the run's word rule gives for a text. */
    public static Coverage of(Map<WordForm, Long> counts, WordIndex list, KnownWords known) {
        return new Coverage(counts.entrySet().stream()
                .filter(form -> form.getKey().wordClass().isStudyWord())
                .collect(Collectors.groupingBy(form -> form.getKey().identity()))
                .values()
                .stream()
                .map(forms -> word(forms, list, known))
                .sorted(COMMONEST_FIRST)
                .toList());
    }

    private static TextWord word(List<Map.Entry<WordForm, Long>> forms, WordIndex list, KnownWords known) {
        List<WordForm> commonestFirst = forms.stream()
                .sorted(Map.Entry.<WordForm, Long>comparingByValue()
                        .reversed()
                        .thenComparing(form -> form.getKey().toString()))
                .map(Map.Entry::getKey)
                .toList();
        List<Spelling> spellings = Spelling.commonestFirst(forms.stream()
                .collect(Collectors.toMap(form -> form.getKey().spelling(), Map.Entry::getValue, Long::sum)));
        return new TextWord(
                spellings.get(0).text(),
                commonestFirst.get(0).reading(),
                spellings.stream().mapToLong(Spelling::count).sum(),
                commonestFirst.stream()
                        .flatMap(form -> list.find(form).stream())
                        .findFirst(),
                commonestFirst.stream().anyMatch(known::has));
    }

    /** How often study words occur in the text. */
    public long occurrences() {
        return occurrences(word -> true);
    }

    /** The percentage of those occurrences that some of the words account for. */
    public double percent(Predicate<TextWord> covered) {
        return 100.0 * occurrences(covered) / occurrences();
    }

    private long occurrences(Predicate<TextWord> chosen) {
        return words.stream().filter(chosen).mapToLong(TextWord::count).sum();
    }

    /**
     * A word of the text.
     *
     * @param word as the text most often spells it
     * @param row empty if the list does not have the word
     */
    public record TextWord(String word, String reading, long count, Optional<WordRow> row, boolean known) {
        public boolean isAmongFirst(int size, ListOrder order) {
            return row.filter(listed -> order.place(listed) <= size).isPresent();
        }
    }
}
