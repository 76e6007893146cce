package hindo.aws.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.aws.Json;
import hindo.aws.Retries;
import hindo.aws.athena.Queries;
import hindo.aws.athena.RunSql;
import hindo.aws.stack.Stack;
import hindo.aws.storage.Bucket;
import hindo.aws.table.Meter;
import hindo.aws.table.Meter.Unit;
import hindo.core.Digest;
import hindo.core.Hindo;
import hindo.core.task.TaskProgress;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ExportDescription;
import software.amazon.awssdk.services.dynamodb.model.ExportFormat;
import software.amazon.awssdk.services.dynamodb.model.ExportNotFoundException;
import software.amazon.awssdk.services.dynamodb.model.ExportStatus;

/** Gets an export of the table that is known to hold every block that a run's markers name. */
final class TableExport {
    private static final int ATTEMPTS = 3;
    private static final Pattern FOLDER = Pattern.compile("AWSDynamoDB/([^/]+)/");

    private final RunSession session;
    private final MarkerReader progress;
    private final DynamoDbClient dynamoDb;

    TableExport(RunSession session, MarkerReader progress) {
        this.session = session;
        this.progress = progress;
        dynamoDb = session.stack().clients().dynamoDb();
    }

    /** Tries the run's last export first, so that a command that was stopped does not pay for another. */
    Checked checked() throws IOException {
        String arn = session.run().export();
        String fault = "";
        for (int made = 0; ; made++) {
            Optional<ExportDescription> export = arn.isEmpty() ? Optional.empty() : await(arn);
            if (export.filter(ended -> ended.exportStatus() == ExportStatus.COMPLETED)
                    .isPresent()) {
                RunSql sql = new RunSql(
                        folder(export.get()),
                        progress.run().id(),
                        progress.run().settings().keepRepeats());
                session.say("Checking the export against the markers...");
                String attempt = attempt(sql);
                String markers = new AthenaRanking(session, attempt).result(Aggregate.MARKERS, sql.check());
                SortedSet<Long> lacking = lacking(markers);
                if (lacking.isEmpty()) {
                    return new Checked(sql, attempt);
                }
                fault = "The export lacks articles of %s tasks, such as task %s"
                        .formatted(lacking.size(), lacking.first());
            } else if (export.isPresent()) {
                fault = "The export failed: " + export.get().failureMessage();
            }
            if (made == ATTEMPTS) {
                throw new IOException(
                        fault
                                + ". There is no list. Run the command again; if this lasts, items have gone from the table, and the run needs a new name");
            }
            session.say((fault.isEmpty() ? "" : fault + ". ") + "Exporting the table, which takes some minutes...");
            arn = start(arn);
        }
    }

    /** Commands share an attempt's finished queries only if they would make the same ones. */
    private String attempt(RunSql sql) {
        String all = String.join(
                " ",
                sql.exportId(),
                sql.runId(),
                Hindo.VERSION,
                sql.textOfRanking(),
                "" + session.stack().sliceCharacters());
        return new Digest().add(all).hex().substring(0, 16);
    }

    /**
     * Starts an export. Its token is made from the previous one's ARN, so a command that is killed here finds the same
     * export again.
     */
    private String start(String previous) {
        Stack stack = session.stack();
        // The marker's time is from another machine's clock, which may be ahead of this one.
        Instant ready =
                Collections.min(List.of(progress.lastWrite(), Instant.now())).plus(stack.exportDelay());
        Retries.poll(Instant::now, now -> !now.isBefore(ready), Duration.ofSeconds(1));
        String token = UUID.nameUUIDFromBytes((progress.run().id() + previous).getBytes(UTF_8))
                .toString();
        String arn = dynamoDb.exportTableToPointInTime(request -> request.tableArn(stack.output("TableArn"))
                        .s3Bucket(stack.bucket().name())
                        .s3Prefix(Bucket.EXPORTS)
                        .exportFormat(ExportFormat.DYNAMODB_JSON)
                        .clientToken(token))
                .exportDescription()
                .exportArn();
        session.runs().setExport(progress.run(), arn);
        return arn;
    }

    /** Empty for an export that is too old to trust, or that DynamoDB has forgotten, as it does after 90 days. */
    private Optional<ExportDescription> await(String arn) {
        try {
            ExportDescription export = Retries.poll(
                    () -> dynamoDb.describeExport(request -> request.exportArn(arn))
                            .exportDescription(),
                    described -> described.exportStatus() != ExportStatus.IN_PROGRESS,
                    Duration.ofSeconds(10));
            Meter.chargeOnce(
                    session.table(),
                    session.name(),
                    Unit.EXPORT_BYTES,
                    arn,
                    Objects.requireNonNullElse(export.billedSizeBytes(), 0L));
            return Optional.of(export).filter(TableExport::isRecent);
        } catch (ExportNotFoundException forgotten) {
            return Optional.empty();
        }
    }

    /** The bucket deletes an export's files after seven days, and might do so between the check and the ranking. */
    private static boolean isRecent(ExportDescription export) {
        return export.startTime() == null
                || export.startTime().isAfter(Instant.now().minus(Duration.ofDays(6)));
    }

    /**
     * Takes the export's folder from its manifest's key. The ARN ends in a similar id, but AWS does not promise that
     * the two are equal.
     */
    private static String folder(ExportDescription export) throws IOException {
        Matcher folder = FOLDER.matcher(String.valueOf(export.exportManifest()));
        if (!folder.find()) {
            throw new IOException(
                    "The export's manifest is not where DynamoDB's documentation puts it: " + export.exportManifest());
        }
        return folder.group(1);
    }

    /**
     * The tasks of which the export holds less than their markers said. An unfinished task may have come further since
     * then.
     */
    private SortedSet<Long> lacking(String markers) throws IOException {
        SortedSet<Long> lacking = new TreeSet<>();
        Map<Long, TaskProgress> exported = new HashMap<>();
        Queries.eachRow(session.stack().bucket(), markers, row -> {
            TaskProgress task = Json.read(row.get(0), TaskProgress.class);
            exported.put(task.task(), task);
            if (!Boolean.parseBoolean(row.get(1))) {
                lacking.add(task.task());
            }
        });
        for (TaskProgress live : progress.tasks()) {
            TaskProgress found = exported.get(live.task());
            if (found == null || (live.done() ? !found.equals(live) : found.position() < live.position())) {
                lacking.add(live.task());
            }
        }
        return lacking;
    }

    /** The queries over a good export, and the name of the attempt to rank it. */
    record Checked(RunSql sql, String attempt) {}
}
