package hindo.aws.table;

import hindo.aws.Json;
import hindo.aws.table.RunRecord.State;
import hindo.core.UnusableInputException;
import hindo.core.task.Versions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The records of runs. A change of state takes effect only if the record is still as its caller saw it. */
public final class RunRecords {
    private static final int LONGEST_NOTE = 1000;

    private final Table table;

    public RunRecords(Table table) {
        this.table = table;
    }

    public Optional<RunRecord> find(String name) {
        return table.get(Key.run(name)).map(RunRecord::of);
    }

    public RunRecord get(String name) {
        return find(name)
                .orElseThrow(() -> new UnusableInputException(
                        "There is no run named " + name + ". hindo aws status lists the runs"));
    }

    public List<RunRecord> all() {
        List<RunRecord> all = new ArrayList<>();
        table.query(Key.run("\u0001"), item -> all.add(RunRecord.of(item)));
        return all;
    }

    /**
     * Reserves a name for a selection that is yet to come. The caller must read the record again, since another caller
     * may have been first.
     */
    public void begin(String name, Optional<RunRecord> seen, RunRecord.Request request) {
        replace(name, seen, fresh(request, State.SELECTING));
    }

    /**
     * Binds a name to a selection that has arrived. The caller must read the record again, since another caller may
     * have been first.
     */
    public void claim(
            String name,
            Optional<RunRecord> seen,
            boolean uploadedByItsCli,
            String entityTag,
            Duration keep,
            int recordsPerTask) {
        Map<String, Object> values =
                uploadedByItsCli ? new HashMap<>() : fresh(RunRecord.Request.DEFAULT, State.QUEUEING);
        values.putAll(Map.of("state", State.QUEUEING, "entityTag", entityTag, "note", ""));
        values.put("itemsExpire", Instant.now().plus(keep).getEpochSecond());
        values.put("recordsPerTask", recordsPerTask);
        replace(name, seen, values);
    }

    public void queued(RunRecord run, long records, long tasks) {
        replace(
                run.name(),
                Optional.of(run),
                Map.of("state", State.QUEUED, "records", records, "tasks", tasks, "note", ""));
    }

    /** Returns whether the run was still where its caller saw it. */
    public boolean refuse(RunRecord run, String reason) {
        return replace(run.name(), Optional.of(run), Map.of("state", State.REFUSED, "note", shortened(reason)));
    }

    public void note(RunRecord run, String note) {
        change(run, "note", shortened(note));
    }

    public void beginRetry(RunRecord run) {
        note(run, RunRecord.RETRYING);
    }

    public void setCancelled(RunRecord run, boolean cancelled) {
        change(run, "cancelled", cancelled ? 1 : 0);
    }

    public void setQuery(RunRecord run, String query) {
        change(run, "query", query);
    }

    public void setExport(RunRecord run, String arn) {
        change(run, "export", arn);
    }

    /**
     * Records the versions that the run is counted with, unless another worker has. Returns those that are recorded.
     */
    public Versions pin(RunRecord run, Versions versions) {
        return run.versions().orElseGet(() -> {
            table.setIf(
                    Key.run(run.name()),
                    Map.of("versions", Json.write(versions)),
                    "#id = :id AND #versions = :none",
                    Map.of(":id", run.id(), ":none", ""));
            return get(run.name()).versions().orElseThrow();
        });
    }

    static String shortened(String message) {
        return message.codePoints()
                .limit(LONGEST_NOTE)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private static Map<String, Object> fresh(RunRecord.Request request, State state) {
        Map<String, Object> values = new HashMap<>(Map.of("id", UUID.randomUUID(), "state", state));
        values.put("request", Json.write(request));
        values.put("format", RunRecord.FORMAT);
        // The item may be a refused run's, whose values must go.
        values.putAll(Map.of("cancelled", 0, "itemsExpire", 0, "note", "", "query", "", "export", "", "versions", ""));
        return values;
    }

    private boolean replace(String name, Optional<RunRecord> seen, Map<String, ?> values) {
        return seen.isEmpty()
                ? table.setIf(Key.run(name), values, "attribute_not_exists(#id)", Map.of())
                : table.setIf(
                        Key.run(name),
                        values,
                        "#id = :id AND #state = :state",
                        Map.of(":id", seen.get().id(), ":state", seen.get().state()));
    }

    private void change(RunRecord run, String attribute, Object value) {
        table.setIf(Key.run(run.name()), Map.of(attribute, value), "#id = :id", Map.of(":id", run.id()));
    }
}
