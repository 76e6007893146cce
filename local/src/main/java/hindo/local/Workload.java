package hindo.local;

import hindo.core.input.Input;
import hindo.core.input.Plan;
import hindo.core.storage.Storage;
import hindo.core.task.Pointer;
import hindo.core.task.TaskProgress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How many tasks and bytes a plan has. Finding out reads each selection, so a bad one is refused first. */
final class Workload {
    /** CC-NEWS starts a new file at this size, which is near enough for a progress bar. */
    private static final long NEWS_FILE_BYTES = 1L << 30;

    private final Map<String, Long> sizes = new HashMap<>();
    private final List<Long> taskBytes = new ArrayList<>();
    private final List<Integer> taskPointers = new ArrayList<>();

    private Workload() {}

    static Workload of(Plan plan) throws IOException {
        Workload workload = new Workload();
        for (Input input : plan.inputs()) {
            input.files()
                    .forEach(file -> workload.sizes.put(
                            file.stored().location(), file.stored().size()));
        }
        plan.eachTask(task -> {
            workload.taskBytes.add(
                    task.pointers().stream().mapToLong(workload::size).sum());
            workload.taskPointers.add(task.streamed() ? 0 : task.pointers().size());
            return true;
        });
        return workload;
    }

    long tasks() {
        return taskBytes.size();
    }

    /** Zero where a file's size is not known in advance. */
    long bytes() {
        return taskBytes.stream().anyMatch(bytes -> bytes < 0)
                ? 0
                : taskBytes.stream().mapToLong(Long::longValue).sum();
    }

    long bytesDone(Collection<TaskProgress> progress) {
        return progress.stream().mapToLong(this::bytesDone).sum();
    }

    private long bytesDone(TaskProgress task) {
        long bytes = Math.max(0, taskBytes.get((int) task.task()));
        int pointers = taskPointers.get((int) task.task());
        if (task.done()) {
            return bytes;
        }
        return pointers == 0 ? task.bookmark().offset() : bytes * task.position() / pointers;
    }

    private long size(Pointer pointer) {
        if (!pointer.wholeFile()) {
            return pointer.length();
        }
        return sizes.getOrDefault(
                pointer.location(), pointer.source().contains("CC-NEWS") ? NEWS_FILE_BYTES : Storage.UNKNOWN);
    }
}
