package hindo.aws.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.aws.Json;
import hindo.aws.athena.Queries;
import hindo.aws.athena.RunSql;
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
    static final String BLOCKS = "blocks/";

    private static final String MARKERS = "markers.csv";
    private static final String PARTS = "parts.csv";
    private static final String REPEATS = "repeats.csv";
    private static final String RANK = "rank.csv";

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

    /**
     * Exports the table, checks the export, and ranks the blocks that the markers name. The blocks are first copied
     * into Parquet, because the ranking reads them many times, and the export holds other runs and expires.
     */
    static Aggregate make(RunSession session, MarkerReader progress, boolean partial) throws IOException {
        TableExport.Checked export = new TableExport(session, progress).checked();
        Bucket bucket = session.stack().bucket();
        String attempt = UUID.randomUUID().toString();
        String folder = "lists/" + attempt + "/";
        bucket.copy(export.markers(), folder + MARKERS, copy -> {});
        session.say("Compacting the run's blocks into Parquet...");
        session.query(export.sql().toParquet(RunSql.BLOCK_LINES, bucket.location(folder + BLOCKS)));

        RunSql sql = RunSql.overCompacted(attempt, progress.run().settings().keepRepeats());
        session.say("Ranking the words with Athena...");
        bucket.copy(session.query(sql.select(RankingSql.PARTS)), folder + PARTS, copy -> {});
        bucket.copy(session.query(sql.select(RankingSql.REPEATS)), folder + REPEATS, copy -> {});
        bucket.copy(session.query(sql.select(RankingSql.RANK)), folder + RANK, copy -> {});
        session.say("Writing the articles and their word counts as Parquet...");
        session.query(sql.toParquet(RunSql.ARTICLES, bucket.location(folder + "articles/")));
        session.query(sql.toParquet(RunSql.COUNTS, bucket.location(folder + "counts/")));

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
                rows -> Queries.eachRow(bucket, folder + REPEATS, rows),
                rows -> Queries.eachRow(bucket, folder + RANK, rows));
    }
}
