package hindo.cli.aws;

import hindo.aws.control.Aggregate;
import hindo.aws.control.Cost;
import hindo.aws.control.Progress;
import hindo.aws.control.Session;
import hindo.aws.stack.Stack;
import hindo.aws.table.Meter;
import hindo.aws.table.RunRecord;
import hindo.aws.table.Runs;
import hindo.run.Tally;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.ExitCode;

/** A run's state in words. */
record StatusReport(PrintWriter out) {
    private static final int TROUBLES_SHOWN = 20;

    int list(Stack stack) {
        List<RunRecord> runs = new Runs(stack.resources().table(new Meter())).all();
        runs.forEach(run -> out.printf(
                Locale.ROOT,
                "%-36s %-10s %,12d rows%n",
                run.name(),
                run.cancelled() ? "cancelled" : run.state().name().toLowerCase(Locale.ROOT),
                run.records()));
        if (runs.isEmpty()) {
            out.println("There are no runs yet.");
        }
        return ExitCode.OK;
    }

    int show(Session session) throws IOException {
        Progress progress = new Progress(session);
        RunRecord run = progress.run();
        Optional<Aggregate> whole = Aggregate.find(session).filter(found -> !found.partial());
        Tally tally = Tally.of(
                run.tasks(),
                whole.isPresent() ? whole.get().markers(session.stack().bucket()) : progress.tasks());
        List<Progress.Trouble> troubles = whole.isPresent() ? List.of() : progress.troubles();
        Optional<String> stuck = whole.isPresent() ? Optional.empty() : whyStuck(run, tally, troubles);
        line("Run", run.name());
        line(
                "State",
                whole.isPresent()
                        ? "finished. Next: hindo aws download " + run.name() + " --out RUN"
                        : stuck.orElseGet(() -> underWay(run, tally)));
        if (!run.note().isEmpty()) {
            line("Note", run.note());
        }
        if (run.state() == RunRecord.State.QUEUED) {
            line("Tasks", String.format(Locale.ROOT, "%,d of %,d done", tally.tasksDone(), run.tasks()));
            line(
                    "Articles",
                    String.format(Locale.ROOT, "%,d of %,d read, duplicates included", tally.articles(), tally.read()));
            tally.skipsByReason()
                    .forEach((reason, count) -> line("Skipped", String.format(Locale.ROOT, "%,d %s", count, reason)));
        }
        describe(troubles).forEach(out::println);
        cost(Cost.of(session));
        return stuck.isPresent() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    void cost(Cost cost) {
        line("Cost", String.format(Locale.ROOT, "$%.4f at list prices, storage aside", cost.dollars()));
        cost.lines().forEach(item -> line("", item.toString()));
    }

    /** One line each, the dead first. */
    static List<String> describe(List<Progress.Trouble> troubles) {
        List<String> lines = troubles.stream()
                .sorted(Comparator.comparing(trouble -> !trouble.dead()))
                .limit(TROUBLES_SHOWN)
                .map(trouble -> labelled(
                        trouble.dead() ? "Dead letter" : "Has failed", trouble.task() + ": " + trouble.cause()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (troubles.size() > TROUBLES_SHOWN) {
            lines.add(labelled("", String.format(Locale.ROOT, "... and %,d more", troubles.size() - TROUBLES_SHOWN)));
        }
        return lines;
    }

    private static Optional<String> whyStuck(RunRecord run, Tally tally, List<Progress.Trouble> troubles) {
        String retry = ". Next: hindo aws retry " + run.name();
        if (run.state() == RunRecord.State.REFUSED) {
            return Optional.of("refused");
        }
        if (run.hasExpired()) {
            return Optional.of("expired before it was aggregated");
        }
        if (run.cancelled() && (run.tasks() == 0 || tally.tasksDone() < run.tasks())) {
            return Optional.of("cancelled" + retry);
        }
        boolean stuck = run.hasUnfinishedRetry()
                || troubles.stream().anyMatch(Progress.Trouble::dead)
                || (tally.tasksDone() == run.tasks() && tally.hasLostInput());
        return stuck ? Optional.of("incomplete: " + String.join("; ", tally.gaps()) + retry) : Optional.empty();
    }

    private static String underWay(RunRecord run, Tally tally) {
        if (run.state() != RunRecord.State.QUEUED) {
            return run.state().name().toLowerCase(Locale.ROOT);
        }
        return tally.tasksDone() < run.tasks() ? "counting" : "counted. Next: hindo aws aggregate " + run.name();
    }

    private void line(String label, String value) {
        out.println(labelled(label, value));
    }

    private static String labelled(String label, String value) {
        return String.format(Locale.ROOT, "%-12s %s", label, Connection.printable(value));
    }
}
