package hindo.aws.athena;

import hindo.core.read.SkipReason;
import hindo.core.task.FormLine;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.run.RunStatus;
import hindo.run.rank.RankingSql;
import hindo.run.rank.RankingStep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Builds Athena's queries over one run: those that find its blocks in an export of the table, those that unpack them
 * into the relations that {@link RankingSql} asks for, and those that store and read the ranking's steps.
 *
 * @param exportId Athena bills the whole export each time that a query reads it
 */
public record RunSql(String exportId, String runId, boolean keepRepeats) {
    public static final String ARTICLES = Query.file("data-articles");
    public static final String COUNTS = Query.file("data-counts");

    /** One UNLOAD writes at most this many partitions. Beyond that, several slices share a shard. */
    private static final int SHARDS = 100;

    private static final String PARQUET = "format = 'PARQUET'";

    private static final Map<String, String> UNPACKING = Map.of(
            "articles", Query.file("articles"),
            "sentences", Query.file("sentences"),
            "forms", forms(),
            "vocabulary", Query.file("vocabulary"),
            "entries", Query.file("entries"));

    /** Each marker's JSON in the export, and whether the export holds all the blocks that it names. */
    public Query check() {
        return overExport("SELECT json, is_whole FROM checked", 1);
    }

    /**
     * Writes the pieces of the run's blocks, by slice. They are written as JSON, since a writer of Parquet would hold
     * much of every slice in memory at once.
     */
    public Query deal(int slices, String folder) {
        Query pieces = overExport("SELECT * FROM block_pieces", slices);
        return new Query(unloadBySlice(pieces.sql(), folder, "JSON"), pieces.parameters());
    }

    /** Writes as Parquet the lines of one slice of what {@link #deal} has written to a folder under {@code steps/}. */
    public static Query compact(String dealt, int slice, String folder) {
        String pieces = "SELECT * FROM pieces WHERE " + inFolders(List.of(dealt)) + forSlice(slice);
        return new Query(
                unload("WITH block_pieces AS (" + pieces + ")\n" + Query.file("block-lines"), folder, PARQUET),
                List.of());
    }

    /** The relations that unpack what {@link #compact} has written to a folder under {@code corpus/}. */
    public static Map<String, String> unpacking(String folder) {
        Map<String, String> relations = new HashMap<>(UNPACKING);
        relations.put("block_lines", "SELECT * FROM blocks WHERE " + inFolders(List.of(folder)));
        return relations;
    }

    /** The SQL that a ranking's stored rows depend on, from the check of the export to the last step. */
    public String textOfRanking() {
        return check().sql()
                + deal(1, "").sql()
                + compact("", 0, "").sql()
                + new TreeMap<>(UNPACKING)
                + RankingSql.textOfSteps();
    }

    /** Writes a step's rows as Parquet. Those that stay where they are all lie in shard 0. */
    public static Query store(RankingStep step, String select, String folder) {
        boolean moves = step.output() == RankingStep.Output.MOVES;
        return new Query(
                moves ? unloadBySlice(select, folder, "PARQUET") : unload(select, folder + "shard=0/", PARQUET),
                List.of());
    }

    /** Reads what {@link #store} has written to some folders under {@code steps/}. */
    public static String stored(RankingStep step, List<String> folders, int wantedSlice) {
        boolean moves = step.output() == RankingStep.Output.MOVES;
        return "steps WHERE " + inFolders(folders) + (moves ? forSlice(wantedSlice) : " AND shard = '0'");
    }

    private static String inFolders(List<String> folders) {
        return folders.stream().collect(Collectors.joining("', '", "folder IN ('", "')"));
    }

    private static String forSlice(int slice) {
        return " AND shard = '%s' AND slice = %s".formatted(slice % SHARDS, slice);
    }

    private static String unloadBySlice(String select, String folder, String format) {
        return unload(
                "SELECT *, CAST(slice %% %s AS VARCHAR) AS shard FROM (\n%s\n) AS sliced"
                        .formatted(SHARDS, select.strip()),
                folder,
                "format = '" + format + "', partitioned_by = ARRAY['shard']");
    }

    /** The folder must be empty, and its name holds nothing of a user's. */
    private static String unload(String select, String folder, String options) {
        return "UNLOAD (\n%s\n)\nTO '%s'\nWITH (%s)\n".formatted(select.strip(), folder, options);
    }

    private Query overExport(String select, int slices) {
        Map<String, String> relations = new HashMap<>(UNPACKING);
        Stream.of("items", "markers", "checked").forEach(name -> relations.put(name, Query.file(name)));
        relations.put("block_lines", Query.file("block-lines"));
        relations.put("block_pieces", Query.file("block-pieces").replace("{slices}", Integer.toString(slices)));
        // The console shows no dispersion, and working out the pieces' sizes would double what its query reads.
        relations.put("piece_sizes", "SELECT 0 AS piece, 0 AS tokens, 0 AS all_tokens");
        return Query.of(
                new RankingSql(1, keepRepeats).inOneQuery(select, relations),
                Map.of("export", List.of(exportId), "run", List.of(runId)));
    }

    /** For the console: writes {@link #ARTICLES} or {@link #COUNTS} as Parquet, in one query. */
    public Query toParquet(String select, String folder) {
        Query rows = overExport(select, 1);
        return new Query(unload(rows.sql(), folder, PARQUET), rows.parameters());
    }

    /** The console's list, from an export. */
    public Query top() {
        return overExport(
                Query.file("top")
                        .replace("{lost_records_allowed}", Integer.toString(RunStatus.LOST_RECORDS_ALLOWED))
                        .replace("{lost_percent_allowed}", Integer.toString(RunStatus.LOST_PERCENT_ALLOWED))
                        .replace("{katakana}", escaped(range('ァ', 'ヶ')))
                        .replace("{hiragana}", escaped(range('ぁ', 'ゖ')))
                        .replace("{loses_record}", reasons(SkipReason::losesRecord))
                        .replace("{loses_file}", reasons(SkipReason::losesFile)),
                1);
    }

    private static String reasons(Predicate<SkipReason> wanted) {
        return Stream.of(SkipReason.values())
                .filter(wanted)
                .map(reason -> "'" + reason + "'")
                .collect(Collectors.joining(", "));
    }

    private static String range(char first, char last) {
        return IntStream.rangeClosed(first, last).mapToObj(Character::toString).collect(Collectors.joining());
    }

    private static String forms() {
        String letters = IntStream.range(0, Character.MIN_SURROGATE)
                .mapToObj(Character::toString)
                .filter(letter -> !FormLine.swapHiraganaAndAscii(letter).equals(letter))
                .collect(Collectors.joining());
        return Query.file("forms")
                .replace("{letters}", escaped(letters))
                .replace("{swapped_letters}", escaped(FormLine.swapHiraganaAndAscii(letters)))
                .replace(
                        "{classes}",
                        Stream.of(WordClass.values())
                                .map(kind -> when(kind.code(), kind.label()))
                                .collect(Collectors.joining(" ")))
                .replace(
                        "{parts_of_speech}",
                        Stream.of(PartOfSpeech.values())
                                .map(kind -> when(kind.code(), kind.label()))
                                .collect(Collectors.joining(" ")));
    }

    private static String when(char code, String label) {
        return "WHEN '" + code + "' THEN '" + label + "'";
    }

    /** A literal with no kana and no question mark: a template must be ASCII, and a question mark is a parameter. */
    private static String escaped(String text) {
        return text.chars()
                .mapToObj(c -> c < 0x80 && Character.isLetterOrDigit(c) ? Character.toString(c) : "\\%04X".formatted(c))
                .collect(Collectors.joining("", "U&'", "'"));
    }
}
