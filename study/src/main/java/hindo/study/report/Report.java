package hindo.study.report;

import com.samskivert.mustache.Mustache;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WholeFile;
import hindo.study.PageResources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * {@code report.html}. Its prose and totals are plain HTML, escaped by the template. Its scripts draw the clouds,
 * charts and long tables from {@link PageData}. The page's Content-Security-Policy allows these scripts and styles by
 * their hashes, and nothing else.
 */
public final class Report {
    /** The scripts are joined into one module in this order, so each may use the earlier ones. */
    private static final List<String> SCRIPTS = List.of(
            "report/page.js",
            "report/table.js",
            "report/words.js",
            "report/japanese.js",
            "report/search.js",
            "report/cloud-layout.js",
            "report/cloud-picture.js",
            "report/cloud.js",
            "report/coverage.js",
            "report/timeline.js",
            "report/corpus.js");

    private static final List<String> STYLES = List.of("report/page.css", "report/figures.css");

    /** A larger {@code --top} would make the page slow to open. */
    static final int MOST_WORDS = 20_000;

    private Report() {}

    public static void write(Path folder, Run run) throws IOException {
        int listed = Math.min(
                Math.min(run.manifest().settings().top(), MOST_WORDS),
                run.words().size());
        CoverageCurve curve = CoverageCurve.of(run.words());
        OtherSpellings otherSpellings = new OtherSpellings();
        UnlistedWords unlisted =
                new UnlistedWords(run.words().subList(listed, run.words().size()), otherSpellings, folder);
        Map<String, Object> page = Map.of(
                "manifest",
                run.manifest(),
                "corpus",
                CorpusFacts.of(run),
                "credits",
                RunFolder.credits(folder),
                "coverage",
                curve,
                "listed",
                Figures.counted(listed, "word"),
                "data",
                PageData.json(run, run.words().subList(0, listed), curve, unlisted, otherSpellings),
                "unlisted",
                unlisted.text(),
                "script",
                PageResources.inline(SCRIPTS),
                "style",
                PageResources.inline(STYLES));
        String template = PageResources.text("report/report.html");
        WholeFile.writeText(
                folder.resolve(RunFiles.REPORT),
                text -> Mustache.compiler()
                        .emptyStringIsFalse(true)
                        .withFormatter(value -> value instanceof Long number ? Figures.whole(number) : value.toString())
                        .compile(template)
                        .execute(page, text));
    }
}
