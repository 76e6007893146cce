package hindo.aws.table;

import hindo.core.Digest;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Adds up what some work uses, and then adds that to its run's total. This is the one thing that is incremented: work
 * that is done twice is paid for twice. What a process has used when it is killed goes unrecorded.
 */
public final class Meter {
    private static final int BYTES_IN_A_QUEUE_REQUEST = 64 * 1024;

    private final Map<Unit, Long> amounts = new ConcurrentHashMap<>();

    public void add(Unit unit, long amount) {
        amounts.merge(unit, amount, Long::sum);
    }

    /** One call to SQS, which is billed by the size of its messages. */
    public void addQueueCall(long bytes) {
        add(Unit.QUEUE_REQUESTS, 1 + bytes / BYTES_IN_A_QUEUE_REQUEST);
    }

    /** Moves all that a table's meter holds to a run's total. */
    public static void charge(Table table, String run) {
        Meter meter = table.meter();
        meter.add(Unit.WRITE_UNITS, 1); // this very write
        Map<String, Long> taken = new HashMap<>();
        for (Unit unit : Unit.values()) {
            Optional.ofNullable(meter.amounts.remove(unit)).ifPresent(amount -> taken.put(unit.name(), amount));
        }
        table.add(Key.usage(run), taken);
        meter.add(Unit.WRITE_UNITS, -1);
    }

    /** Charges for a query or an export, once however often a resumed command comes across it. */
    public static void chargeOnce(Table table, String run, Unit unit, String id, long amount) {
        table.set(Key.usage(run), Map.of(unit + " " + new Digest().add(id).hex().substring(0, 12), amount));
    }

    public static Map<Unit, Long> total(Table table, String run) {
        Attributes item = table.get(Key.usage(run)).orElse(new Attributes(Map.of()));
        Map<Unit, Long> total = new EnumMap<>(Unit.class);
        for (Unit unit : Unit.values()) {
            total.put(
                    unit,
                    item.values().keySet().stream()
                            .filter(name -> name.startsWith(unit.name()))
                            .mapToLong(item::number)
                            .sum());
        }
        return total;
    }

    /** What AWS charges a run for. */
    public enum Unit {
        SELECTION_BYTES,
        RANKING_BYTES,
        EXPORT_BYTES,
        WRITE_UNITS,
        READ_UNITS,
        /** A function's memory times its running time. */
        MEGABYTE_MILLISECONDS,
        INVOCATIONS,
        QUEUE_REQUESTS,
        /** Reads of any bucket but Common Crawl's, whose owner pays for them. */
        BUCKET_READS
    }
}
