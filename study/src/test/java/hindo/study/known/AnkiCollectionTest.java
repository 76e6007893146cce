package hindo.study.known;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import hindo.core.UnusableInputException;
import hindo.core.testing.SharedData;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnkiCollectionTest {
    private final WordIndex list = Lists.of(
            "学校 がっこう", "猫 ねこ", "食べる たべる verb", "橋 はし", "米 べい", "党 とう", "する する verb", "俺 おれ", "何 なに", "十中八九 じっちゅうはっく");
    private final List<String> messages = new ArrayList<>();

    @TempDir
    Path folder;

    private List<String> known(Path file) {
        KnownWords known = KnownWords.read(List.of(file), list, messages::add);
        return list.rows().stream().filter(known::has).map(WordRow::word).toList();
    }

    private Path file() {
        return folder.resolve("my #1 collection.anki2");
    }

    private MadeUpCollection basic(int schema) throws SQLException {
        return new MadeUpCollection(file(), schema, "Basic", "Front", "Back");
    }

    private byte[] collectionOf(int schema, String word) throws IOException, SQLException {
        Files.deleteIfExists(file());
        basic(schema).studied(word, "").close();
        return Files.readAllBytes(file());
    }

    private Path zip(String name, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return folder.resolve(name);
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 18})
    void countsOnlyNotesWithAStudiedCard(int schema) throws SQLException {
        basic(schema)
                .note(1, 0, "学校", "school")
                .note(1, 1, "猫", "cat")
                .note(1, 2, "食[た]べる", "to eat")
                .note(1, 3, "bridge", "橋")
                .close();

        assertThat(known(file())).containsExactly("猫", "食べる", "橋");
        assertThat(messages.get(0)).endsWith("3 of 4 notes have been studied.");
    }

    @ParameterizedTest
    @ValueSource(ints = {11, 18})
    void takesTheFieldThatIsNamedForTheWord(int schema) throws SQLException {
        new MadeUpCollection(file(), schema, "Sentences", "SentKanji", "Notes", "VocabKanji")
                .studied("猫、橋を渡る", "学校", "橋")
                .close();

        assertThat(known(file())).containsExactly("橋");
    }

    @Test
    void tellsAKanjiDeckFromAWordDeckOfTheSameNoteType() throws SQLException {
        basic(18)
                .note(1, 2, "米", "rice")
                .note(1, 0, "党", "party")
                .note(1, 0, "署", "signature")
                .note(2, 2, "猫", "cat")
                .note(2, 2, "学校", "school")
                .close();

        assertThat(known(file())).containsExactly("学校", "猫");
        assertThat(messages.get(1)).contains("1 of its notes teach kanji");
    }

    @Test
    void readsALockedCollectionWithItsLogAndChangesNothing() throws IOException, SQLException {
        try (MadeUpCollection open = basic(18).studied("学校", "").lock()) {
            open.studied("食べる", "");
            Map<Path, String> before = files();

            assertThat(known(file())).containsExactly("学校", "食べる");
            assertThat(before).containsKey(Path.of(file() + "-wal"));
            assertThat(files()).isEqualTo(before);
        }
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new HashMap<>();
        try (Stream<Path> all = Files.list(folder)) {
            for (Path file : all.toList()) {
                files.put(file, Files.getLastModifiedTime(file) + " " + Arrays.hashCode(Files.readAllBytes(file)));
            }
        }
        return files;
    }

    @Test
    void readsTheNewestCollectionOfAPackage() throws IOException, SQLException {
        Map<String, byte[]> entries = new HashMap<>(Map.of("collection.anki2", collectionOf(11, "学校")));
        assertThat(known(zip("oldest.apkg", entries))).containsExactly("学校");

        entries.put("collection.anki21", collectionOf(11, "猫"));
        assertThat(known(zip("old.colpkg", entries))).containsExactly("猫");

        entries.put("collection.anki21b", Zstd.compress(collectionOf(18, "橋")));
        assertThat(known(zip("new.colpkg", entries))).containsExactly("橋");
    }

    @Test
    void refusesWhatIsCutShort() throws IOException, SQLException {
        byte[] collection = collectionOf(18, "猫");
        byte[] packed = Zstd.compress(collection);
        byte[] whole = Files.readAllBytes(zip("whole.apkg", Map.of("collection.anki2", collection)));
        List<Path> damaged = List.of(
                Files.write(folder.resolve("cut.anki2"), Arrays.copyOf(collection, collection.length / 2)),
                Files.write(folder.resolve("cut.apkg"), Arrays.copyOf(whole, whole.length - 30)),
                zip("cut.colpkg", Map.of("collection.anki21b", Arrays.copyOf(packed, packed.length - 9))));

        assertThat(damaged)
                .allSatisfy(file -> assertThatThrownBy(() -> known(file))
                        .isInstanceOf(UnusableInputException.class)
                        .hasMessageContaining(file.toString()));
    }

    @Test
    void refusesAnotherZipOrDatabase() throws IOException, SQLException {
        Path spreadsheet = zip("words.xlsx", Map.of("xl/workbook.xml", new byte[1]));
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + file());
                Statement sql = other.createStatement()) {
            sql.execute("CREATE TABLE words AS SELECT '猫' AS word");
        }

        assertThatThrownBy(() -> known(spreadsheet)).hasMessageContaining("words.xlsx is no list of known words");
        assertThatThrownBy(() -> known(file())).hasMessageContaining("is no Anki collection");
    }

    @Test
    void readsACollectionThatAnkiWrote() {
        assertThat(known(SharedData.path("study/collection.anki2"))).containsExactly("俺", "何");
    }

    @Test
    void saysWhyASharedDeckMakesNothingKnown() {
        assertThat(known(SharedData.path("study/lapis.apkg"))).isEmpty();
        assertThat(messages.get(0)).contains("0 of 1 notes have been studied", "with scheduling information");
    }
}
