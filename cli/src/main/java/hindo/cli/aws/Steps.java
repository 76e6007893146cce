package hindo.cli.aws;

import hindo.aws.control.Aggregate;
import hindo.aws.control.Progress;
import hindo.aws.control.Recovery;
import hindo.aws.control.Session;
import hindo.aws.table.RunRecord;
import hindo.cli.terminal.Bar;
import hindo.core.UnusableInputException;
import hindo.core.task.TaskProgress;
import hindo.run.IncompleteRunException;
import hindo.run.Tally;
import hindo.run.rank.RankingSql;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The steps between a queued run and its ranking, held to the same rules of completeness as a run on one machine. */
record Steps(Session session) {
    void await(PrintWriter err) throws IOException {
        Progress progress = new Progress(session);
        RunRecord run = progress.run();
        session.say()
                .accept(String.format(
                        Locale.ROOT,
                        "Counting %,d rows as %,d tasks. This goes on without you, until hindo aws cancel %s",
                        run.records(),
                        run.tasks(),
                        run.name()));
        try (Bar bar = new Bar(err, run.tasks(), progress.done(), " tasks", 1)) {
            progress.await(now -> bar.show(
                    now.done(),
                    String.format(
                            Locale.ROOT,
                            "%,d articles",
                            now.tasks().stream()
                                    .mapToLong(TaskProgress::articles)
                                    .sum())));
        }
    }

    void retryIfStuck() throws IOException {
        Progress progress = new Progress(session);
        boolean stuck = progress.run().cancelled()
                || progress.run().hasUnfinishedRetry()
                || tally(progress).hasLostInput()
                || progress.troubles().stream().anyMatch(Progress.Trouble::dead);
        if (stuck) {
            retry();
        }
    }

    void retry() throws IOException {
        Recovery recovery = new Recovery(session);
        Progress before = new Progress(session);
        // A retry that was killed may have removed some articles of any task that had lost input.
        Predicate<TaskProgress> again = before.run().hasUnfinishedRetry()
                ? task -> task.skips().stream().anyMatch(skip -> skip.reason().isBadInput())
                : tally(before)::needsRepair;
        recovery.forget(before.tasks().stream().filter(again).toList());
        long done = new Progress(session).done();
        recovery.retry();
        RunRecord run = session.run();
        if (run.state() == RunRecord.State.REFUSED) {
            throw new UnusableInputException(run.note());
        }
        session.say()
                .accept(String.format(
                        Locale.ROOT, "Queued %,d unfinished tasks of %s again.", run.tasks() - done, run.name()));
    }

    /**
     * Ranks what has been counted.
     *
     * @throws IncompleteRunException if work is left and no partial list is wanted
     */
    Aggregate aggregate(boolean allowPartial) throws IOException {
        Progress progress = new Progress(session);
        RunRecord run = progress.run();
        if (run.state() == RunRecord.State.REFUSED) {
            throw new UnusableInputException(run.name() + " was refused: " + run.note());
        }
        if (run.state() != RunRecord.State.QUEUED) {
            throw new IncompleteRunException(
                    "Not all tasks of " + run.name() + " are queued yet. See hindo aws status " + run.name());
        }
        if (run.hasExpired()) {
            throw new IncompleteRunException("The articles of " + run.name()
                    + " have expired from the table, so there is no list. Start it again under another name");
        }
        Tally tally = tally(progress);
        if (!tally.gaps().isEmpty() && !(allowPartial && tally.articles() > 0)) {
            StatusReport.describe(progress.troubles()).forEach(session.say());
            throw new IncompleteRunException(
                    "The run is incomplete, so there is no list: %s.\nWait for tasks that are under way, queue failed ones with hindo aws retry %s, or add --allow-partial for a list of what there is"
                            .formatted(String.join("; ", tally.gaps()), run.name()));
        }
        if (tally.articles() == 0) {
            throw new UnusableInputException(tally.whyNothingCounted());
        }
        List<RankingSql.Step> steps = RankingSql.judging(false);
        Aggregate.SharedSql shared = new Aggregate.SharedSql(
                RankingSql.chain(steps, RankingSql.PARTS),
                RankingSql.chain(steps, RankingSql.RANK),
                RankingSql.chain(steps, RankingSql.file("aws/data-articles")),
                RankingSql.chain(steps, RankingSql.file("aws/data-counts")));
        return Aggregate.make(session, progress, shared, !tally.gaps().isEmpty());
    }

    private static Tally tally(Progress progress) {
        return Tally.of(progress.run().tasks(), progress.tasks());
    }
}
