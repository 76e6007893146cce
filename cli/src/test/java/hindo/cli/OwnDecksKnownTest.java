package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --known} on the decks that Hindo itself writes, once their cards have been studied. */
class OwnDecksKnownTest {
    private static final String TEXT = "猫が鳴く。テレビ局の方は三番目のTシャツの取り扱いを目で見た。ある日、ボディーのある車が三ヶ月で来た。";

    @TempDir
    static Path folder;

    static Path run;
    static Path text;

    @BeforeAll
    static void count() throws IOException {
        run = folder.resolve("run");
        text = Files.writeString(folder.resolve("text.txt"), TEXT);
        Hindo.run("count", text, "--out", run);
    }

    private static Path studied(Path deck) throws IOException, SQLException {
        Path collection = Path.of(deck + ".anki2");
        try (FileSystem zip = FileSystems.newFileSystem(deck)) {
            Files.copy(zip.getPath("collection.anki2"), collection);
        }
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + collection);
                Statement sql = database.createStatement()) {
            sql.execute("UPDATE cards SET type = 2");
        }
        return collection;
    }

    @Test
    void aNewDeckMakesEveryOneOfItsWordsKnown() throws IOException, SQLException {
        Path deck = folder.resolve("new.apkg");
        Path glossary = Files.writeString(folder.resolve("edict"), "猫 [ねこ] /(n) cat/\n");
        Hindo.run("export", "anki", run, "--out", deck, "--glossary", glossary);

        assertThat(Hindo.run("coverage", run, text, "--known", deck).out()).containsPattern("alone +0.0%");
        assertThat(Hindo.run("coverage", run, text, "--known", studied(deck)).out())
                .containsPattern("alone +100.0%");
    }

    @Test
    void aReleasedDeckMakesItsWordsKnown() throws IOException, SQLException {
        Path deck = folder.resolve("released.apkg");
        try (InputStream released = Objects.requireNonNull(getClass().getResourceAsStream("released.apkg"))) {
            Files.copy(released, deck);
        }

        Hindo coverage = Hindo.run("coverage", run, text, "--known", studied(deck));

        assertThat(coverage.err()).contains("2 read, which are 2 rows");
        assertThat(coverage.out()).contains("テレビ局").doesNotContain("猫", "鳴く");
    }
}
