package hindo.study.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.study.Ruby;
import hindo.study.examples.Example;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Meaning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingRecordTest {
    private static final Identity CAT = new Identity("猫", "ねこ", WordClass.WORD);

    /** A record as format 1 has it. This text never changes, so that every later format must open it. */
    private static final String FORMAT_ONE = """
            CREATE TABLE known (lemma TEXT NOT NULL, reading TEXT NOT NULL, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, PRIMARY KEY (lemma, reading));
            CREATE TABLE picked (
              number INTEGER PRIMARY KEY AUTOINCREMENT, lemma TEXT NOT NULL, reading TEXT NOT NULL, class TEXT NOT NULL, pos TEXT NOT NULL,
              word TEXT NOT NULL, senses TEXT NOT NULL, other_senses TEXT NOT NULL, phrase TEXT NOT NULL, sentence TEXT NOT NULL,
              begins INTEGER NOT NULL, ends INTEGER NOT NULL, furigana TEXT NOT NULL, url TEXT NOT NULL, headline TEXT NOT NULL, file TEXT NOT NULL,
              is_wanted INTEGER NOT NULL DEFAULT 1, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, UNIQUE (lemma, reading));
            CREATE TABLE articles (id TEXT PRIMARY KEY, is_read INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0, at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP);
            CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
            INSERT INTO known (lemma, reading) VALUES ('猫', 'ねこ');
            INSERT INTO picked VALUES (7, '猫', 'ねこ', 'word', 'noun', 'ネコ', 'cat', 'geisha' || char(10) || 'barrow', '', '庭にネコがいる。', 2, 4, '0 1 にわ',
              'https://a.example/', '庭', 'news', 1, '2027-01-01 00:00:00');
            INSERT INTO articles (id, is_read, place) VALUES ('a', 1, 0), ('b', 0, 70);
            INSERT INTO settings VALUES ('furigana', 'all');
            PRAGMA user_version = 1;
            """;

    @TempDir
    Path folder;

    @Test
    void formatOneOpensWhole() throws SQLException {
        write(FORMAT_ONE);

        try (ReadingRecord record = ReadingRecord.open(folder)) {
            assertThat(record.known()).containsExactly(CAT);
            assertThat(record.picked())
                    .isEqualTo(Map.of(
                            7,
                            new Pick(
                                    new WordForm("猫", "ねこ", WordClass.WORD, PartOfSpeech.NOUN, "ネコ"),
                                    new Meaning(PartOfSpeech.NOUN, List.of("cat"), List.of("geisha", "barrow"), ""),
                                    new Example(
                                            "庭にネコがいる。",
                                            2,
                                            4,
                                            List.of(new Ruby(0, 1, "にわ")),
                                            new Origin("https://a.example/", "庭", "news")))));
            assertThat(record.readArticles()).containsExactly("a");
            assertThat(record.places()).isEqualTo(Map.of("b", 70));
            assertThat(record.setting("furigana")).contains("all");
        }
    }

    @Test
    void twoReadersShareAFileThatOnlyItsOwnerCanRead() throws IOException {
        try (ReadingRecord one = ReadingRecord.open(folder);
                ReadingRecord other = ReadingRecord.open(folder)) {
            one.setKnown(CAT, true);
            assertThat(other.known()).containsExactly(CAT);
            other.setKnown(CAT, false);
            assertThat(one.known()).isEmpty();
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-------");
    }

    @Test
    void aLaterFormatOrAnotherFileIsRefusedAndLeftAlone() throws IOException, SQLException {
        write("PRAGMA user_version = 2");
        assertThatThrownBy(() -> ReadingRecord.open(folder)).hasMessageContaining("Upgrade Hindo");

        Files.writeString(file(), "my own notes");
        assertThatThrownBy(() -> ReadingRecord.open(folder)).hasMessageContaining("no record of reading");
        assertThat(file()).hasContent("my own notes");
    }

    private Path file() {
        return folder.resolve("reading.sqlite");
    }

    private void write(String sql) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file())) {
            database.createStatement().executeUpdate(sql);
        }
    }
}
