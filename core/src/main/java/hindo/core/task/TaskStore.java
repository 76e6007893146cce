package hindo.core.task;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Where one run's articles and markers are kept. It is called from several threads. */
public interface TaskStore {
    /** The task's done marker, or else its last saved progress. */
    Optional<TaskProgress> progress(long task) throws IOException;

    /** Writes the articles read since the last save, and only then the progress that includes them. */
    void save(List<Article> articles, TaskProgress progress) throws IOException;

    /** Removes all that a task has stored, so that it starts again from nothing. */
    void forget(TaskProgress task) throws IOException;
}
