package hindo.core.task;

import hindo.core.article.ArticleReader;
import hindo.core.read.Bookmark;
import hindo.core.read.Item;
import hindo.core.read.ItemFetcher;
import hindo.core.read.ItemReader;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Storage;
import hindo.core.task.ArticleCounter.Outcome;
import hindo.core.words.WordRule;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * Runs tasks. It reads a task's items and hands each to the {@link Workers}, where an {@link ArticleCounter} counts it,
 * and a {@link TaskRecorder} stores the outcomes. Several threads may each run a task on one runner.
 */
public final class TaskRunner {
    private final ItemFetcher items;
    private final ArticleReader reader;
    private final WordRule rule;
    private final Workers workers;
    private final TaskListener listener;
    private final Versions versions;

    public TaskRunner(Fetcher fetcher, ArticleReader reader, WordRule rule, Workers workers, TaskListener listener) {
        items = new ItemFetcher(fetcher, reader.settings().textField());
        this.reader = reader;
        this.rule = rule;
        this.workers = workers;
        this.listener = listener;
        versions = Versions.of(rule);
    }

    /**
     * Runs a task from its last saved progress; a finished task is not done again. Once {@code stop} holds, it saves
     * what it has and returns progress that is not done, without waiting for fetches that hang.
     *
     * <p>When a streamed file changes, what was stored of it is removed. A task that was resuming then starts again,
     * and one that began in this call fails, since its file may still be changing.
     *
     * @throws IOException if a read or write failed for good. All that came before it is saved
     */
    public TaskProgress run(Task task, TaskStore store, BooleanSupplier stop) throws IOException {
        TaskProgress saved = store.progress(task.id()).orElse(TaskProgress.start(task.id(), versions));
        if (saved.done()) {
            return saved;
        }
        if (!saved.versions().equals(versions)) {
            throw new IOException("%s was begun with %s, and cannot go on with %s"
                    .formatted(task.describe(), saved.versions(), versions));
        }
        try {
            return attempt(task, saved, store, stop);
        } catch (FetchFailedException failure) {
            if (!failure.isChanged() || !task.streamed()) {
                throw failure;
            }
            Optional<TaskProgress> ofOldVersion = store.progress(task.id());
            if (ofOldVersion.isPresent()) {
                store.forget(ofOldVersion.get());
            }
            if (saved.position() == 0) {
                throw failure;
            }
            return run(task, store, stop);
        }
    }

    private TaskProgress attempt(Task task, TaskProgress saved, TaskStore store, BooleanSupplier stop)
            throws IOException {
        TaskRecorder recorder = new TaskRecorder(task, saved, store, workers, listener, stop);
        try {
            boolean done = task.streamed() ? stream(task, saved, recorder) : fetchEach(task, saved, recorder);
            return recorder.save(done);
        } catch (FetchFailedException failure) {
            if (task.streamed()) {
                recorder.recordAll();
            }
            recorder.save(false);
            throw failure;
        } finally {
            // Items that this task leaves in the queue take up room that another task may be waiting for.
            workers.flush();
        }
    }

    /** Reads one file of many items, and returns whether all of them were recorded. */
    private boolean stream(Task task, TaskProgress saved, TaskRecorder recorder) throws IOException {
        Pointer file = task.pointers().get(0);
        try (ItemReader stream = items.open(file.location(), saved.bookmark())) {
            long position = saved.position();
            Bookmark before = saved.bookmark();
            long bytesBefore = before.offset();
            for (Item item = stream.next(); item != null; item = stream.next()) {
                Bookmark after = stream.bookmark();
                Bookmark at = after.skip() > 0 ? new Bookmark(after.offset(), after.skip() - 1) : before;
                Article.Place place = new Article.Place(file.source(), at.offset(), Storage.UNKNOWN, at.skip());
                Future<Outcome> outcome =
                        workers.count(new ArticleCounter(reader, rule, position++, place, file.inputName(), item));
                if (!recorder.add(outcome, stream.bytesRead() - bytesBefore, after)) {
                    return false;
                }
                bytesBefore = stream.bytesRead();
                before = after;
            }
        }
        return recorder.recordAll();
    }

    /** Fetches one item for each pointer, several at a time, and returns whether all of them were recorded. */
    private boolean fetchEach(Task task, TaskProgress saved, TaskRecorder recorder) throws IOException {
        AtomicBoolean abandoned = new AtomicBoolean();
        try {
            for (int i = (int) saved.position(); i < task.pointers().size(); i++) {
                Pointer pointer = task.pointers().get(i);
                int position = i;
                Future<Outcome> outcome = workers.fetchAndCount(() -> {
                    if (abandoned.get()) {
                        throw new CancellationException();
                    }
                    Article.Place place = new Article.Place(pointer.source(), pointer.offset(), pointer.length(), 0);
                    return new ArticleCounter(reader, rule, position, place, pointer.inputName(), pointer.fetch(items));
                });
                if (!recorder.add(outcome, pointer.length(), Bookmark.START)) {
                    return false;
                }
            }
            return recorder.recordAll();
        } finally {
            abandoned.set(true);
        }
    }
}
