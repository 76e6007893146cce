package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The folder {@code format-2} is what commit 7668620 wrote for {@code format-2.jsonl}. Its sentences have no order. */
class FormatTwoCorpusTest {
    @TempDir
    Path folder;

    private Path released;
    private Path run;

    @BeforeEach
    void copyRun() throws IOException, URISyntaxException {
        released = Path.of(FormatTwoCorpusTest.class.getResource("/format-2").toURI());
        run = folder.resolve("run");
        FileUtils.copyDirectory(released.toFile(), run.toFile());
    }

    @Test
    void itsSitesComeApartAndMergeIntoItsOwnLists() throws IOException {
        Path morning = count("morning", run, "--site", "asa.example");
        Path evening = count("evening", run, "--site", "yoru.example");
        Path both = count("both", morning, evening);

        assertThat(RunFolder.manifest(morning).articles().counted()).isEqualTo(3);
        assertThat(RunFolder.manifest(both).versions())
                .isEqualTo(RunFolder.manifest(run).versions());
        for (String list : List.of(RunFiles.WORDS, RunFiles.OTHER_WORDS)) {
            assertThat(counts(both.resolve(list))).isEqualTo(counts(released.resolve(list)));
        }
        assertThat(RunFolder.manifest(both).repeats())
                .isEqualTo(RunFolder.manifest(run).repeats());
    }

    /** The words with their counts and spellings. The other columns depend on which article a repeat counts in. */
    private static List<List<String>> counts(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .map(row -> List.of(row.split("\t", -1)))
                .map(row -> List.of(String.join(" ", row.subList(0, 7)), row.get(11)))
                .toList();
    }

    @Test
    void givesAWordsRatesButNoLinesAndSoDoesARunMadeFromIt() {
        for (Path old : List.of(run, count("again", run))) {
            Hindo word = Hindo.run("word", old, "猫", "--tsv");

            assertThat(word.out().lines())
                    .anyMatch(row -> row.startsWith("site\tyoru.example\t\t\t2\t"))
                    .noneMatch(row -> row.startsWith("line"));
            assertThat(word.err()).contains("without their text");
        }
    }

    @Test
    void comparesWithANewCountOfItsTextAndFindsNoKeyword() {
        Path now = count("now", released.resolveSibling("format-2.jsonl"));

        Hindo compare = Hindo.run(
                "compare", run, now, "--tsv", "--min-likelihood", 0.01, "--min-articles", 1, "--allow-mismatch");

        assertThat(compare.exit()).as(compare.err()).isZero();
        assertThat(compare.out().lines()).singleElement().asString().startsWith("run\t");
    }

    @Test
    void isNotMixedWithTextThatAnotherWordRuleWouldCut() {
        Hindo count = Hindo.run("count", run, released.resolveSibling("format-2.jsonl"), "--out", folder.resolve("x"));

        assertThat(count.exit()).isEqualTo(2);
        assertThat(count.err()).contains("word rule 2,", "Count its inputs again");
    }

    private Path count(String name, Object... arguments) {
        Hindo count = Hindo.run("count", List.of(arguments), "--out", folder.resolve(name));
        assertThat(count.exit()).as(count.err()).isZero();
        return folder.resolve(name);
    }
}
