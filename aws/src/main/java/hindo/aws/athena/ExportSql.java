package hindo.aws.athena;

import hindo.core.read.SkipReason;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Queries over one run's items in one export of the table. */
public record ExportSql(String exportId, String runId) {
    private static final String WITH = "WITH ";

    /** With {@link #unpacked}, Athena's two steps for the ranking SQL that both engines share. */
    public static String articles() {
        return Query.file("articles");
    }

    public static String unpacked() {
        return Query.file("unpack");
    }

    /** Each marker's JSON, and whether the export holds all that it speaks of. */
    public Query check() {
        return bound(steps() + "\nSELECT json, is_whole FROM checked");
    }

    /** A query that begins with {@code WITH} and was chained from {@link #articles} and {@link #unpacked}. */
    public Query over(String shared) {
        return bound(steps() + ",\n" + shared.substring(WITH.length()));
    }

    /** The console's list, after the shared steps up to {@code words}. */
    public Query top(String withWords, int lostRecordsAllowed, int lostPercentAllowed) {
        return over(withWords + "\n"
                + Query.file("top")
                        .replace("{lost_records_allowed}", Integer.toString(lostRecordsAllowed))
                        .replace("{lost_percent_allowed}", Integer.toString(lostPercentAllowed))
                        .replace("{loses_record}", reasons(SkipReason::losesRecord))
                        .replace("{loses_file}", reasons(SkipReason::losesFile)));
    }

    private static String reasons(Predicate<SkipReason> wanted) {
        return Stream.of(SkipReason.values())
                .filter(wanted)
                .map(reason -> "'" + reason + "'")
                .collect(Collectors.joining(", "));
    }

    /** Writes the rows of a shared query as Parquet, into a folder whose name holds nothing of a user's. */
    public Query compact(String shared, String folder) {
        Query rows = over(shared);
        return new Query(
                Query.file("compact")
                        .replace("{folder}", folder)
                        .replace("{query}", rows.sql().strip()),
                rows.parameters());
    }

    private static String steps() {
        return Stream.of("items", "markers", "pieces", "checked")
                .map(step -> step + " AS (\n" + Query.file(step).strip() + "\n)")
                .collect(Collectors.joining(",\n", WITH, ""));
    }

    private Query bound(String sql) {
        return Query.of(sql, Map.of("export", List.of(exportId), "run", List.of(runId)));
    }
}
