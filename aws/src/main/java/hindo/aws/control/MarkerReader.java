package hindo.aws.control;

import hindo.aws.Retries;
import hindo.aws.queue.TaskMessage;
import hindo.aws.table.RunRecord;
import hindo.aws.table.TableStore;
import hindo.core.task.TaskProgress;
import hindo.run.RunStatus;
import hindo.run.RunStatus.Activity;
import hindo.run.RunStatus.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads how far a run's tasks have come from their markers. An empty queue would not prove that they are done. */
final class MarkerReader {
    /** Looking at the dead letters is slow, so it waits until nothing has finished for this long. */
    private static final Duration STALL = Duration.ofSeconds(3);

    private static final Duration LONG_STALL = Duration.ofMinutes(10);

    /** Each look pays for all markers after the first unfinished task, which in a large run can be thousands. */
    private static final Duration PAUSE_FOR_EACH_MARKER = Duration.ofMillis(10);

    private final RunSession session;
    private final RunRecord run;
    private final TableStore store;
    private final SortedMap<Long, TableStore.Marker> markers = new TreeMap<>();
    private long firstOpen;
    private Instant lastRead = Instant.EPOCH;
    private Instant lastMoved = Instant.now();
    private Duration stall = STALL;

    MarkerReader(RunSession session) {
        this.session = session;
        run = session.run();
        store = new TableStore(session.table(), run);
        refresh();
    }

    RunRecord run() {
        return run;
    }

    /** The progress of each task that has any, in the order of the tasks. */
    List<TaskProgress> tasks() {
        return markers.values().stream().map(TableStore.Marker::progress).toList();
    }

    long done() {
        return markers.keySet().stream().filter(this::isDone).count();
    }

    RunStatus status() {
        List<Failure> failures = failures();
        boolean unfinished = run.tasks() == 0 || done() < run.tasks();
        boolean halted = run.hasUnfinishedRetry()
                || (run.cancelled() && unfinished)
                || failures.stream().anyMatch(Failure::dead);
        return new RunStatus(
                run.tasks(),
                tasks(),
                halted ? Activity.HALTED : unfinished ? Activity.WORKING : Activity.IDLE,
                failures);
    }

    Instant lastWrite() {
        return markers.values().stream()
                .map(TableStore.Marker::saved)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }

    /** The unfinished tasks that have failed or are in the dead-letter queue, by number. */
    private List<Failure> failures() {
        if (done() == run.tasks()) {
            return List.of();
        }
        SortedMap<Long, Failure> failures = new TreeMap<>();
        SortedMap<Long, String> causes = store.failures();
        causes.forEach((task, cause) -> failures.put(task, new Failure("task " + task, cause, false)));
        try (DeadLetters letters = new DeadLetters(session.stack(), run.name())) {
            for (TaskMessage dead : letters.tasks()) {
                String cause =
                        causes.getOrDefault(dead.task(), "Its worker died or ran out of time; see the function's log");
                failures.put(dead.task(), new Failure(dead.toTask(run.request()).describe(), cause, true));
            }
        }
        failures.keySet().removeIf(this::isDone);
        return List.copyOf(failures.values());
    }

    /** Returns when each task is done or dead, or the run is cancelled. */
    void await() {
        Retries.poll(this::hasEnded, ended -> ended, Duration.ofSeconds(2));
    }

    private boolean hasEnded() {
        Instant now = Instant.now();
        if (now.isBefore(lastRead.plus(
                PAUSE_FOR_EACH_MARKER.multipliedBy(markers.tailMap(firstOpen).size())))) {
            return false;
        }
        lastRead = now;
        if (refresh()) {
            lastMoved = now;
            stall = STALL;
        }
        if (done() == run.tasks() || run.hasExpired() || session.run().cancelled()) {
            return true;
        }
        session.listener().waiting(new RunStatus(run.tasks(), tasks(), Activity.WORKING, List.of()));
        return now.isAfter(lastMoved.plus(stall)) && allUnfinishedAreDead();
    }

    /** Looks at the dead letters, and puts the next look further off. */
    private boolean allUnfinishedAreDead() {
        Duration next = stall.plus(Collections.min(List.of(stall.dividedBy(2), Duration.ofMinutes(1))));
        if (stall.compareTo(LONG_STALL) < 0 && next.compareTo(LONG_STALL) >= 0) {
            session.say(
                    "Nothing has moved for ten minutes. Another run may be ahead in the queue. If a worker has died, its tasks come back after 90 minutes, or at once with hindo aws retry "
                            + run.name());
        }
        stall = next;
        return done() + failures().stream().filter(Failure::dead).count() >= run.tasks();
    }

    /** Reads on from the first unfinished task, since a done marker stays as it is. Returns whether any has moved. */
    private boolean refresh() {
        boolean moved = false;
        for (TableStore.Marker marker : store.markers(firstOpen)) {
            moved |= !marker.equals(markers.put(marker.progress().task(), marker));
        }
        while (isDone(firstOpen)) {
            firstOpen++;
        }
        return moved;
    }

    private boolean isDone(long task) {
        TableStore.Marker marker = markers.get(task);
        return marker != null && marker.progress().done();
    }
}
