package hindo.run.folder;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.stream.Stream;

/** The names in a run folder and in its corpus. */
public final class RunFiles {
    public static final String TOP = "top.csv";
    public static final String WORDS = "words.tsv";
    public static final String OTHER_WORDS = "other-words.tsv";
    public static final String PARTS = "parts.tsv";
    public static final String SKIPPED = "skipped.tsv";
    public static final String REPEATS = "repeats.tsv";
    public static final String REPORT = "report.html";
    public static final String SELECTION = "selection.csv";
    public static final String MANIFEST = "manifest.json";

    /** The owner of a run may write these two, and a count never does. */
    public static final String CREDITS = "credits.txt";

    public static final String PHRASES = "phrases.tsv";

    /** Where formats 1 and 2 have their Parquet files. */
    public static final String DATA = "data";

    /** Holds the run's id while the folder has no manifest. */
    static final String UNFINISHED = ".hindo";

    static final String LOCK = ".hindo-lock";

    /** In a corpus: names the run that the Parquet files belong to, and is written after them. */
    static final String STAMP = "hindo-run-id";

    /** In a corpus: the state of a run that is under way. It is removed when the run is whole. */
    static final String WORK = ".hindo-work";

    static final List<String> PARQUET =
            List.of("articles.parquet", "counts.parquet", "sentences.parquet", "forms.parquet");

    public static final List<String> TABLES = List.of(TOP, WORDS, OTHER_WORDS, PARTS, SKIPPED, REPEATS);
    static final List<String> RESULTS = List.of(TOP, WORDS, OTHER_WORDS, PARTS, SKIPPED, REPEATS, REPORT);
    public static final List<String> ALL = Stream.concat(
                    RESULTS.stream(), Stream.of(SELECTION, MANIFEST, CREDITS, PHRASES, DATA, UNFINISHED, LOCK))
            .toList();
    static final List<String> SKIPPED_COLUMNS = List.of("source", "reason", "count");

    static final ObjectMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .build();

    private RunFiles() {}
}
