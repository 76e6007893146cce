package hindo.aws.queue;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import hindo.aws.Json;
import hindo.aws.table.RunRecord;
import hindo.core.input.Input;
import hindo.core.task.Pointer;
import hindo.core.task.Task;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The body of a task's SQS message. The settings that all of a run's tasks share are in the run's record.
 *
 * @param runId null in a message of format 1
 */
public record TaskMessage(String run, @Nullable String runId, long task, boolean streamed, List<Row> rows) {
    static TaskMessage of(String run, String runId, Task task) {
        return new TaskMessage(
                run,
                runId,
                task.id(),
                task.streamed(),
                task.pointers().stream()
                        .map(at -> new Row(at.source(), at.offset(), at.length(), at.fault()))
                        .toList());
    }

    /** Empty for a message that something other than Hindo has sent. */
    public static Optional<TaskMessage> parse(String body) {
        try {
            return Optional.ofNullable(Json.read(body, TaskMessage.class))
                    .filter(message -> message.run != null && message.rows != null && !message.rows.isEmpty());
        } catch (UncheckedIOException foreign) {
            return Optional.empty();
        }
    }

    /** Whether the run still wants this task. A refused run's name can pass to a new run while its messages wait. */
    public boolean isWantedBy(RunRecord record) {
        return (runId == null || runId.equals(record.id()))
                && record.state() != RunRecord.State.REFUSED
                && !record.cancelled()
                && !record.hasExpired();
    }

    public Task toTask(RunRecord.Request request) {
        return new Task(
                task, streamed, rows.stream().map(row -> row.pointer(request)).toList());
    }

    /** A {@link Pointer} relative to the run's base. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    @JsonPropertyOrder({"file", "offset", "length", "fault"})
    public record Row(String file, long offset, long length, String fault) {
        private Pointer pointer(RunRecord.Request request) {
            if (!fault.isEmpty()) {
                return Pointer.badRow(file, offset, fault);
            }
            String location = request.settings().base().resolve(file);
            return request.prefix().isEmpty()
                    ? Pointer.range(location, file, file, offset, length)
                    : Input.pointerTo(request.prefix(), location);
        }
    }
}
