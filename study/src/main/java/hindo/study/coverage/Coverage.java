package hindo.study.coverage;

import hindo.core.CodePointOrder;
import hindo.core.UnusableInputException;
import hindo.core.article.ReadResult;
import hindo.core.input.Plan;
import hindo.core.words.WordForm;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.LeftOut;
import hindo.study.StudyRun;
import hindo.study.WordIndex;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A text's study words, set against a list. Names, numerals, Latin words and grammar are no part of any share.
 *
 * @param words the commonest in the text first
 */
public record Coverage(long articles, List<TextWord> words) {
    private static final Comparator<TextWord> COMMONEST_FIRST = Comparator.comparingLong(TextWord::count)
            .reversed()
            .thenComparing(word -> word.row().map(WordRow::rank).orElse(Integer.MAX_VALUE))
            .thenComparing(TextWord::word, CodePointOrder::compare)
            .thenComparing(TextWord::reading, CodePointOrder::compare);

    /**
     * Reads a text, and sets it against a run's list.
     *
     * @throws UnusableInputException if the text has no study words
     */
    public static Coverage measure(Plan text, StudyRun run, KnownWords known, StudyRun.Listener listener)
            throws IOException {
        Map<WordForm, Long> counts = new HashMap<>();
        AtomicLong articles = new AtomicLong();
        LeftOut.passedOver(text, listener::message);
        try (LeftOut leftOut = new LeftOut(listener::message)) {
            text.eachText(run.reader(List.of()), (source, item) -> {
                leftOut.note(source, item);
                if (item instanceof ReadResult.Text article) {
                    run.index()
                            .rule()
                            .count(article.whole())
                            .forEach((form, count) -> counts.merge(form, (long) count, Long::sum));
                    listener.progress(articles.incrementAndGet(), 0, "articles");
                }
                return true;
            });
            if (articles.get() == 0) {
                throw new UnusableInputException(
                        "No Japanese text to measure: " + leftOut.whyNoText() + run.adviceOnNoText());
            }
        }
        Coverage coverage = of(articles.get(), counts, run.index(), known);
        if (coverage.words().isEmpty()) {
            throw new UnusableInputException("The text has no study words, only names, numerals or grammar");
        }
        return coverage;
    }

    /** Sets the word counts of a text against a list. */
    public static Coverage of(long articles, Map<WordForm, Long> counts, WordIndex list, KnownWords known) {
        return new Coverage(
                articles,
                counts.entrySet().stream()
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

    /** The words that are neither known nor among the list's first, the commonest in the text first. */
    public List<TextWord> toLearnBeyond(int size, ListOrder order) {
        return words.stream()
                .filter(word -> !word.known() && !word.isAmongFirst(size, order))
                .toList();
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

    /** The two orders of a list. */
    public enum ListOrder {
        /** By count. */
        RANK,
        /** By count adjusted for how evenly the word is spread. */
        STUDY;

        /** A row's place in this order, from 1. */
        public int place(WordRow row) {
            return this == RANK ? row.rank() : row.studyRank();
        }
    }
}
