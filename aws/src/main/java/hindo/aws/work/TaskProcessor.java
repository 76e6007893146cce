package hindo.aws.work;

import hindo.aws.FailureText;
import hindo.aws.queue.TaskMessage;
import hindo.aws.stack.Resources;
import hindo.aws.storage.S3Storage;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecords;
import hindo.aws.table.Table;
import hindo.aws.table.TableStore;
import hindo.aws.work.TaskQueue.Delivery;
import hindo.core.article.ArticleReader;
import hindo.core.storage.FetchPolicy;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.task.Task;
import hindo.core.task.TaskListener;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskRunner;
import hindo.core.task.Versions;
import hindo.core.task.Workers;
import hindo.core.words.WordRule;
import hindo.run.folder.RunSettings;
import java.io.IOException;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.spi.LoggingEventBuilder;

/** Does the task of a message, for the Lambda function and the long-lived worker alike. Many threads may share one. */
public final class TaskProcessor implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TaskProcessor.class);
    private static final int FETCHING_THREADS = 16;

    private final Resources resources;
    private final Fetcher fromS3;
    private final Fetcher fromWeb;
    private final WordRuleCache rules;
    private final Workers workers;

    /**
     * Loads the dictionary. {@code share} is this process's part of the ten requests a second that a web server gets.
     */
    public TaskProcessor(Resources resources, FetchPolicy policy, double share, int threads) throws IOException {
        this.resources = resources;
        fromS3 = new Fetcher(policy, Map.of("s3", () -> new S3Storage(resources.clients())));
        fromWeb = new Fetcher(
                policy.withRequestsPerSecond(
                        Math.min(policy.requestsPerSecond(), share * FetchPolicy.DEFAULT.requestsPerSecond())),
                Map.of());
        rules = new WordRuleCache(resources.bucket());
        rules.borrow(RunSettings.DEFAULT).close();
        workers = new Workers(threads, FETCHING_THREADS);
    }

    /** Runs a message's task. It never throws: a failure is logged, and noted for {@code hindo aws status}. */
    Outcome process(Delivery delivery, UsageByRun usage, BooleanSupplier stop) {
        TaskMessage message = TaskMessage.parse(delivery.body()).orElse(null);
        if (message == null) {
            LOG.atWarn().addKeyValue("messageId", delivery.id()).log("not a task");
            return Outcome.FAILED;
        }
        Table table = resources.table(usage.meter(message.run()));
        table.meter().addQueueCall(delivery.body().length()); // receiving the message
        table.meter().addQueueCall(0); // deleting it
        try {
            RunRecord run = new RunRecords(table).get(message.run());
            Outcome outcome = message.isWantedBy(run) ? attempt(message, run, table, stop) : Outcome.FINISHED;
            about(LOG.atInfo(), message, delivery)
                    .addKeyValue("outcome", outcome)
                    .log("task");
            return outcome;
        } catch (IOException | RuntimeException | Error failure) {
            about(LOG.atWarn(), message, delivery)
                    .addKeyValue("cause", FailureText.of(failure))
                    .log("task failed");
            return Outcome.FAILED;
        }
    }

    private static LoggingEventBuilder about(LoggingEventBuilder event, TaskMessage message, Delivery delivery) {
        return event.addKeyValue("run", message.run())
                .addKeyValue("task", message.task())
                .addKeyValue("receives", delivery.receives());
    }

    private Outcome attempt(TaskMessage message, RunRecord run, Table table, BooleanSupplier stop) throws IOException {
        if (run.formatFault().isPresent()) {
            throw new IOException(run.formatFault().get());
        }
        TableStore store = new TableStore(table, run);
        try (WordRuleCache.Loan loan = rules.borrow(run.settings())) {
            Task task = message.toTask(run.request());
            TaskMonitor monitor = new TaskMonitor(run, task, table);
            TaskProgress reached = runner(run, loan.rule(), table, monitor)
                    .run(task, store, () -> stop.getAsBoolean() || monitor.isCancelled());
            if (reached.done() || monitor.isCancelled()) {
                return Outcome.FINISHED;
            }
            return monitor.hasAdvanced() ? Outcome.ADVANCED : Outcome.STOPPED;
        } catch (IOException | RuntimeException | Error failure) {
            store.noteFailure(message.task(), FailureText.of(failure));
            throw failure;
        }
    }

    private TaskRunner runner(RunRecord run, WordRule rule, Table table, TaskListener listener) throws IOException {
        RunSettings settings = run.settings();
        Versions pinned = new RunRecords(table).pin(run, Versions.of(rule));
        if (!pinned.equals(Versions.of(rule))) {
            throw new IOException(
                    "The run was begun with %s, and this worker has %s. Use the same version of Hindo, or a new run"
                            .formatted(pinned, Versions.of(rule)));
        }
        Fetcher fetcher = Locations.isWeb(settings.warcBase()) ? fromWeb : fromS3;
        return new TaskRunner(fetcher, new ArticleReader(settings.reading()), rule, workers, listener);
    }

    Resources resources() {
        return resources;
    }

    @Override
    public void close() {
        workers.close();
        rules.close();
    }

    /** What became of a message's task. */
    enum Outcome {
        /** The task is done, or its run no longer wants it. */
        FINISHED,
        /** The task was told to stop, and has saved more than there was before. */
        ADVANCED,
        /** The task was told to stop before it had made any progress. */
        STOPPED,
        FAILED
    }
}
