package hindo.study.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The articles that the served list shows, which grows by one batch at a time. A batch is the whole of the newest day,
 * and older articles until enough are unread. Its limits keep a large folder as quick to open as a small one.
 */
final class NewestArticles {
    private static final int ENOUGH_UNREAD = 40;
    private static final int MOST_ARTICLES = 160;
    private static final int MOST_UNREAD_CHARACTERS = 500_000;

    final List<Article> unread = new ArrayList<>();
    final List<Article> read = new ArrayList<>();
    String newestDay = "";
    boolean hasMore;

    private long characters;

    NewestArticles(Library library, Set<String> readIds, int batches) throws IOException {
        library.each(article -> {
            newestDay = newestDay.isEmpty() ? article.day : newestDay;
            hasMore = unread.size() + read.size() >= batches * MOST_ARTICLES
                    || characters >= (long) batches * MOST_UNREAD_CHARACTERS
                    || (unread.size() >= batches * ENOUGH_UNREAD
                            && !article.day.equals(newestDay)
                            && hasGrownBy(batches));
            if (hasMore) {
                return false;
            }
            if (readIds.contains(article.id)) {
                read.add(article);
            } else {
                unread.add(article);
                characters += article.split.text().length();
            }
            return true;
        });
    }

    /** Each later batch adds older articles, however many the newest day has. */
    private boolean hasGrownBy(int batches) {
        return unread.stream().filter(article -> !article.day.equals(newestDay)).count()
                >= (batches - 1L) * ENOUGH_UNREAD;
    }
}
