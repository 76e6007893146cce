package hindo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder {@code format-1} is what commit cae0e3b wrote for {@code format-1.txt}, less its report. */
class FormatOneTest {
    @TempDir
    Path folder;

    private Path run;
    private Path text;

    @BeforeEach
    void copyRun() throws IOException, URISyntaxException {
        Path released = Path.of(FormatOneTest.class.getResource("/format-1").toURI());
        run = folder.resolve("run");
        FileUtils.copyDirectory(released.toFile(), run.toFile());
        text = Files.copy(released.resolveSibling("format-1.txt"), folder.resolve("format-1.txt"));
    }

    @Test
    void exportsADeckWithExamples() throws IOException {
        Path edict = Files.writeString(folder.resolve("edict"), "猫 [ねこ] /(n) cat/(P)/\n");

        Hindo export = Hindo.run(
                "export", "anki", run, "--examples", text, "--glossary", edict, "--out", folder.resolve("deck.apkg"));

        assertThat(export.exit()).as(export.err()).isZero();
        try (FileSystem deck = FileSystems.newFileSystem(folder.resolve("deck.apkg"))) {
            assertThat(new String(Files.readAllBytes(deck.getPath("collection.anki2")), UTF_8))
                    .contains("猫[ねこ]", "<li>cat</li>", "format-1.txt");
        }
    }

    @Test
    void exportsToYomitan() throws IOException {
        assertThat(Hindo.run("export", "yomitan", run, "--out", folder.resolve("ranks.zip"))
                        .exit())
                .isZero();

        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("ranks.zip"))) {
            assertThat(Files.readString(zip.getPath("term_meta_bank_1.json"))).contains("\"猫\"", "\"ボディ\"");
        }
    }

    @Test
    void coversItsOwnTextThoughTheWordRuleHasChanged() {
        assertThat(Hindo.run("coverage", run, text).out()).containsPattern("first 1,000 +100.0%");
    }

    @Test
    void comparesWithItsOwnKindAndOnRequestWithANewRun() {
        Path now = folder.resolve("now");
        Hindo.run("count", text, "--out", now);

        assertThat(Hindo.run("compare", run, run).exit()).isZero();
        assertThat(Hindo.run("compare", run, now).err()).contains("word rule version 1 against 3", "--allow-mismatch");
        assertThat(Hindo.run("compare", run, now, "--allow-mismatch").exit()).isZero();
    }

    @Test
    void staysFinishedWhenItsListIsWrittenAgain() {
        int top = RunFolder.manifest(run).settings().top();

        assertThat(Hindo.run("count", run, "--top", top, "--out", run).exit()).isZero();
        assertThat(run.resolve(".hindo")).doesNotExist();
        assertThat(RunFolder.manifest(run).formatVersion()).isEqualTo(1);
    }

    @Test
    void isNotMergedButSaysHowToGoOn() {
        assertThat(Hindo.run("count", run, "--out", folder.resolve("merged")).err())
                .contains("format 1", "Count its inputs again");
    }
}
