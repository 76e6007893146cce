package hindo.processing;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import com.sun.management.HotSpotDiagnosticMXBean;
import hindo.aws.stack.Resources;
import hindo.aws.work.LambdaBatch;
import hindo.aws.work.TaskProcessor;
import hindo.aws.work.TaskQueue;
import hindo.aws.work.TaskQueue.Delivery;
import hindo.aws.work.UsageByRun;
import hindo.core.Hindo;
import hindo.core.storage.FetchPolicy;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Counts the tasks of a batch, and reports those that failed singly. The dictionary is loaded once, at the start. */
public final class ProcessingHandler implements RequestHandler<SQSEvent, SQSBatchResponse> {
    /** Work stops this long before Lambda's timeout, to save progress and queue unfinished tasks again. */
    private static final int MARGIN_MILLIS = 60_000;

    private final Resources resources = Resources.ofEnvironment();
    private final LambdaBatch batch;

    public ProcessingHandler() throws IOException {
        double share = 1.0 / number("HINDO_CONCURRENCY");
        FetchPolicy policy = new FetchPolicy(
                share * number("HINDO_RECORDS_PER_SECOND"),
                number("HINDO_FETCH_ATTEMPTS"),
                FetchPolicy.DEFAULT.firstBackOff(),
                FetchPolicy.DEFAULT.timeout());
        batch = new LambdaBatch(
                new TaskProcessor(resources, policy, share, Runtime.getRuntime().availableProcessors()),
                new TaskQueue(resources, Duration.ofSeconds(number("HINDO_RETRY_SECONDS"))));
        String jitLevel = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("TieredStopAtLevel")
                .getValue();
        LoggerFactory.getLogger(ProcessingHandler.class)
                .atInfo()
                .addKeyValue("version", Hindo.VERSION)
                .addKeyValue("jitLevel", jitLevel)
                .addKeyValue("requestsPerSecond", policy.requestsPerSecond())
                .log("started");
    }

    @Override
    public SQSBatchResponse handleRequest(SQSEvent event, Context context) {
        UsageByRun usage = new UsageByRun();
        int margin = Math.min(MARGIN_MILLIS, context.getRemainingTimeInMillis() / 2);
        List<Delivery> deliveries = event.getRecords().stream()
                .map(message -> new Delivery(
                        message.getMessageId(), message.getReceiptHandle(), message.getBody(), message.getAttributes()))
                .toList();
        List<Delivery> failed = batch.process(deliveries, usage, () -> context.getRemainingTimeInMillis() < margin);
        usage.addLambdaCall(context.getMemoryLimitInMB());
        usage.save(resources);
        return new SQSBatchResponse(failed.stream()
                .map(delivery -> new SQSBatchResponse.BatchItemFailure(delivery.id()))
                .toList());
    }

    private static int number(String variable) {
        return Integer.parseInt(Resources.variable(variable));
    }
}
