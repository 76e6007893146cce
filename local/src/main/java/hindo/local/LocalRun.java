package hindo.local;

import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.input.Plan;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskRunner;
import hindo.core.task.Versions;
import hindo.core.task.Workers;
import hindo.core.words.WordRule;
import hindo.run.IncompleteRunException;
import hindo.run.Recipe;
import hindo.run.ReportWriter;
import hindo.run.RunListener;
import hindo.run.RunResults;
import hindo.run.Tally;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.rank.Ranking;
import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run on this machine: counts whatever is not yet counted, then ranks and writes the folder. */
public record LocalRun(
        WordRule rule,
        int threads,
        boolean allowPartial,
        RunListener listener,
        BooleanSupplier interrupted,
        ReportWriter report) {
    private static final int FETCHING_THREADS = 8;
    private static final int MOST_TASKS_AT_ONCE = 8;

    /**
     * Counts a plan into a folder. Closes the rule before ranking, which needs the dictionary's memory more.
     *
     * @throws IncompleteRunException if work is left and no partial list is wanted
     * @throws UnusableInputException if the input has no Japanese
     */
    public Run count(Plan plan, Recipe recipe, ClaimedFolder folder) throws IOException {
        try (LocalStore store = LocalStore.open(folder.work(), threads)) {
            Tally tally = countRest(plan, recipe, folder, store);
            rule.close();
            listener.ranking();
            folder.withdrawManifest();
            store.queries().writeData(folder.path().resolve(RunFiles.DATA));
            Ranking ranking = store.queries().rank();
            return new RunResults(recipe, Versions.of(rule), tally, ranking, report).writeTo(folder);
        }
    }

    private Tally countRest(Plan plan, Recipe recipe, ClaimedFolder folder, LocalStore store) throws IOException {
        Workload workload;
        Optional<String> gaveUp;
        try (Workers workers = new Workers(threads, plan.isLocal() ? Math.min(threads, 2) : FETCHING_THREADS)) {
            ArticleReader reader = new ArticleReader(recipe.settings().reading());
            workload = Workload.of(plan, store);
            forgetTasksToRepair(workload, store);
            listener.counting(workload.bytes(), workload.bytesDone());
            TaskRunner runner = new TaskRunner(plan.fetcher(), reader, rule, workers, listener);
            gaveUp = new TaskPool(runner, store, listener, interrupted)
                    .runAll(plan, Math.min(threads, MOST_TASKS_AT_ONCE));
        } finally {
            if (store.allProgress().stream()
                    .allMatch(task -> task.articles() == 0 && task.bookmark().offset() == 0)) {
                folder.abandon();
            }
        }
        Tally tally = Tally.of(workload.tasks(), store.allProgress());
        if (interrupted.getAsBoolean()) {
            throw new IncompleteRunException("Stopped. What was counted is saved: run the same command to go on");
        }
        if (!tally.gaps().isEmpty() && !(allowPartial && tally.articles() > 0)) {
            throw new IncompleteRunException(incomplete(tally, gaveUp));
        }
        if (tally.articles() == 0) {
            folder.abandon();
            throw new UnusableInputException(tally.whyNothingCounted());
        }
        return tally;
    }

    private static void forgetTasksToRepair(Workload workload, LocalStore store) throws IOException {
        Tally tally = Tally.of(workload.tasks(), store.allProgress());
        for (TaskProgress task : store.allProgress()) {
            if (tally.needsRepair(task)) {
                store.forget(task);
            }
        }
    }

    private static String incomplete(Tally tally, Optional<String> gaveUp) {
        String advice = tally.articles() == 0
                ? "Nothing could be counted. Check the input and --warc-base, then run the command again"
                : "What was counted is saved. Put right any input that is named above and run the same command to go on, or add --allow-partial for a list of what there is";
        return Stream.of(
                        gaveUp.stream(),
                        Stream.of(
                                "The run is incomplete, so there is no list: " + String.join("; ", tally.gaps()),
                                advice))
                .flatMap(lines -> lines)
                .collect(Collectors.joining(".\n"));
    }
}
