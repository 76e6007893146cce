package hindo.core.task;

import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.read.Bookmark;
import hindo.core.read.Item;
import hindo.core.read.ItemFetcher;
import hindo.core.read.ItemReader;
import hindo.core.storage.Fetcher;
import java.io.IOException;

/** Reads a task's articles one after another without counting or storing them, for as long as a visitor wants more. */
public final class TaskTexts {
    private final ItemFetcher items;
    private final ArticleReader reader;

    public TaskTexts(Fetcher fetcher, ArticleReader reader) {
        items = new ItemFetcher(fetcher, reader.settings().textField());
        this.reader = reader;
    }

    /** False if the visitor has had enough. */
    public boolean read(Task task, Visitor visitor) throws IOException {
        for (Pointer pointer : task.pointers()) {
            boolean more = task.streamed()
                    ? stream(pointer, visitor)
                    : visitor.visit(
                            pointer.source(), reader.read(pointer.fetch(items), pointer.inputName(), pointer.source()));
            if (!more) {
                return false;
            }
        }
        return true;
    }

    private boolean stream(Pointer file, Visitor visitor) throws IOException {
        try (ItemReader stream = items.open(file.location(), Bookmark.START)) {
            for (Item item = stream.next(); item != null; item = stream.next()) {
                if (!visitor.visit(file.source(), reader.read(item, file.inputName(), file.source()))) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Sees what became of each item, and returns whether to go on. */
    @FunctionalInterface
    public interface Visitor {
        boolean visit(String source, ReadResult reading) throws IOException;
    }
}
