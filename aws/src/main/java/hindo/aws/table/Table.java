package hindo.aws.table;

import hindo.aws.Retries;
import hindo.aws.table.Meter.Unit;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.BatchWriteItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.ConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.GetItemResponse;
import software.amazon.awssdk.services.dynamodb.model.ReturnConsumedCapacity;
import software.amazon.awssdk.services.dynamodb.model.UpdateItemResponse;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** The calls to DynamoDB. Every read is consistent, and every call is metered. */
public final class Table {
    private static final int ITEMS_IN_A_BATCH = 25;

    private final DynamoDbClient dynamoDb;
    private final String name;
    private final Meter meter;

    public Table(DynamoDbClient dynamoDb, String name, Meter meter) {
        this.dynamoDb = dynamoDb;
        this.name = name;
        this.meter = meter;
    }

    public Meter meter() {
        return meter;
    }

    Optional<Attributes> get(Key key) {
        GetItemResponse answer = dynamoDb.getItem(request -> request.tableName(name)
                .key(key.with(Map.of()))
                .consistentRead(true)
                .returnConsumedCapacity(ReturnConsumedCapacity.TOTAL));
        used(Unit.READ_UNITS, answer.consumedCapacity());
        return answer.hasItem() ? Optional.of(new Attributes(answer.item())) : Optional.empty();
    }

    /** The items of a partition from a key on, in order. */
    void query(Key from, Consumer<Attributes> items) {
        dynamoDb.queryPaginator(request -> request.tableName(name)
                        .keyConditionExpression("pk = :pk AND sk >= :sk")
                        .expressionAttributeValues(Attributes.of(Map.of(":pk", from.partition(), ":sk", from.sort())))
                        .consistentRead(true)
                        .returnConsumedCapacity(ReturnConsumedCapacity.TOTAL))
                .forEach(page -> {
                    used(Unit.READ_UNITS, page.consumedCapacity());
                    page.items().forEach(item -> items.accept(new Attributes(item)));
                });
    }

    void putAll(List<Map<String, AttributeValue>> items) throws IOException {
        List<WriteRequest> writes = items.stream()
                .map(item ->
                        WriteRequest.builder().putRequest(put -> put.item(item)).build())
                .toList();
        for (int from = 0; from < writes.size(); from += ITEMS_IN_A_BATCH) {
            Retries.sendAll(
                    "items", writes.subList(from, Math.min(writes.size(), from + ITEMS_IN_A_BATCH)), this::write);
        }
    }

    private List<WriteRequest> write(List<WriteRequest> batch) {
        BatchWriteItemResponse answer = dynamoDb.batchWriteItem(request ->
                request.requestItems(Map.of(name, batch)).returnConsumedCapacity(ReturnConsumedCapacity.TOTAL));
        answer.consumedCapacity().forEach(capacity -> used(Unit.WRITE_UNITS, capacity));
        return answer.unprocessedItems().getOrDefault(name, List.of());
    }

    /** Sets attributes, and makes the item if there is none. */
    void set(Key key, Map<String, ?> values) {
        update(key, "SET", values, null, Map.of());
    }

    /**
     * Sets attributes if a condition holds, and returns whether it did.
     *
     * @param condition names attributes as {@code #name}, and the keys of {@code operands} as they are
     */
    boolean setIf(Key key, Map<String, ?> values, String condition, Map<String, ?> operands) {
        try {
            update(key, "SET", values, condition, operands);
            return true;
        } catch (ConditionalCheckFailedException unmet) {
            meter.add(Unit.WRITE_UNITS, 1);
            return false;
        }
    }

    void add(Key key, Map<String, Long> amounts) {
        update(key, "ADD", amounts, null, Map.of());
    }

    void delete(Key key) {
        used(
                Unit.WRITE_UNITS,
                dynamoDb.deleteItem(request -> request.tableName(name)
                                .key(key.with(Map.of()))
                                .returnConsumedCapacity(ReturnConsumedCapacity.TOTAL))
                        .consumedCapacity());
    }

    private void update(
            Key key, String action, Map<String, ?> values, @Nullable String condition, Map<String, ?> operands) {
        Map<String, String> names = new HashMap<>();
        Map<String, AttributeValue> arguments = Attributes.of(operands);
        StringJoiner expression = new StringJoiner(", ", action + " ", "");
        values.forEach((attribute, value) -> {
            String place = "new" + names.size();
            names.put("#" + place, attribute);
            arguments.put(":" + place, Attributes.value(value));
            expression.add("#" + place + (action.equals("SET") ? " = :" : " :") + place);
        });
        if (condition != null) {
            Pattern.compile("#(\\w+)")
                    .matcher(condition)
                    .results()
                    .forEach(used -> names.put(used.group(), used.group(1)));
        }
        UpdateItemResponse answer = dynamoDb.updateItem(request -> request.tableName(name)
                .key(key.with(Map.of()))
                .updateExpression(expression.toString())
                .conditionExpression(condition)
                .expressionAttributeNames(names)
                .expressionAttributeValues(arguments)
                .returnConsumedCapacity(ReturnConsumedCapacity.TOTAL));
        used(Unit.WRITE_UNITS, answer.consumedCapacity());
    }

    private void used(Unit unit, @Nullable ConsumedCapacity capacity) {
        if (capacity != null) {
            meter.add(unit, (long) Math.ceil(capacity.capacityUnits()));
        }
    }
}
