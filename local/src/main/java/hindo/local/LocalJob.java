package hindo.local;

import hindo.core.Parallel;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadSettings;
import hindo.core.input.Plan;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskRunner;
import hindo.core.task.Workers;
import hindo.core.words.WordRule;
import hindo.run.Engine;
import hindo.run.IncompleteRunException;
import hindo.run.RunStatus;
import hindo.run.folder.ClaimedFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run's tasks on this machine: threads count them into blocks in the corpus folder, and DuckDB ranks them. */
final class LocalJob implements Engine.Job {
    private static final int FETCHING_THREADS = 8;
    private static final int MOST_TASKS_AT_ONCE = 8;

    /** Each run that is being read takes a database's memory. */
    private static final int MOST_RUNS_AT_ONCE = 2;

    private final Plan plan;
    private final List<InputRun> runs;
    private final Engine.Provenance provenance;
    private final ClaimedFolder folder;
    private final WordRule rule;
    private final LocalEngine.Tools tools;
    private final Workload workload;
    private final LocalStore store;
    private @Nullable LocalRanking ranked;

    LocalJob(
            Plan plan,
            List<InputRun> runs,
            Engine.Provenance provenance,
            ClaimedFolder folder,
            WordRule rule,
            LocalEngine.Tools tools)
            throws IOException {
        this.plan = plan;
        this.runs = runs;
        this.provenance = provenance;
        this.folder = folder;
        this.rule = rule;
        this.tools = tools;
        workload = Workload.of(plan);
        store = LocalStore.open(folder.corpus().work(), tools.threads());
    }

    @Override
    public boolean isResumed() {
        return !store.allProgress().isEmpty();
    }

    @Override
    public RunStatus status() {
        return new RunStatus(
                workload.tasks() + runs.size(),
                List.copyOf(store.allProgress()),
                RunStatus.Activity.IDLE,
                List.of(),
                runs.size());
    }

    @Override
    public void retry(List<TaskProgress> toRepair) throws IOException {
        for (TaskProgress task : toRepair) {
            store.forget(task);
        }
    }

    @Override
    public void count() throws IOException {
        addRuns();
        int threads = tools.threads();
        try (Workers workers = new Workers(threads, plan.isLocal() ? Math.min(threads, 2) : FETCHING_THREADS)) {
            ArticleReader reader = new ArticleReader(provenance.settings().reading());
            TaskRunner runner = new TaskRunner(plan.fetcher(), reader, rule, workers, tools.listener());
            tools.listener()
                    .counting(
                            workload.bytes(),
                            workload.bytesDone(store.allProgress().stream()
                                    .filter(task -> task.task() < workload.tasks())
                                    .toList()));
            new TaskPool(runner, store, tools.listener(), tools.interrupted())
                    .runAll(plan, Math.min(threads, MOST_TASKS_AT_ONCE))
                    .ifPresent(whyGivenUp -> tools.listener().message(whyGivenUp + "."));
        } finally {
            tools.listener().counted();
        }
        if (tools.interrupted().getAsBoolean()) {
            throw new IncompleteRunException("Stopped. What was counted is saved: run the same command to go on");
        }
    }

    /** Each run that is an input becomes one task, numbered after those of the plan. */
    private void addRuns() throws IOException {
        Parallel.each(
                IntStream.range(0, runs.size()).boxed().toList(),
                Math.min(tools.threads(), MOST_RUNS_AT_ONCE),
                this::addRun);
    }

    private void addRun(int index) throws IOException {
        InputRun run = runs.get(index);
        long task = workload.tasks() + index;
        ReadSettings wanted = provenance.settings().reading();
        if (store.progress(task).isEmpty() && !tools.interrupted().getAsBoolean()) {
            tools.listener().message("Reading the run " + run.folder() + "...");
            store.addRun(
                    task,
                    run.corpus(),
                    article -> wanted.whyUnwanted(article.url(), article.place().source(), article.month()),
                    run.skips(),
                    run.manifest().versions());
        }
    }

    @Override
    public String advice(RunStatus status) {
        return status.articles() == 0
                ? "Nothing could be counted. Check the input and --warc-base, then run the command again"
                : "What was counted is saved. Put right any input that is named above and run the same command to go on,"
                        + " or add --allow-partial for a list of what there is";
    }

    @Override
    public void rank(RunStatus status) throws IOException {
        rule.close(); // Ranking needs the dictionary's memory.
        tools.listener().message("Ranking the words...");
        ranked = store.rank(provenance.settings().keepRepeats());
    }

    @Override
    public Engine.Results results() {
        return new Engine.Results(status(), ranked().ranking());
    }

    private LocalRanking ranked() {
        return Objects.requireNonNull(ranked, "The run is not ranked yet");
    }

    @Override
    public void writeCorpus(Path into) throws IOException {
        // The database is closed at once, since the driver next removes the folder that it spills into.
        try (LocalRanking database = ranked()) {
            database.writeCorpus(into);
        }
    }

    @Override
    public Engine.Provenance provenance(ClaimedFolder runFolder) {
        return provenance;
    }

    /** A run that has nothing worth resuming frees its folder for another. */
    @Override
    public void close() throws IOException {
        RunStatus status = status();
        if (status.articles() == 0
                && status.progress().stream()
                        .allMatch(task -> task.done() || task.bookmark().offset() == 0)) {
            folder.abandon();
        }
        if (ranked != null) {
            ranked.close();
        }
    }
}
