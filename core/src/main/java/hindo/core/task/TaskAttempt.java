package hindo.core.task;

import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.Reading;
import hindo.core.article.Reading.Nothing;
import hindo.core.article.Reading.Text;
import hindo.core.read.Bookmark;
import hindo.core.read.Item;
import hindo.core.read.Item.Skipped;
import hindo.core.read.ItemReader;
import hindo.core.read.Items;
import hindo.core.read.SkipReason;
import hindo.core.storage.FetchFailedException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One go at a task. Items are counted on many threads at once, and their results entered in the input's order. */
final class TaskAttempt {
    private static final int STOP_CHECK_MILLIS = 100;

    private final Tools tools;
    private final Task task;
    private final TaskLedger ledger;
    private final BooleanSupplier stop;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private volatile boolean over;

    TaskAttempt(Tools tools, Task task, TaskLedger ledger, BooleanSupplier stop) {
        this.tools = tools;
        this.task = task;
        this.ledger = ledger;
        this.stop = stop;
    }

    TaskProgress runFrom(TaskProgress saved) throws IOException {
        try {
            boolean allRead = task.streamed() ? stream(saved) : fetchEach(saved);
            return ledger.save(allRead && enterUntil(0));
        } catch (FetchFailedException failure) {
            if (task.streamed()) {
                enterUntil(0);
            }
            ledger.save(false);
            throw failure;
        } finally {
            over = true;
            // What this task has queued takes up room that another may be waiting for.
            tools.workers().catchUp();
        }
    }

    private boolean stream(TaskProgress saved) throws IOException {
        Pointer file = task.pointers().get(0);
        try (ItemReader items = tools.items().open(file.location(), saved.bookmark())) {
            long position = saved.position();
            long bytesBefore = saved.bookmark().offset();
            for (Item item = items.next(); item != null; item = items.next()) {
                pending.add(
                        new Pending(count(file, position++, item, items.bytesRead() - bytesBefore), items.bookmark()));
                bytesBefore = items.bytesRead();
                if (!enterUntil(tools.workers().window())) {
                    return false;
                }
            }
            return true;
        }
    }

    private boolean fetchEach(TaskProgress saved) throws IOException {
        for (int i = (int) saved.position(); i < task.pointers().size(); i++) {
            Pointer pointer = task.pointers().get(i);
            int position = i;
            CompletableFuture<Result> result = tools.workers().fetch(() -> {
                if (over) {
                    throw new CancellationException();
                }
                Item item = PointerItems.read(tools.items(), pointer);
                return count(pointer, position, item, pointer.wholeFile() ? item.size() : pointer.length());
            });
            pending.add(new Pending(result, Bookmark.START));
            if (!enterUntil(tools.workers().window())) {
                return false;
            }
        }
        return true;
    }

    private CompletableFuture<Result> count(Pointer from, long position, Item item, long bytes) {
        return tools.workers().count(item.size(), () -> {
            Reading reading = tools.reader().read(item, from.inputName());
            String place = item.place();
            return () -> reading instanceof Text text
                    ? count(from, position, place, text, bytes)
                    : new Result(from, bytes, null, ((Nothing) reading).skipped());
        });
    }

    private Result count(Pointer from, long position, String place, Text text, long bytes) {
        if (!text.warning().isEmpty()) {
            tools.listener().badInput(from.source() + ", " + place + ": " + text.warning());
        }
        try {
            return new Result(from, bytes, tools.counter().count(task.id(), position, from.source(), text), null);
        } catch (UnusableInputException tooManyWords) {
            String cause = String.valueOf(tooManyWords.getMessage());
            return new Result(from, bytes, null, new Skipped(place, SkipReason.TOO_LARGE, cause));
        }
    }

    /** Enters what is ready, and waits for more until at most {@code left} are pending. False if told to stop. */
    private boolean enterUntil(int left) throws IOException {
        while (!pending.isEmpty()
                && (pending.size() > left || pending.getFirst().result().isDone())) {
            Result result = await(pending.getFirst().result());
            if (result != null) {
                enter(result, pending.removeFirst());
            } else if (stop.getAsBoolean()) {
                return false;
            }
            ledger.saveIfDue();
        }
        return left == 0 || !stop.getAsBoolean();
    }

    private void enter(Result result, Pending place) {
        if (result.article() != null) {
            ledger.add(result.article(), place.next());
        } else if (result.skipped() != null) {
            ledger.add(result.from().source(), result.skipped(), place.next());
            if (result.skipped().reason().isBadInput()) {
                tools.listener()
                        .badInput(result.skipped().describe(result.from().source()));
            }
        }
        tools.listener().advanced(result.bytes(), result.article() != null);
    }

    /** The result, or null if it takes a while yet. */
    private @Nullable Result await(CompletableFuture<Result> result) throws IOException {
        if (!result.isDone()) {
            tools.workers().catchUp();
        }
        try {
            return result.get(STOP_CHECK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException notYet) {
            return null;
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("stopped");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IOException("Cannot count %s: %s".formatted(task.describe(), failure.getCause()), failure);
        }
    }

    record Tools(Items items, ArticleReader reader, ArticleCounter counter, Workers workers, TaskListener listener) {}

    private record Pending(CompletableFuture<Result> result, Bookmark next) {}

    private record Result(
            Pointer from,
            long bytes,
            @Nullable Article article,
            @Nullable Skipped skipped) {}
}
