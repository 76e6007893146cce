package hindo.aws.table;

import hindo.aws.Json;
import hindo.core.task.Block;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskStore;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One run's blocks, markers and failures in the table. Any number of workers may be at the same task: a block's key
 * holds the hash of its content, so no worker overwrites another's with different lines.
 */
public final class TableStore implements TaskStore {
    private final Table table;
    private final RunRecord run;

    public TableStore(Table table, RunRecord run) {
        this.table = table;
        this.run = run;
    }

    @Override
    public Optional<TaskProgress> progress(long task) {
        return table.get(Key.marker(run.id(), task)).map(item -> marker(item).progress());
    }

    /** A worker that lags behind another cannot move the marker back, nor take back that the task is done. */
    @Override
    public void save(List<Block> blocks, TaskProgress progress) throws IOException {
        table.putAll(blocks.stream()
                .flatMap(block -> block.pieces().stream()
                        .map(piece -> Key.piece(run.id(), progress.task(), block.id(), piece)
                                .with(Map.of(
                                        "text",
                                        piece.text(),
                                        "pieces",
                                        block.pieces().size(),
                                        Key.EXPIRES,
                                        run.expires()))))
                .toList());
        long reached = progress.done() ? Long.MAX_VALUE : progress.position();
        table.setIf(
                Key.marker(run.id(), progress.task()),
                Map.of(
                        "json",
                        Json.write(progress),
                        "reached",
                        reached,
                        "saved",
                        Instant.now().getEpochSecond(),
                        Key.EXPIRES,
                        run.expires()),
                "attribute_not_exists(#reached) OR #reached < :reached",
                Map.of(":reached", reached));
    }

    /** The markers from a task on, in order. */
    public List<Marker> markers(long firstTask) {
        List<Marker> markers = new ArrayList<>();
        table.query(Key.marker(run.id(), firstTask), item -> markers.add(marker(item)));
        return markers;
    }

    /** Removes the marker. The blocks stay until they expire, since a worker may be about to name them again. */
    @Override
    public void forget(TaskProgress task) {
        table.delete(Key.marker(run.id(), task.task()));
    }

    public void noteFailure(long task, String cause) {
        table.set(
                Key.failure(run.id(), task), Map.of("cause", RunRecords.shortened(cause), Key.EXPIRES, run.expires()));
    }

    /** Why each task that has ever failed did so last. */
    public SortedMap<Long, String> failures() {
        SortedMap<Long, String> failures = new TreeMap<>();
        table.query(
                Key.failure(run.id(), 0), item -> failures.put(Long.valueOf(item.text(Key.SORT)), item.text("cause")));
        return failures;
    }

    private static Marker marker(Attributes item) {
        return new Marker(
                Json.read(item.text("json"), TaskProgress.class), Instant.ofEpochSecond(item.number("saved")));
    }

    /** A task's progress, and when it was written. */
    public record Marker(TaskProgress progress, Instant saved) {}
}
