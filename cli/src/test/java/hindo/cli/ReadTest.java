package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.study.UserFolders;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        Files.writeString(folder.resolve("edict"), "庭 [にわ] /(n) garden/(P)/\n地震 [じしん] /(n) earthquake/(P)/\n");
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

    @Test
    void theDeckTeachesNoWordByAnIdiomOrASexualSentence(@TempDir Path own) throws Exception {
        Path text = Files.writeString(own.resolve("text.txt"), "二人は肉体関係を持った。兄は仕事で手を抜いた。");
        Path edict = Files.writeString(own.resolve("edict"), """
                手を抜く [てをぬく] /(exp) to cut corners/
                肉体関係 [にくたいかんけい] /(n) sexual relations/
                関係 [かんけい] /(n) relation/
                手 [て] /(n) hand/
                抜く [ぬく] /(v5k) to pull out/
                仕事 [しごと] /(n) work/
                """);
        Path deck = own.resolve("deck.apkg");
        Hindo.run(
                "read",
                text,
                List.of("--list", folder.resolve("list"), "--glossary", edict),
                List.of("--out", own.resolve("page.html"), "--deck", deck));

        Map<String, String> examples = new HashMap<>();
        try (FileSystem zip = FileSystems.newFileSystem(deck);
                Connection database = DriverManager.getConnection(
                        "jdbc:sqlite:" + Files.copy(zip.getPath("collection.anki2"), own.resolve("collection")));
                ResultSet notes = database.createStatement().executeQuery("SELECT flds FROM notes")) {
            while (notes.next()) {
                String[] fields = notes.getString(1).replaceAll("\\[.*?]| ", "").split("\u001f", -1);
                examples.put(fields[0], fields[3]);
            }
        }
        assertThat(examples)
                .containsEntry("関係", "")
                .containsEntry("持つ", "")
                .containsEntry("手", "")
                .containsEntry("抜く", "")
                .containsEntry("仕事", "兄は<b>仕事</b>で手を抜いた。");
    }

    @Test
    void aKillLosesNoMarkAndOtherCommandsKnowIt(@TempDir Path own) throws Exception {
        Path browser = Files.writeString(
                own.resolve("browser"), "#!/bin/sh\necho \"$1\" > \"$0.new\" && mv \"$0.new\" \"$0.url\"\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();
        ProcessBuilder command = Hindo.process(
                own.resolve("log"),
                List.of(),
                "read",
                folder.resolve("text.txt"),
                "--list",
                folder.resolve("list"),
                "--glossary",
                folder.resolve("edict"));
        command.environment().put("BROWSER", browser.toString());
        Process server = command.start();
        try {
            String address = server.inputReader().readLine();
            assertThat(address).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
            while (server.isAlive() && !Files.exists(own.resolve("browser.url"))) {
                Thread.sleep(20);
            }
            HttpClient http = HttpClient.newBuilder()
                    .followRedirects(HttpClient.Redirect.NORMAL)
                    .build();
            URI opened = URI.create(Files.readString(own.resolve("browser.url")).strip());
            assertThat(http.send(HttpRequest.newBuilder(opened).build(), BodyHandlers.discarding())
                            .uri())
                    .hasToString(address);
            http.send(
                    HttpRequest.newBuilder(URI.create(address + "mark"))
                            .POST(BodyPublishers.ofString(
                                    "{\"kind\": \"known\", \"key\": \"地震\\tじしん\", \"value\": true}"))
                            .build(),
                    BodyHandlers.discarding());
        } finally {
            server.destroyForcibly().waitFor();
        }

        assertThat(read("--known", "reader").err()).contains("you have 100%");
        assertThat(Hindo.run("coverage", folder.resolve("list"), folder.resolve("text.txt"), "--known", "reader")
                        .err())
                .contains("Known words: 1 read");
        Files.delete(UserFolders.ofThisUser().data().resolve("reading.sqlite"));
    }

    @Test
    void theServersOptionsAreRefusedWithOut() {
        assertThat(read("--phone").err()).contains("drop --out");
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
