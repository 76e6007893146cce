package hindo.core.task;

import hindo.core.article.ArticleReader;
import hindo.core.read.Items;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.words.WordRule;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Runs tasks: fetches, extracts, counts and stores. Several threads may each run a task on one runner. */
public final class TaskRunner {
    private final TaskAttempt.Tools tools;
    private final Versions versions;

    public TaskRunner(Fetcher fetcher, ArticleReader reader, WordRule rule, Workers workers, TaskListener listener) {
        tools = new TaskAttempt.Tools(
                new Items(fetcher, reader.settings().textField()), reader, new ArticleCounter(rule), workers, listener);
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
            return new TaskAttempt(tools, task, new TaskLedger(store, saved), stop).runFrom(saved);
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
}
