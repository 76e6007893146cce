package hindo.aws.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.aws.Json;
import hindo.aws.athena.Queries;
import hindo.aws.storage.Bucket;
import hindo.aws.table.RunRecord;
import hindo.core.task.TaskProgress;
import hindo.run.RunStatus;
import hindo.run.rank.Ranking;
import hindo.run.rank.RankingSql;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import software.amazon.awssdk.core.sync.RequestBody;

/**
 * A run's manifest in the bucket. It is written last, so the folder that it names is whole.
 *
 * @param folder where this attempt wrote its files. A failed attempt leaves a folder that no manifest names
 */
public record Aggregate(long formatVersion, String run, String folder, boolean partial, long tasks) {
    public static final String MARKERS = "markers.csv";
    public static final String PARTS = "parts.csv";
    public static final String RANK = "rank.csv";
    public static final String ARTICLES = "articles/";
    public static final String COUNTS = "counts/";

    public static Optional<Aggregate> find(RunSession session) throws IOException {
        session.run(); // refuses a run of another format, whose files this Hindo would misread
        Bucket bucket = session.stack().bucket();
        if (bucket.head(Bucket.manifest(session.name())).isEmpty()) {
            return Optional.empty();
        }
        try (InputStream json = bucket.read(Bucket.manifest(session.name()))) {
            return Optional.of(Json.read(new String(json.readAllBytes(), UTF_8), Aggregate.class));
        }
    }

    /** The aggregate of the whole run, which stands for the run once it exists. */
    public static Optional<Aggregate> findWhole(RunSession session) throws IOException {
        return find(session).filter(found -> !found.partial);
    }

    /** Exports, checks, ranks and compacts what the markers speak of. Whether that is enough is the caller's to say. */
    static Aggregate make(RunSession session, MarkerReader progress, boolean partial) throws IOException {
        String shared =
                RankingSql.chain(RankingSql.judging(progress.run().settings().keepRepeats()), "");
        TableExport.Checked export = new TableExport(session, progress).checked();
        Bucket bucket = session.stack().bucket();
        String folder = "lists/" + UUID.randomUUID() + "/";
        session.say("Ranking the words with Athena...");
        String parts = session.query(export.sql().over(shared + RankingSql.PARTS));
        String rank = session.query(export.sql().over(shared + RankingSql.RANK));
        session.say("Compacting the articles into Parquet...");
        session.query(export.sql()
                .compact(shared + RankingSql.file("aws/data-articles"), bucket.location(folder + ARTICLES)));
        session.query(
                export.sql().compact(shared + RankingSql.file("aws/data-counts"), bucket.location(folder + COUNTS)));
        Map.of(export.markers(), MARKERS, parts, PARTS, rank, RANK)
                .forEach((result, name) -> bucket.copy(result, folder + name, copy -> {}));

        Optional<Aggregate> whole = findWhole(session);
        if (whole.isPresent()) {
            return whole.get(); // another command has been quicker
        }
        Aggregate made = new Aggregate(
                RunRecord.FORMAT,
                session.name(),
                folder,
                partial,
                progress.run().tasks());
        bucket.put(Bucket.manifest(session.name()), RequestBody.fromString(Json.write(made)), Map.of());
        return made;
    }

    /** The markers as the export had them, which are those that the ranking goes with. */
    RunStatus status(Bucket bucket) throws IOException {
        List<TaskProgress> markers = new ArrayList<>();
        Queries.eachRow(bucket, folder + MARKERS, row -> markers.add(Json.read(row.get(0), TaskProgress.class)));
        return new RunStatus(tasks, markers, RunStatus.Activity.IDLE, List.of());
    }

    Ranking ranking(Bucket bucket) throws IOException {
        return new Ranking(
                rows -> Queries.eachRow(bucket, folder + PARTS, rows),
                repeats -> {},
                rows -> Queries.eachRow(bucket, folder + RANK, rows));
    }
}
