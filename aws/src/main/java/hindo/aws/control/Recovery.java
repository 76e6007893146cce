package hindo.aws.control;

import hindo.aws.queue.Queueing;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecord.State;
import hindo.aws.table.TableStore;
import hindo.core.UnusableInputException;
import hindo.core.task.TaskProgress;
import java.io.IOException;
import java.util.List;

/** Stops a run, or sets going again whatever of it has stopped. */
public record Recovery(Session session) {
    /**
     * Queues every unfinished task anew from the run's selection, which mends dead letters, lost messages, a cancelled
     * run and a failed queueing alike. A task that is still in the queue is then there twice, which changes no count.
     */
    public void retry() throws IOException {
        RunRecord run = beginRetry();
        session.runs().setCancelled(run, false);
        // First, so that a task which soon dies again is not cleared away with its old letter.
        try (DeadLetters letters = new DeadLetters(session.stack(), run.name())) {
            letters.delete();
        }
        new Queueing(
                        session.stack().resources(),
                        session.table(),
                        session.stack().maxRecords())
                .queue(run);
    }

    /** Has the next retry do these tasks again from their start. */
    public void forget(List<TaskProgress> tasks) {
        TableStore store = new TableStore(session.table(), beginRetry());
        tasks.forEach(store::forget);
    }

    /** Workers drop a cancelled run's messages. The queue is not purged, since other runs share it. */
    public void cancel() {
        RunRecord run = session.run();
        session.runs().setCancelled(run, true);
        if (run.state() == State.SELECTING
                && session.runs().refuse(run, "Cancelled before anything was queued")
                && !run.query().isEmpty()) {
            session.stack().queries().stop(run.query());
        }
        try (DeadLetters letters = new DeadLetters(session.stack(), run.name())) {
            letters.delete();
        }
    }

    private RunRecord beginRetry() {
        RunRecord run = session.run();
        if (run.state() == State.REFUSED) {
            throw new UnusableInputException(run.name() + " was refused: " + run.note());
        }
        if (run.state() == State.SELECTING) {
            throw new UnusableInputException(
                    run.name() + " has no selection yet. Repeat the hindo aws run or select that began it");
        }
        if (run.hasExpired()) {
            throw new UnusableInputException(
                    run.name() + " has expired from the table. Start it again under another name");
        }
        session.runs().beginRetry(run);
        return run;
    }
}
