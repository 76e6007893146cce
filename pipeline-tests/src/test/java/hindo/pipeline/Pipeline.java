package hindo.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.aws.Clients;
import hindo.aws.storage.Bucket;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecords;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.Packaged;
import hindo.pipeline.stack.gateway.Faults;
import hindo.pipeline.stack.servers.Child;
import hindo.pipeline.stack.template.Template;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/** A deployed stack as the tests use it: no waits that only AWS needs, small tasks, and the CLI a method call away. */
public final class Pipeline implements AutoCloseable {
    private final Stack stack;

    public Pipeline() throws IOException {
        this(Map.of());
    }

    public Pipeline(Map<String, String> parameters) throws IOException {
        Map<String, String> all = new HashMap<>(Map.of(
                "ExportDelaySeconds", "0", "RetrySeconds", "0", "RecordsPerSecond", "100000", "RecordsPerTask", "100"));
        all.putAll(parameters);
        stack = Stack.deploy(all);
    }

    public Stack stack() {
        return stack;
    }

    /**
     * Lets a packaged function take its events, which wait until then. It runs without the optimizing compiler, which
     * would use more CPU time than a test's few pages do.
     */
    public Packaged start(String function) throws IOException {
        return start(function, stack.packaged(function, Map.of("_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1")));
    }

    /** Starts a function with the JVM options that it has on Lambda. */
    public Packaged startAsDeployed(String function) throws IOException {
        return start(function, stack.packaged(function, Map.of()));
    }

    private Packaged start(String function, Packaged instance) {
        stack.events(function).to(instance);
        return instance;
    }

    public Pipeline startBoth() throws IOException {
        start(Stack.QUEUEING);
        start(Stack.PROCESSING);
        return this;
    }

    /** Runs {@code hindo aws} in this JVM, under the user's policy. Lists among the arguments are spread. */
    public Ran aws(Object... arguments) {
        actAs(Stack.USER);
        return Ran.hindo("aws", List.of(arguments), "--stack", stack.template().stackName());
    }

    /** Starts the built {@code hindo aws} as a process. */
    public Child spawn(Object... arguments) throws IOException {
        return stack.hindo(Ran.words("aws", List.of(arguments)));
    }

    /** Has the product's clients in this JVM call as this caller, by the SDK's standard settings. */
    public void actAs(String caller) {
        Map<String, String> environment = stack.environment(caller);
        System.setProperty("aws.endpointUrl", environment.get("AWS_ENDPOINT_URL"));
        System.setProperty("aws.accessKeyId", environment.get("AWS_ACCESS_KEY_ID"));
        System.setProperty("aws.secretAccessKey", environment.get("AWS_SECRET_ACCESS_KEY"));
    }

    /** The product's own view of the stack, as this caller. */
    public hindo.aws.stack.Resources resources(String caller) {
        actAs(caller);
        Clients clients = Clients.ofEnvironment();
        return new hindo.aws.stack.Resources(
                clients, new Bucket(clients, output("Bucket")), output("Table"), output("QueueUrl"));
    }

    public RunRecord record(String run) {
        return new RunRecords(resources(Stack.TEST).table(new hindo.aws.table.Meter())).get(run);
    }

    /** Writes a run's record as the Hindo of format 1 did. Its id is {@code NAME-id}. */
    public void putOlderRun(String name, String state) {
        Map<String, AttributeValue> item = new HashMap<>();
        Map.of("pk", "runs", "sk", name, "id", name + "-id", "state", state, "settings", "{\"asked\":\"a\"}")
                .forEach((attribute, value) -> item.put(attribute, AttributeValue.fromS(value)));
        resources(Stack.TEST)
                .clients()
                .dynamoDb()
                .putItem(request -> request.tableName(output("Table")).item(item));
    }

    public String output(String key) {
        return stack.template().outputs().get(key);
    }

    public void upload(String key, String content) {
        resources(Stack.TEST).bucket().put(key, RequestBody.fromString(content, UTF_8), Map.of());
    }

    public String download(String key) throws IOException {
        try (InputStream content = resources(Stack.TEST).bucket().read(key)) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }

    /** How many messages wait in one of the template's queues. */
    public int waitingIn(String queue) {
        try (SqsClient sqs = stack.client(SqsClient.builder(), Stack.TEST)) {
            return Integer.parseInt(sqs.getQueueAttributes(request -> request.queueUrl(
                                    Template.queueUrl(stack.template().name(queue)))
                            .attributeNames(QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES))
                    .attributes()
                    .get(QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES));
        }
    }

    /** A rule for calls such as {@code s3:GetObject}. */
    public Faults.Rule on(String operation) {
        return stack.faults().on(operation);
    }

    /** A rule for the processing function's and the workers' reads of WARC files. */
    public Faults.Rule onWarcReads() {
        return on("s3:GetObject").when(call -> call.key().endsWith(".warc.gz"));
    }

    /** A rule for writes of a task's progress. */
    public Faults.Rule onMarkers() {
        return on("dynamodb:UpdateItem")
                .when(call -> call.json().at("/Key/pk/S").asText().endsWith("/tasks"));
    }

    @Override
    public void close() {
        Stream.of("aws.endpointUrl", "aws.accessKeyId", "aws.secretAccessKey").forEach(System::clearProperty);
        stack.close();
    }
}
