package hindo.queueing;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.S3Event;
import hindo.aws.queue.SelectionTrigger;
import hindo.aws.stack.Resources;
import hindo.aws.table.Meter;
import hindo.aws.work.UsageByRun;
import java.io.IOException;
import java.time.Duration;
import org.apache.commons.io.function.Uncheck;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a run for each selection that lands in the bucket. If it throws, Lambda calls it twice more. */
public final class QueueingHandler implements RequestHandler<S3Event, String> {
    private static final Logger LOG = LoggerFactory.getLogger(QueueingHandler.class);

    private final Resources resources = Resources.ofEnvironment();
    private final long maxRecords = Long.parseLong(Resources.variable("HINDO_MAX_RECORDS"));
    private final int recordsPerTask = Integer.parseInt(Resources.variable("HINDO_RECORDS_PER_TASK"));
    private final Duration keep = Duration.ofDays(Long.parseLong(Resources.variable("HINDO_KEEP_DAYS")));

    @Override
    public String handleRequest(S3Event event, Context context) {
        UsageByRun usage = new UsageByRun();
        try {
            event.getRecords()
                    .forEach(record -> Uncheck.accept(
                            this::start, record.getS3().getObject().getUrlDecodedKey(), usage));
            return "";
        } finally {
            usage.addLambdaCall(context.getMemoryLimitInMB());
            usage.save(resources);
        }
    }

    private void start(String key, UsageByRun usage) throws IOException {
        Meter meter = SelectionTrigger.runName(key).map(usage::meter).orElseGet(Meter::new);
        new SelectionTrigger(resources, resources.table(meter), maxRecords, keep, recordsPerTask)
                .onSelectionUploaded(key)
                .ifPresentOrElse(
                        run -> LOG.atInfo()
                                .addKeyValue("key", key)
                                .addKeyValue("run", run.name())
                                .addKeyValue("state", run.state())
                                .addKeyValue("tasks", run.tasks())
                                .addKeyValue("note", run.note())
                                .log("selection"),
                        () -> LOG.atInfo().addKeyValue("key", key).log("not a selection"));
    }
}
