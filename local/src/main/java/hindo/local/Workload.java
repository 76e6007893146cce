package hindo.local;

import hindo.core.input.Input;
import hindo.core.input.Plan;
import hindo.core.storage.Storage;
import hindo.core.task.Pointer;
import hindo.core.task.Task;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskStore;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** How much work a plan is, and how much is done. Finding out reads each selection, so a bad one is refused first. */
final class Workload {
    /** CC-NEWS starts a new file at this size, which is near enough for a progress bar. */
    private static final long NEWS_FILE_BYTES = 1L << 30;

    private final Map<String, Long> sizes = new HashMap<>();
    private long tasks;
    private long bytes;
    private long bytesDone;
    private boolean sizeIsKnown = true;

    private Workload() {}

    static Workload of(Plan plan, TaskStore store) throws IOException {
        Workload workload = new Workload();
        for (Input input : plan.inputs()) {
            input.files()
                    .forEach(file -> workload.sizes.put(
                            file.stored().location(), file.stored().size()));
        }
        plan.eachTask(task -> {
            workload.add(task, store);
            return true;
        });
        return workload;
    }

    long tasks() {
        return tasks;
    }

    /** Zero where a file's size is not known in advance. */
    long bytes() {
        return sizeIsKnown ? bytes : 0;
    }

    long bytesDone() {
        return bytesDone;
    }

    private long size(Pointer pointer) {
        if (!pointer.wholeFile()) {
            return pointer.length();
        }
        return sizes.getOrDefault(
                pointer.location(), pointer.source().contains("CC-NEWS") ? NEWS_FILE_BYTES : Storage.UNKNOWN);
    }

    private void add(Task task, TaskStore store) throws IOException {
        long size = task.pointers().stream().mapToLong(this::size).sum();
        sizeIsKnown &= size >= 0;
        tasks++;
        bytes += size;
        TaskProgress progress = store.progress(task.id()).orElse(null);
        if (progress != null) {
            bytesDone +=
                    progress.done() ? Math.max(0, size) : progress.bookmark().offset();
        }
    }
}
