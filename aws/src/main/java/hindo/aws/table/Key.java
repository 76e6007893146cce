package hindo.aws.table;

import java.util.Locale;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The key of an item. {@code athena-sql/aws/items.sql} takes these apart again.
 *
 * <pre>
 * pk                    sk      item
 * runs                  NAME    a run's record. It never expires, so a name is never used twice
 * NAME/tasks            task    a task's progress, and in the end its done marker
 * NAME/failures         task    why it last failed
 * NAME/usage            all     what the run has used; this stays too
 * NAME/task/position    piece   an article. Each has a partition key of its own, so no partition runs hot
 * </pre>
 */
record Key(String partition, String sort) {
    static final String PARTITION = "pk";
    static final String SORT = "sk";
    static final String EXPIRES = "expires";

    static Key run(String name) {
        return new Key("runs", name);
    }

    static Key marker(String run, long task) {
        return new Key(run + "/tasks", sortable(task));
    }

    static Key failure(String run, long task) {
        return new Key(run + "/failures", sortable(task));
    }

    static Key usage(String run) {
        return new Key(run + "/usage", "all");
    }

    static Key piece(String run, long task, long position, int piece) {
        return new Key(run + "/" + task + "/" + position, Integer.toString(piece));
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
