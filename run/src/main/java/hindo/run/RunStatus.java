package hindo.run;

import hindo.core.read.SkipReason;
import hindo.core.storage.Locations;
import hindo.core.task.SkipCount;
import hindo.core.task.TaskProgress;
import hindo.core.task.Versions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * How far a run has come, by the saved progress of its tasks. It alone says whether a run is complete or stuck.
 *
 * @param progress the latest of each task that has any
 * @param failures the unfinished tasks that have failed, where the engine keeps them
 * @param mergedRuns how many of the tasks, the last ones, are complete runs that were given as inputs
 */
public record RunStatus(
        long tasks, List<TaskProgress> progress, Activity activity, List<Failure> failures, int mergedRuns) {
    /** A run may lose this many records, or this share of them, whichever is more. */
    public static final int LOST_RECORDS_ALLOWED = 1;

    public static final int LOST_PERCENT_ALLOWED = 1;
    private static final int FILES_NAMED = 3;
    private static final int FAILURES_NAMED = 20;

    public RunStatus(long tasks, List<TaskProgress> progress, Activity activity, List<Failure> failures) {
        this(tasks, progress, activity, failures, 0);
    }

    public long tasksDone() {
        return progress.stream().filter(TaskProgress::done).count();
    }

    /** How many articles are stored, duplicates included. */
    public long articles() {
        return progress.stream().mapToLong(TaskProgress::articles).sum();
    }

    public long read() {
        return articles() + skips().stream().mapToLong(SkipCount::count).sum();
    }

    /** The skips as a run folder may name them. */
    public List<SkipCount> skips() {
        SkipCount.Tally skips = new SkipCount.Tally();
        progress.stream()
                .flatMap(task -> task.skips().stream())
                .forEach(skip ->
                        skips.add(new SkipCount(Locations.withoutHome(skip.source()), skip.reason(), skip.count())));
        return skips.rows();
    }

    public Map<String, Long> skipsByReason() {
        return skips().stream()
                .collect(Collectors.groupingBy(
                        skip -> skip.reason().label(), TreeMap::new, Collectors.summingLong(SkipCount::count)));
    }

    /** Whether the run is incomplete and will stay so unless it is retried. */
    public boolean isStuck() {
        return activity == Activity.HALTED || (activity == Activity.IDLE && !losses().isEmpty());
    }

    /** The tasks that a retry reads again from their start, since the user may have put their input right. */
    List<TaskProgress> tasksToRepair() {
        boolean records = isTooMany(lostRecords(), read());
        return progress.stream()
                .filter(task -> task.skips().stream()
                        .anyMatch(skip -> skip.reason().losesFile()
                                || (records && skip.reason().losesRecord())))
                .toList();
    }

    /** The versions that counted the run. */
    Versions requireOneVersion() throws IOException {
        List<Versions> versions =
                progress.stream().map(TaskProgress::versions).distinct().toList();
        if (versions.size() != 1) {
            throw new IOException("The run was counted with different versions, so there is no list: " + versions);
        }
        return versions.get(0);
    }

    /** One line for each of the first failures, those that are not tried again first. */
    public List<String> describeFailures() {
        List<String> lines = failures.stream()
                .sorted(Comparator.comparing(failure -> !failure.dead()))
                .limit(FAILURES_NAMED)
                .map(failure -> "%-12s %s: %s"
                        .formatted(failure.dead() ? "Dead letter" : "Has failed", failure.task(), failure.cause()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (failures.size() > FAILURES_NAMED) {
            lines.add(String.format(Locale.ROOT, "... and %,d more", failures.size() - FAILURES_NAMED));
        }
        return lines;
    }

    /** What keeps the run from being complete, in words. Empty if it is. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        if (tasksDone() < tasks) {
            gaps.add(String.format(Locale.ROOT, "%,d of %,d tasks are not finished", tasks - tasksDone(), tasks));
        }
        gaps.addAll(losses());
        return gaps;
    }

    /** Why there is no list, for a run that stored no article. */
    String whyNothingCounted() {
        String skipped = skipsByReason().entrySet().stream()
                .map(skip -> String.format(Locale.ROOT, "%,d %s", skip.getValue(), skip.getKey()))
                .collect(Collectors.joining(", "));
        return "No Japanese articles were found, so there is no list. "
                + (skipped.isEmpty() ? "The input holds no pages or texts" : "Skipped: " + skipped);
    }

    private List<String> losses() {
        return losses(skips(), lostRecords(), read());
    }

    /** What leaves the reading of so many records incomplete, in words. It is empty if nothing does. */
    public static List<String> losses(List<SkipCount> skips, long lostRecords, long read) {
        List<String> losses = new ArrayList<>();
        if (isTooMany(lostRecords, read)) {
            losses.add(String.format(
                    Locale.ROOT,
                    "%,d of %,d records are missing or damaged, which is over %d%%",
                    lostRecords,
                    read,
                    LOST_PERCENT_ALLOWED));
        }
        List<SkipCount> files =
                skips.stream().filter(skip -> skip.reason().losesFile()).toList();
        files.stream()
                .limit(FILES_NAMED)
                .forEach(file -> losses.add(file.source()
                        + (file.reason() == SkipReason.TRUNCATED ? " ends early" : " is not what its name says")));
        if (files.size() > FILES_NAMED) {
            losses.add(files.size() - FILES_NAMED + " more files could not be read whole");
        }
        return losses;
    }

    /** Whether losing so many records of so many leaves a command's work incomplete. */
    public static boolean isTooMany(long lost, long all) {
        return lost > LOST_RECORDS_ALLOWED && lost * 100 > all * LOST_PERCENT_ALLOWED;
    }

    /** What a merged run lost was allowed when it was counted, and no retry can bring it back. */
    private long lostRecords() {
        return progress.stream()
                .filter(task -> task.task() < tasks - mergedRuns)
                .flatMap(task -> task.skips().stream())
                .filter(skip -> skip.reason().losesRecord())
                .mapToLong(SkipCount::count)
                .sum();
    }

    /** What happens to the unfinished tasks if nobody steps in. */
    public enum Activity {
        /** Workers elsewhere go on with them. */
        WORKING,
        /** None is left, or they wait for this process to count them. */
        IDLE,
        /** Some are never done: the run is cancelled, or tasks have used up their tries. */
        HALTED
    }

    /**
     * A task that has failed.
     *
     * @param dead whether it has used up its tries
     */
    public record Failure(String task, String cause, boolean dead) {}
}
