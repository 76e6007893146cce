package hindo.aws.work;

import hindo.aws.FailureText;
import hindo.aws.storage.S3Location;
import hindo.aws.table.Meter.Unit;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecords;
import hindo.aws.table.Table;
import hindo.core.input.WarcBase;
import hindo.core.task.Task;
import hindo.core.task.TaskListener;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Follows one attempt at a task. It logs bad input, meters the reads, and checks now and then whether the run is
 * cancelled.
 */
final class TaskMonitor implements TaskListener {
    private static final Logger LOG = LoggerFactory.getLogger(TaskMonitor.class);
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(10);

    /** Logs are paid for by the byte, and a damaged file can have a million faults. */
    private static final int MOST_MESSAGES = 20;

    private final RunRecord run;
    private final Task task;
    private final Table table;
    private final boolean readsArePaid;
    private final AtomicInteger messages = new AtomicInteger();
    private Instant looked = Instant.now();
    private boolean cancelled;
    private boolean advanced;

    TaskMonitor(RunRecord run, Task task, Table table) {
        this.run = run;
        this.task = task;
        this.table = table;
        String base = run.settings().warcBase();
        readsArePaid = S3Location.isS3(base) && !base.startsWith(WarcBase.COMMON_CRAWL_S3.location());
    }

    @Override
    public void advanced(long bytes, boolean wasArticle) {
        if (readsArePaid && !(task.streamed() && advanced)) {
            table.meter().add(Unit.BUCKET_READS, 1);
        }
        advanced = true;
    }

    @Override
    public void badInput(String message) {
        if (messages.incrementAndGet() <= MOST_MESSAGES) {
            LOG.atWarn()
                    .addKeyValue("run", run.name())
                    .addKeyValue("task", task.id())
                    .addKeyValue("cause", FailureText.printable(message))
                    .log("bad input");
        }
    }

    boolean hasAdvanced() {
        return advanced;
    }

    boolean isCancelled() {
        if (!cancelled && Instant.now().isAfter(looked.plus(BETWEEN_LOOKS))) {
            cancelled = new RunRecords(table).get(run.name()).cancelled();
            looked = Instant.now();
        }
        return cancelled;
    }
}
