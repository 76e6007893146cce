package hindo.aws.stack;

import hindo.aws.Clients;
import hindo.aws.storage.Bucket;
import hindo.aws.table.Meter;
import hindo.aws.table.Table;
import java.util.Objects;

/** The bucket, table and queue of a stack, which are all that the functions know of it. */
public record Resources(Clients clients, Bucket bucket, String tableName, String queueUrl) {
    /** Reads the names that template.yaml puts in a function's environment. */
    public static Resources ofEnvironment() {
        Clients clients = Clients.ofEnvironment();
        return new Resources(
                clients,
                new Bucket(clients, variable("HINDO_BUCKET")),
                variable("HINDO_TABLE"),
                variable("HINDO_QUEUE_URL"));
    }

    public static String variable(String name) {
        return Objects.requireNonNull(System.getenv(name), () -> "The environment lacks " + name);
    }

    /** The table, with what its calls use going onto a meter. */
    public Table table(Meter meter) {
        return new Table(clients.dynamoDb(), tableName, meter);
    }
}
