package hindo.pipeline.stack.services;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.pipeline.stack.gateway.Account;
import hindo.pipeline.stack.gateway.Arn;
import hindo.pipeline.stack.gateway.Call;
import hindo.pipeline.stack.gateway.Json;
import hindo.pipeline.stack.gateway.Meter;
import hindo.pipeline.stack.gateway.Reply;
import hindo.pipeline.stack.gateway.Service;
import hindo.pipeline.stack.template.Template;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Stands in for DynamoDB's export to S3, and passes the other calls on to the tables. */
public final class Exports implements Service {
    private final Account account;
    private final Tables tables;
    private final Template template;
    private final Map<String, ObjectNode> byArn = new HashMap<>();
    private final Map<String, ObjectNode> byToken = new HashMap<>();
    private final AtomicInteger missed = new AtomicInteger();

    public Exports(Account account, Tables tables, Template template) {
        this.account = account;
        this.tables = tables;
        this.template = template;
    }

    /** The next export leaves out this many of the newest items. */
    public void missLastWrites(int items) {
        missed.set(items);
    }

    /** Makes the exports so far seem older. */
    public synchronized void age(Duration by) {
        byArn.values()
                .forEach(export ->
                        export.put("StartTime", export.get("StartTime").asDouble() - by.toSeconds()));
    }

    @Override
    public Reply serve(Call call) throws IOException {
        return switch (call.operation()) {
            case "ExportTableToPointInTime" -> export(call);
            case "DescribeExport" -> describe(call);
            case "DescribeContinuousBackups" ->
                Reply.json(Json.of(
                        "ContinuousBackupsDescription",
                        Json.of(
                                "ContinuousBackupsStatus",
                                "ENABLED",
                                "PointInTimeRecoveryDescription",
                                Json.of(
                                        "PointInTimeRecoveryStatus",
                                        recovers(call.json().get("TableName")) ? "ENABLED" : "DISABLED",
                                        "LatestRestorableDateTime",
                                        now()))));
            default -> tables.serve(call);
        };
    }

    private synchronized Reply describe(Call call) {
        ObjectNode export = byArn.get(call.json().get("ExportArn").asText());
        return export == null
                ? Reply.error(call, 400, "ExportNotFoundException", "No such export")
                : Reply.json(Json.of("ExportDescription", export));
    }

    private synchronized Reply export(Call call) throws IOException {
        JsonNode request = call.json();
        if (!recovers(request.get("TableArn"))) {
            return Reply.error(call, 400, "PointInTimeRecoveryUnavailableException", "Recovery is not enabled");
        }
        if (request.path("ExportTime").asDouble() > now()) {
            return Reply.error(call, 400, "InvalidExportTimeException", "The export time is in the future");
        }
        String token = request.path("ClientToken").asText(UUID.randomUUID().toString());
        if (!byToken.containsKey(token)) {
            ObjectNode export = write(call.caller(), request);
            byArn.put(export.get("ExportArn").asText(), export);
            byToken.put(token, export);
        }
        ObjectNode started = byToken.get(token).deepCopy().put("ExportStatus", "IN_PROGRESS");
        return Reply.json(Json.of(
                "ExportDescription",
                started.without(List.of("ExportManifest", "ItemCount", "BilledSizeBytes", "EndTime"))));
    }

    private ObjectNode write(String caller, JsonNode request) throws IOException {
        String id = "0%s-%s"
                .formatted(
                        System.currentTimeMillis(), UUID.randomUUID().toString().substring(0, 8));
        String prefix = request.path("S3Prefix").asText().replaceFirst("(?<=[^/])$", "/");
        double time = request.path("ExportTime").asDouble(now());
        // A millisecond more, because the time has been rounded down.
        List<JsonNode> items = scan(
                request.get("TableArn"),
                tables.asOf(Instant.ofEpochMilli(Math.round(time * 1000) + 1), missed.getAndSet(0)));
        long bytes = items.stream().mapToLong(Tables::size).sum();
        account.meter().add(caller, Meter.BYTES_EXPORTED, bytes);
        ObjectNode export = request.deepCopy();
        export.setAll(Json.of(
                "ExportArn",
                request.get("TableArn").asText() + "/export/" + id,
                "ExportStatus",
                "COMPLETED",
                "ExportTime",
                time,
                "StartTime",
                now(),
                "EndTime",
                now(),
                "ItemCount",
                items.size(),
                "BilledSizeBytes",
                bytes));
        ExportFolder folder =
                new ExportFolder(account, caller, request.get("S3Bucket").asText(), prefix + "AWSDynamoDB/" + id);
        return export.put("ExportManifest", folder.write(export, items));
    }

    private List<JsonNode> scan(JsonNode table, Predicate<JsonNode> wanted) throws IOException {
        List<JsonNode> items = new ArrayList<>();
        JsonNode last = MissingNode.getInstance();
        do {
            JsonNode page = account.onBehalf(
                    Account.TEST,
                    "dynamodb:Scan",
                    Json.of("TableName", Arn.name(table.asText()), "ExclusiveStartKey", last));
            page.get("Items").valueStream().filter(wanted).forEach(items::add);
            last = page.path("LastEvaluatedKey");
        } while (!last.isMissingNode());
        return items;
    }

    private boolean recovers(JsonNode table) {
        return template.ids("AWS::DynamoDB::Table").stream()
                .filter(id -> template.name(id).equals(Arn.name(table.asText())))
                .anyMatch(id -> template.properties(id)
                        .at("/PointInTimeRecoverySpecification/PointInTimeRecoveryEnabled")
                        .asBoolean());
    }

    private static double now() {
        return System.currentTimeMillis() / 1000.0;
    }
}
