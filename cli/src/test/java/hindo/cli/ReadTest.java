package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The list begins with 猫, and the text has four study words: 猫, 庭, 歩く and 地震. */
class ReadTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void countList() throws IOException {
        Path corpus = Files.writeString(folder.resolve("corpus.txt"), "猫が庭を歩いた。猫が鳴いた。");
        Hindo.run("count", corpus, "--out", folder.resolve("list"));
        Files.writeString(folder.resolve("text.txt"), "地震で猫が庭を歩いた。");
        Files.writeString(folder.resolve("known.txt"), "地震\n");
        Files.writeString(folder.resolve("edict"), "庭 [にわ] /(n) garden/(P)/\n");
    }

    @Test
    void writesAPageAndADeckForTheUsualLevel() {
        Hindo read = read("--deck", folder.resolve("today.apkg"));

        assertThat(read.exit()).as(read.err()).isZero();
        assertThat(read.err()).contains("you have 75%", "Unknown words  1", "the list has only 4 words");
        assertThat(folder.resolve("today.html")).content().contains("the first 2,000 words of list", "garden");
        assertThat(folder.resolve("today.apkg")).isNotEmptyFile();
    }

    @Test
    void knownWordsReplaceTheUsualLevelAndAddToAGivenOne() {
        assertThat(read("--known", folder.resolve("known.txt")).err()).contains("you have 25%");
        assertThat(read("--known", folder.resolve("known.txt"), "--level", 1).err())
                .contains("you have 50%");
    }

    @Test
    void theDeckCannotBeThePage() {
        Hindo read = read("--deck", folder.resolve("today.html"));

        assertThat(read.exit()).isEqualTo(2);
        assertThat(read.err()).contains("--out and --deck name the same file");
    }

    private static Hindo read(Object... options) {
        return Hindo.run(
                "read",
                folder.resolve("text.txt"),
                List.of("--list", folder.resolve("list"), "--glossary", folder.resolve("edict")),
                List.of("--out", folder.resolve("today.html")),
                List.of(options));
    }
}
