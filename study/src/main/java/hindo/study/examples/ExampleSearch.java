package hindo.study.examples;

import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.input.Plan;
import hindo.core.storage.Locations;
import hindo.core.task.TaskTexts;
import hindo.study.examples.Example.Origin;
import java.io.IOException;

/**
 * Reads articles in order until every card has had enough sentences to choose from, or until reading on is not worth
 * it. Effort is measured in characters and never in time, so the same inputs always give the same examples.
 */
public final class ExampleSearch {
    /**
     * The search ends after this effort, which is some 25,000 news articles on disk, or 6,000 that are fetched one by
     * one in ten minutes at the polite rate.
     */
    private static final long MOST_EFFORT = 40_000_000;

    /** The search ends when this much effort has given no card its first sentence. */
    private static final long PATIENCE = 1_000_000;

    /** The patience grows by this much for each card that has no sentence, since a corpus may be sorted by subject. */
    private static final long PATIENCE_FOR_A_CARD = 100_000;

    private static final int EFFORT_OF_AN_ITEM = 100;
    private static final int EFFORT_OF_A_REQUEST = 5_000;

    private final ExampleChoice choice;
    private final Listener listener;
    private long articles;
    private long effort;
    private long effortAtLastFind;

    private ExampleSearch(ExampleChoice choice, Listener listener) {
        this.choice = choice;
        this.listener = listener;
    }

    /** Shows articles to {@code choice}, and returns how many. */
    public static long read(Plan plan, ArticleReader reader, ExampleChoice choice, Listener listener)
            throws IOException {
        ExampleSearch search = new ExampleSearch(choice, listener);
        TaskTexts texts = new TaskTexts(plan.fetcher(), reader);
        plan.eachTask(task -> {
            boolean oneByOne = !task.streamed()
                    && task.pointers().stream().anyMatch(pointer -> !Locations.isLocal(pointer.location()));
            int itemEffort = oneByOne ? EFFORT_OF_A_REQUEST : EFFORT_OF_AN_ITEM;
            return texts.read(task, (source, item) -> search.visit(source, item, itemEffort));
        });
        return search.articles;
    }

    private boolean visit(String source, ReadResult item, int itemEffort) {
        effort += itemEffort;
        if (item instanceof ReadResult.Text text) {
            int cardsWithoutExample = choice.cardsWithoutExample();
            choice.consider(text.body(), new Origin(text.url(), text.headline(), source));
            articles++;
            effort += text.body().length();
            effortAtLastFind = choice.cardsWithoutExample() < cardsWithoutExample ? effort : effortAtLastFind;
        }
        listener.read(source, item);
        return !choice.isComplete()
                && effort < MOST_EFFORT
                && effort - effortAtLastFind < PATIENCE + PATIENCE_FOR_A_CARD * choice.cardsWithoutExample();
    }

    /** Hears of each item, once it has been looked through. */
    @FunctionalInterface
    public interface Listener {
        void read(String source, ReadResult item);
    }
}
