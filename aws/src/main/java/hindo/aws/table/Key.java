package hindo.aws.table;

import hindo.core.task.Block;
import java.util.Locale;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The key of an item. {@code athena-sql/aws/items.sql} takes these apart again.
 *
 * <pre>
 * pk                    sk     item
 * runs                  NAME   a run's record. It never expires, so only a refused run's name is used again
 * NAME/usage            all    what runs of this name have used. It never expires either
 * ID/tasks              task   a task's progress, and in the end its done marker
 * ID/failures           task   why the task last failed
 * ID/KIND/block/line    task   a piece of a block. Each has a partition key of its own, so no partition runs hot
 * </pre>
 */
record Key(String partition, String sort) {
    static final String PARTITION = "pk";
    static final String SORT = "sk";
    static final String EXPIRES = "expires";

    static Key run(String name) {
        return new Key("runs", name);
    }

    static Key marker(String runId, long task) {
        return new Key(runId + "/tasks", sortable(task));
    }

    static Key failure(String runId, long task) {
        return new Key(runId + "/failures", sortable(task));
    }

    static Key usage(String run) {
        return new Key(run + "/usage", "all");
    }

    static Key piece(String runId, long task, long block, Block.Piece piece) {
        return new Key(runId + "/" + piece.kind() + "/" + block + "/" + piece.first(), sortable(task));
    }

    /** The key's own attributes, with these beside them. */
    Map<String, AttributeValue> with(Map<String, ?> values) {
        Map<String, AttributeValue> item = Attributes.of(values);
        item.putAll(Attributes.of(Map.of(PARTITION, partition, SORT, sort)));
        return item;
    }

    private static String sortable(long task) {
        return String.format(Locale.ROOT, "%09d", task);
    }
}
