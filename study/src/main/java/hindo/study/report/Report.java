package hindo.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import hindo.core.Digest;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * {@code report.html}. Its prose and totals are plain HTML, escaped by the template. Its scripts draw the clouds,
 * charts and long tables from {@link PageData}. The page's Content-Security-Policy allows these scripts and styles by
 * their hashes, and nothing else.
 */
public final class Report {
    /** The scripts are joined into one module in this order, so each may use the earlier ones. */
    private static final List<String> SCRIPTS = List.of(
            "page.js",
            "table.js",
            "words.js",
            "japanese.js",
            "search.js",
            "cloud-layout.js",
            "cloud-picture.js",
            "cloud.js",
            "coverage.js",
            "timeline.js",
            "corpus.js");

    private static final List<String> STYLES = List.of("page.css", "figures.css");

    /** A larger {@code --top} would make the page slow to open. */
    static final int MOST_WORDS = 20_000;

    private Report() {}

    public static void write(Path folder, Run run) throws IOException {
        int listed = Math.min(
                Math.min(run.manifest().settings().top(), MOST_WORDS),
                run.words().size());
        CoverageCurve curve = CoverageCurve.of(run.words());
        UnlistedWords unlisted =
                new UnlistedWords(run.words().subList(listed, run.words().size()), folder);
        Map<String, Object> page = Map.of(
                "manifest",
                run.manifest(),
                "corpus",
                CorpusFacts.of(run),
                "coverage",
                curve,
                "listed",
                Figures.counted(listed, "word"),
                "data",
                PageData.json(run, run.words().subList(0, listed), curve, unlisted),
                "unlisted",
                unlisted.text(),
                "script",
                Inline.of(SCRIPTS),
                "style",
                Inline.of(STYLES));
        String template = resource("report.html");
        WholeFile.writeText(
                folder.resolve(RunFiles.REPORT),
                text -> Mustache.compiler()
                        .emptyStringIsFalse(true)
                        .withFormatter(value -> value instanceof Long number ? Figures.whole(number) : value.toString())
                        .compile(template)
                        .execute(page, text));
    }

    /** A browser turns CRLF into LF before it hashes a script, so a checkout with CRLF must not change the hash. */
    private static String resource(String name) throws IOException {
        try (InputStream content = Objects.requireNonNull(Report.class.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    /** The content of a script or style element, and its hash as a Content-Security-Policy names it. */
    record Inline(String text, String hash) {
        static Inline of(List<String> names) throws IOException {
            StringBuilder joined = new StringBuilder();
            for (String name : names) {
                joined.append('\n').append(resource(name));
            }
            String text = joined.toString();
            byte[] hash = HexFormat.of().parseHex(new Digest().add(text).hex());
            return new Inline(text, "sha256-" + Base64.getEncoder().encodeToString(hash));
        }
    }
}
