package hindo.cli.aws;

import hindo.aws.FailureText;
import hindo.aws.control.Aggregate;
import hindo.aws.control.Cost;
import hindo.aws.control.RunSession;
import hindo.aws.stack.Stack;
import hindo.aws.table.Meter;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecords;
import hindo.run.RunStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.ExitCode;

/** A run's state in words. */
record StatusReport(PrintWriter out) {

    int list(Stack stack) {
        List<RunRecord> runs = new RunRecords(stack.resources().table(new Meter())).all();
        runs.forEach(run -> out.printf(
                Locale.ROOT,
                "%-36s %-10s %,12d rows%n",
                run.name(),
                run.formatFault().isPresent()
                        ? "outdated"
                        : run.cancelled() ? "cancelled" : run.state().name().toLowerCase(Locale.ROOT),
                run.records()));
        if (runs.isEmpty()) {
            out.println("There are no runs yet.");
        }
        return ExitCode.OK;
    }

    int show(RunSession session, RunStatus status) throws IOException {
        RunRecord run = session.run();
        Optional<Aggregate> whole = Aggregate.findWhole(session);
        Optional<String> stuck = whole.isPresent() ? Optional.empty() : whyStuck(run, status);
        line("Run", run.name());
        line(
                "State",
                whole.isPresent()
                        ? "finished. Next: hindo aws download " + run.name() + " --out RUN"
                        : stuck.orElseGet(() -> underWay(run, status)));
        if (!run.note().isEmpty()) {
            line("Note", run.note());
        }
        if (run.state() == RunRecord.State.QUEUED) {
            line("Tasks", String.format(Locale.ROOT, "%,d of %,d done", status.tasksDone(), run.tasks()));
            line(
                    "Articles",
                    String.format(
                            Locale.ROOT, "%,d of %,d read, duplicates included", status.articles(), status.read()));
            status.skipsByReason()
                    .forEach((reason, count) -> line("Skipped", String.format(Locale.ROOT, "%,d %s", count, reason)));
        }
        status.describeFailures().stream().map(FailureText::printable).forEach(out::println);
        cost(Cost.of(session));
        return stuck.isPresent() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    void cost(Cost cost) {
        line("Cost", String.format(Locale.ROOT, "$%.4f at list prices", cost.dollars()));
        cost.lines().forEach(item -> line("", item.toString()));
    }

    private static Optional<String> whyStuck(RunRecord run, RunStatus status) {
        String retry = ". Next: hindo aws retry " + run.name();
        if (run.state() == RunRecord.State.REFUSED) {
            return Optional.of("refused");
        }
        if (run.hasExpired()) {
            return Optional.of("expired before it was aggregated");
        }
        String cause = run.cancelled() ? "cancelled" : "incomplete: " + String.join("; ", status.gaps());
        return status.isStuck() ? Optional.of(cause + retry) : Optional.empty();
    }

    private static String underWay(RunRecord run, RunStatus status) {
        if (run.state() != RunRecord.State.QUEUED) {
            return run.state().name().toLowerCase(Locale.ROOT);
        }
        return status.tasksDone() < run.tasks() ? "counting" : "counted. Next: hindo aws aggregate " + run.name();
    }

    private void line(String label, String value) {
        out.println(String.format(Locale.ROOT, "%-12s %s", label, FailureText.printable(value)));
    }
}
