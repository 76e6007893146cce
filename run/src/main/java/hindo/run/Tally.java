package hindo.run;

import hindo.core.read.SkipReason;
import hindo.core.task.SkipCount;
import hindo.core.task.TaskProgress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What the markers of a run add up to, on either engine.
 *
 * @param articles how many are stored, duplicates included
 */
public record Tally(long tasks, long tasksDone, long articles, List<SkipCount> skips) {
    /** A run may lose this many records, or this share of them, whichever is more. */
    public static final int LOST_RECORDS_ALLOWED = 1;

    public static final int LOST_PERCENT_ALLOWED = 1;
    private static final int FILES_NAMED = 3;

    /** From the latest progress of each task that has any. */
    public static Tally of(long tasks, Collection<TaskProgress> progress) {
        SkipCount.Tally skips = new SkipCount.Tally();
        progress.forEach(task -> task.skips().forEach(skips::add));
        return new Tally(
                tasks,
                progress.stream().filter(TaskProgress::done).count(),
                progress.stream().mapToLong(TaskProgress::articles).sum(),
                skips.rows());
    }

    public long read() {
        return articles + skips.stream().mapToLong(SkipCount::count).sum();
    }

    public Map<String, Long> skipsByReason() {
        return skips.stream()
                .collect(Collectors.groupingBy(
                        skip -> skip.reason().label(), TreeMap::new, Collectors.summingLong(SkipCount::count)));
    }

    /** Whether so much could not be read that the run is incomplete even when every task is done. */
    public boolean hasLostInput() {
        return !losses().isEmpty();
    }

    /** Whether a task must be read again to repair the run. Its user may have put the input right in the meantime. */
    public boolean needsRepair(TaskProgress task) {
        return task.skips().stream()
                .map(SkipCount::reason)
                .anyMatch(reason -> reason.losesFile() || (reason.losesRecord() && losesTooManyRecords()));
    }

    /** What keeps the run from being complete, in words. Empty if it is. */
    public List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        if (tasksDone < tasks) {
            gaps.add(String.format(Locale.ROOT, "%,d of %,d tasks are not finished", tasks - tasksDone, tasks));
        }
        gaps.addAll(losses());
        return gaps;
    }

    /** Why there is no list, for a run that stored no article. */
    public String whyNothingCounted() {
        String skipped = skipsByReason().entrySet().stream()
                .map(skip -> String.format(Locale.ROOT, "%,d %s", skip.getValue(), skip.getKey()))
                .collect(Collectors.joining(", "));
        return "No Japanese articles were found, so there is no list. "
                + (skipped.isEmpty() ? "The input holds no pages or texts" : "Skipped: " + skipped);
    }

    private List<String> losses() {
        List<String> losses = new ArrayList<>();
        if (losesTooManyRecords()) {
            losses.add(String.format(
                    Locale.ROOT,
                    "%,d of %,d records are missing or damaged, which is over %d%%",
                    lostRecords(),
                    read(),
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

    private boolean losesTooManyRecords() {
        return lostRecords() > LOST_RECORDS_ALLOWED && lostRecords() * 100 > read() * LOST_PERCENT_ALLOWED;
    }

    private long lostRecords() {
        return skips.stream()
                .filter(skip -> skip.reason().losesRecord())
                .mapToLong(SkipCount::count)
                .sum();
    }
}
