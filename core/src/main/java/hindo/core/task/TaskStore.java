package hindo.core.task;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Where one run's blocks and markers are kept. It is called from several threads. */
public interface TaskStore {
    /** The task's done marker, or else its last saved progress. */
    Optional<TaskProgress> progress(long task) throws IOException;

    /** Writes the blocks of the articles read since the last save, and only then the progress that names them. */
    void save(List<Block> blocks, TaskProgress progress) throws IOException;

    /** Removes all that a task has stored, so that it starts again from nothing. */
    void forget(TaskProgress task) throws IOException;

    /**
     * How long a task may go without saving when its source is too slow to fill a block. Small blocks take more room.
     */
    default Duration saveInterval() {
        return Duration.ofMinutes(1);
    }
}
