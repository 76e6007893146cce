package hindo.aws.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.aws.Json;
import hindo.aws.athena.Query;
import hindo.aws.athena.RunSql;
import hindo.aws.storage.Bucket;
import hindo.core.Parallel;
import hindo.run.rank.RankingSql;
import hindo.run.rank.RankingStep;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.stream.IntStream;
import software.amazon.awssdk.core.sync.RequestBody;

/**
 * Runs the ranking's queries over one export. Each leaves a mark in the bucket when it has finished, so a command that
 * was stopped goes on from there. Athena writes only into an empty folder, so each try at a query has a new one.
 */
final class AthenaRanking {
    /** AWS's quota of active queries varies by Region, and is as low as 20 in some. */
    private static final int QUERIES_AT_ONCE = 10;

    private final RunSession session;
    private final Bucket bucket;
    private final String attempt;
    private final Map<String, String> folders = new ConcurrentHashMap<>();

    /** {@code attempt} is the same for the same run and export, and holds nothing of a user's. */
    AthenaRanking(RunSession session, String attempt) {
        this.session = session;
        this.attempt = attempt;
        bucket = session.stack().bucket();
    }

    /** Where the CSV of a query stays. */
    static String resultKey(String attempt, String name) {
        return Bucket.LISTS + attempt + "/" + name + ".csv";
    }

    static String name(RankingStep step, int slice) {
        return step.table() + "-" + slice;
    }

    /** Runs a SELECT unless its CSV is there already, and returns that file's key. */
    String result(String name, Query select) throws IOException {
        String key = resultKey(attempt, name);
        if (bucket.head(key).isEmpty()) {
            bucket.copy(session.query(() -> select), key, copy -> {});
        }
        return key;
    }

    /** Copies each slice of the run's blocks into Parquet, since the export holds other runs and is in no order. */
    List<Stored> compact(RunSql export, int slices) throws IOException {
        Stored dealt = store(Bucket.STEPS, "pieces", location -> export.deal(slices, location));
        Stored[] blocks = new Stored[slices];
        Parallel.each(
                IntStream.range(0, slices).boxed().toList(),
                QUERIES_AT_ONCE,
                slice -> blocks[slice] = store(
                        Bucket.CORPUS, "blocks-" + slice, location -> RunSql.compact(dealt.folder, slice, location)));
        return List.of(blocks);
    }

    /** Runs every step over the compacted blocks. */
    void rank(RankingSql sql, List<Stored> blocks) throws IOException {
        int number = 0;
        for (RankingStep step : RankingStep.values()) {
            if (sql.slices() > 1) {
                session.say("Step %s of %s, over %s slices..."
                        .formatted(++number, RankingStep.values().length, sql.slices()));
            }
            Parallel.each(sql.slicesOf(step), QUERIES_AT_ONCE, slice -> {
                String select = sql.query(step, slice, RunSql.unpacking(blocks.get(slice).folder), this::stored);
                String name = name(step, slice);
                if (RankingStep.STORED.contains(step)) {
                    folders.put(
                            name, store(Bucket.STEPS, name, location -> RunSql.store(step, select, location)).folder);
                } else {
                    result(name, new Query(select, List.of()));
                }
            });
        }
    }

    private String stored(RankingStep step, List<Integer> madeBy, int wantedSlice) {
        return RunSql.stored(
                step,
                madeBy.stream()
                        .map(slice -> Objects.requireNonNull(folders.get(name(step, slice))))
                        .toList(),
                wantedSlice);
    }

    /** Runs an UNLOAD into a new folder under a prefix, unless the files of an earlier one are all still there. */
    private Stored store(String prefix, String name, Function<String, Query> unloadTo) throws IOException {
        String mark = Bucket.STEPS + attempt + "-" + name + ".json";
        if (bucket.head(mark).isPresent()) {
            try (InputStream json = bucket.read(mark)) {
                Stored earlier = Json.read(new String(json.readAllBytes(), UTF_8), Stored.class);
                if (bucket.list(prefix + earlier.folder + "/").size() == earlier.files) {
                    return earlier;
                }
            }
        }
        AtomicReference<String> folder = new AtomicReference<>();
        session.query(() -> {
            folder.set(attempt + "-" + name + "-" + UUID.randomUUID().toString().substring(0, 8));
            return unloadTo.apply(bucket.location(prefix + folder + "/"));
        });
        Stored made = new Stored(
                Objects.requireNonNull(folder.get()),
                bucket.list(prefix + folder + "/").size());
        bucket.put(mark, RequestBody.fromString(Json.write(made)), Map.of());
        return made;
    }

    /** What an UNLOAD has written. The bucket expires files one by one, so their number tells whether all are left. */
    public record Stored(String folder, int files) {}
}
