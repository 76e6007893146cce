package hindo.core.task;

import hindo.core.read.Format;
import hindo.core.read.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Groups pointers into tasks as they come, holding at most one task's worth. */
public final class TaskCutter implements Consumer<Pointer> {
    /** A task's file names must fit into an SQS message and, where all are skipped, into its marker's DynamoDB item. */
    private static final int MOST_JSON_BYTES = 200_000;

    private static final int ESCAPE_BYTES = 6;

    private final Consumer<Task> tasks;
    private final int mostPointers;
    private final List<Pointer> batch = new ArrayList<>();
    private long count;
    private int jsonBytes;

    public TaskCutter(Consumer<Task> tasks) {
        this(tasks, Task.MAX_POINTERS);
    }

    public TaskCutter(Consumer<Task> tasks, int mostPointers) {
        this.tasks = tasks;
        this.mostPointers = mostPointers;
    }

    @Override
    public void accept(Pointer pointer) {
        if (pointer.wholeFile()
                && Formats.ofName(pointer.source()).filter(Format::isOneArticle).isEmpty()) {
            tasks.accept(new Task(count++, true, List.of(pointer)));
            return;
        }
        batch.add(pointer);
        jsonBytes += jsonBytes(pointer.source()) + jsonBytes(pointer.fault());
        if (batch.size() == mostPointers || jsonBytes >= MOST_JSON_BYTES) {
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
            jsonBytes = 0;
        }
    }

    private static int jsonBytes(String text) {
        return text.chars()
                .map(c -> c >= ' ' && c <= '~' && c != '"' && c != '\\' ? 1 : ESCAPE_BYTES)
                .sum();
    }
}
