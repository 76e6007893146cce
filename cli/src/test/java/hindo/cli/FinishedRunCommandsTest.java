package hindo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code hindo compare} and {@code hindo export yomitan}, on runs that were really counted. */
class FinishedRunCommandsTest {
    @TempDir
    static Path runs;

    private static Path sport;
    private static Path politics;

    @TempDir
    Path scratch;

    /** Each run has 48 tokens, in sentences of two. */
    @BeforeAll
    static void count() throws IOException {
        sport = count("sport", "選手だ。".repeat(12) + "子どもだ。".repeat(10) + "テレビ局だ。" + "猫だ。");
        politics = count("politics", "政府だ。".repeat(21) + "子供だ。".repeat(2) + "猫だ。");
    }

    @Test
    void everyRunHasAReport() {
        assertThat(sport.resolve("report.html")).content().contains("<h1>The top 4 words</h1>");
    }

    @Test
    void comparePrintsATableThatAlignsWideCharacters() {
        Hindo compared = Hindo.run("compare", sport, politics);

        assertThat(compared.out().replace(runs + "/", "")).startsWith("""
                More frequent in sport (48 tokens) than in politics (48 tokens)

                Word           Reading   Here  Articles      per M  There     per M  Likelihood  Log ratio
                選手           せんしゅ    12         1  250,000.0      0       0.0       16.64       4.58
                子ども (子供)  こども      10         1  208,333.3      2  41,666.7        5.82       2.32

                More frequent in politics (48 tokens) than in sport (48 tokens)

                Word  Reading  Here  Articles      per M  There  per M  Likelihood  Log ratio
                政府  せいふ     21         1  437,500.0      0    0.0       29.11       5.39
                """);
        assertThat(compared.exit()).isZero();
    }

    @Test
    void compareGivesTsvSeenFromTheFirstRun() {
        String tsv = Hindo.run("compare", sport, politics, "--tsv").out();

        assertThat(tsv.replace(runs + "/", "").replace('\t', '|')).isEqualTo("""
                run|word|reading|pos|log_likelihood|log_ratio|word_1|rank_1|count_1|per_million_1|word_2|rank_2|count_2|per_million_2|articles_1|articles_2
                sport|選手|せんしゅ|noun|16.64|4.58|選手|1|12|250000.00|||0|0.00|1|0
                sport|子ども|こども|noun|5.82|2.32|子ども|2|10|208333.33|子供|2|2|41666.67|1|1
                politics|政府|せいふ|noun|29.11|-5.39|||0|0.00|政府|1|21|437500.00|0|1
                """);
    }

    @Test
    void aKeywordStandsInMoreThanOneArticleUnlessOneIsAllowed() throws IOException {
        Path rows = Files.writeString(
                scratch.resolve("rows.jsonl"), """
                {"text": "%s"}
                {"text": "%s"}
                """.formatted("選手だ。".repeat(12) + "試合だ。".repeat(6), "試合をした。".repeat(6)));
        Path two = scratch.resolve("two");
        Hindo.run("count", rows, "--out", two);

        assertThat(Hindo.run("compare", two, politics).out()).contains("試合").doesNotContain("選手");
        assertThat(Hindo.run("compare", two, politics, "--min-articles", 1).out())
                .contains("試合", "選手");
    }

    @Test
    void compareSaysHowManyItLeftOut() {
        assertThat(Hindo.run("compare", sport, politics, "--top", 1, "--min-likelihood", 0)
                        .out())
                .contains("and 2 more")
                .doesNotContain("子ども");
    }

    @Test
    void nothingSetsARunApartFromItself() {
        assertThat(Hindo.run("compare", sport, sport).out()).contains("No word, at a log-likelihood of 3.84 or more.");
    }

    @Test
    void compareRefusesRunsOfDifferentSplitModesUnlessToldTo() throws IOException {
        Path other = edited("\"split\" : \"B\"", "\"split\" : \"C\"");

        Hindo refused = Hindo.run("compare", other, politics);
        Hindo allowed = Hindo.run("compare", other, politics, "--allow-mismatch");

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("split mode C against B", "--allow-mismatch");
        assertThat(refused.out()).isEmpty();
        assertThat(allowed.err()).startsWith("Warning").contains("split mode C against B");
        assertThat(allowed.out()).contains("選手");
    }

    @Test
    void yomitanGetsTheRanksOfTheList() throws IOException {
        Path zip = scratch.resolve("sport.zip");

        assertThat(Hindo.run("export", "yomitan", sport, "--out", zip, "--top", 3)
                        .exit())
                .isZero();

        try (ZipFile files = new ZipFile(zip.toFile())) {
            assertThat(files.getInputStream(files.getEntry("index.json")))
                    .asString(UTF_8)
                    .contains("\"Hindo sport\"");
            assertThat(files.getInputStream(files.getEntry("term_meta_bank_1.json")))
                    .asString(UTF_8)
                    .isEqualTo("""
                    [["選手","freq",{"reading":"せんしゅ","frequency":1}],\
                    ["だ","freq",{"reading":"だ","frequency":1}],\
                    ["子ども","freq",{"reading":"こども","frequency":2}],\
                    ["子供","freq",{"reading":"こども","frequency":2}],\
                    ["テレビ局","freq",{"reading":"テレビきょく","frequency":3}]]""");
        }
    }

    @Test
    void yomitanNeedsNoCorpus() throws IOException {
        Path bare = edited("", "");

        Hindo.run("export", "yomitan", bare, "--out", scratch.resolve("old.zip"), "--title", "Sport");
        Hindo.run("export", "yomitan", sport, "--out", scratch.resolve("new.zip"), "--title", "Sport");

        assertThat(scratch.resolve("old.zip")).hasSameBinaryContentAs(scratch.resolve("new.zip"));
    }

    @Test
    void aPartialRunIsWarnedOf() throws IOException {
        Path partial = edited("\"partial\" : false", "\"partial\" : true");

        Hindo compared = Hindo.run("compare", politics, partial);

        assertThat(compared.err()).contains(partial + " is PARTIAL");
        assertThat(compared.out()).contains("(48 tokens, PARTIAL)");
        assertThat(Hindo.run("export", "yomitan", partial, "--out", scratch.resolve("a.zip"))
                        .err())
                .contains("PARTIAL");
    }

    @ParameterizedTest
    @CsvSource({
        "'\"format_version\" : 3', '\"format_version\" : 99', newer than this Hindo's",
        "hindo_version, other_version, is not a run folder",
        "'{', '', is not"
    })
    void aManifestThatIsNotOursIsRefused(String text, String replacement, String message) throws IOException {
        assertBothRefuse(edited(text, replacement), message);
    }

    @Test
    void anUnfinishedRunIsRefused() throws IOException {
        assertBothRefuse(Files.createDirectories(scratch.resolve("run/.hindo")).getParent(), "holds an unfinished run");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "top.csv",
                "manifest.json",
                "report.html",
                "../sport.corpus/counts.parquet",
                "../sport.corpus/../sport/words.tsv",
                "../politics/words.tsv"
            })
    void anExportNeverReplacesAFileOfARun(String name) throws IOException {
        Path link = Files.createSymbolicLink(runs.resolve(name.replace('/', '-') + ".zip"), sport.resolve(name));
        byte[] before = Files.readAllBytes(link);

        for (Path target : List.of(sport.resolve(name), link)) {
            Hindo refused = Hindo.run("export", "yomitan", sport, "--out", target);
            assertThat(refused.exit()).isEqualTo(2);
            assertThat(refused.err()).contains("belongs to a run");
        }
        assertThat(sport.resolve(name)).hasBinaryContent(before);
    }

    @Test
    void anExportMayLieInItsRunAndIsTheSameEachTime() throws IOException {
        Path zip = sport.resolve("yomitan.zip");
        Hindo.run("export", "yomitan", sport, "--out", zip);
        byte[] first = Files.readAllBytes(zip);

        assertThat(Hindo.run("export", "yomitan", sport, "--out", zip).exit()).isZero();
        assertThat(zip).hasBinaryContent(first);
    }

    @ParameterizedTest
    @CsvSource({"absent/a.zip, no such file or folder", "., it is a folder"})
    void aTargetThatCannotBeWrittenIsNamed(String name, String cause) {
        Hindo refused = Hindo.run("export", "yomitan", sport, "--out", scratch.resolve(name));

        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("Cannot write " + scratch.resolve(name), cause);
        assertThat(scratch).isEmptyDirectory();
    }

    private void assertBothRefuse(Path run, String message) {
        Stream.of(
                        Hindo.run("compare", sport, run),
                        Hindo.run("export", "yomitan", run, "--out", scratch.resolve("a.zip")))
                .forEach(refused -> {
                    assertThat(refused.exit()).isEqualTo(2);
                    assertThat(refused.err()).contains(run.toString(), message).hasLineCount(1);
                });
        assertThat(scratch.toFile().list()).containsExactly("run");
    }

    /** A copy of the sport run with a change to its manifest. */
    private Path edited(String text, String replacement) throws IOException {
        Path copy = scratch.resolve("run");
        FileUtils.copyDirectory(sport.toFile(), copy.toFile());
        Path manifest = copy.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace(text, replacement));
        return copy;
    }

    private static Path count(String name, String text) throws IOException {
        Path run = runs.resolve(name);
        Hindo counted = Hindo.run("count", Files.writeString(runs.resolve(name + ".txt"), text), "--out", run);
        assertThat(counted.exit()).as(counted.err()).isZero();
        return run;
    }
}
