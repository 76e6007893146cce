package hindo.core.task;

import hindo.core.read.Format;
import hindo.core.read.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Groups pointers into tasks as they come, holding at most one task's worth. */
public final class TaskCutter implements Consumer<Pointer> {
    private final Consumer<Task> tasks;
    private final List<Pointer> batch = new ArrayList<>();
    private long count;

    public TaskCutter(Consumer<Task> tasks) {
        this.tasks = tasks;
    }

    @Override
    public void accept(Pointer pointer) {
        if (pointer.wholeFile()
                && Formats.ofName(pointer.source()).filter(Format::isOneArticle).isEmpty()) {
            tasks.accept(new Task(count++, true, List.of(pointer)));
            return;
        }
        batch.add(pointer);
        if (batch.size() == Task.MAX_POINTERS) {
            flush();
        }
    }

    /** Passes on the last task, and returns how many there were in all. */
    public long finish() {
        flush();
        return count;
    }

    private void flush() {
        if (!batch.isEmpty()) {
            tasks.accept(new Task(count++, false, batch));
            batch.clear();
        }
    }
}
