package hindo.aws.work;

import hindo.aws.FailureText;
import hindo.aws.stack.Resources;
import hindo.aws.table.Meter;
import hindo.aws.table.Meter.Unit;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.exception.SdkException;

/** What one call of a function, or one task of a worker, has used on behalf of each run. */
public final class UsageByRun {
    private static final Logger LOG = LoggerFactory.getLogger(UsageByRun.class);
    private static final AtomicBoolean COLD = new AtomicBoolean(true);

    private final Map<String, Meter> meters = new ConcurrentHashMap<>();
    private final long createdAt = System.currentTimeMillis();

    public Meter meter(String run) {
        return meters.computeIfAbsent(run, absent -> new Meter());
    }

    /** Shares a Lambda call's time equally among its runs. The first call is also billed for the process's start. */
    public void addLambdaCall(int megabytes) {
        long start =
                COLD.getAndSet(false) ? ManagementFactory.getRuntimeMXBean().getStartTime() : createdAt;
        long used = (System.currentTimeMillis() - start) * megabytes;
        for (Meter meter : meters.values()) {
            meter.add(Unit.MEGABYTE_MILLISECONDS, used / meters.size());
            meter.add(Unit.INVOCATIONS, 1);
        }
    }

    /** Adds the usage to each run's total in the table. A failure is only logged, since the work itself is saved. */
    public void save(Resources resources) {
        meters.forEach((run, meter) -> {
            try {
                Meter.charge(resources.table(meter), run);
            } catch (SdkException failure) {
                LOG.atWarn()
                        .addKeyValue("run", run)
                        .addKeyValue("cause", FailureText.of(failure))
                        .log("usage not recorded");
            }
        });
    }
}
