package hindo.study.anki;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hindo.run.folder.WholeFile;
import hindo.study.Sqlite;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jsoup.parser.Parser;
import org.sqlite.SQLiteConnection;

/** Writes an {@code .apkg}: a zip of a SQLite collection in schema 11, which every Anki from 2.1 on imports. */
public final class AnkiPackage {
    /** Anki reads an id as the millisecond of creation, and mends those in the future. These lie in 2020 to 2023. */
    private static final long FIRST_ID = 1_600_000_000_000L;

    private static final long ID_RANGE = 100_000_000_000L;

    /** These two ids never change, which is what lets a second import update the first. */
    private static final long NOTE_TYPE_ID = 1_704_067_200_001L;

    private static final long DECK_ID = 1_704_067_200_002L;

    private static final String COLLECTION = "collection.anki2";
    private static final int MOST_COLLECTION_BYTES = 128 << 20;

    /** Every version of Hindo has these words in its deck's description, and knows its own packages by them. */
    private static final String MARK = "made with Hindo";

    private AnkiPackage() {}

    /** Whether Hindo wrote this package. A Hindo deck that was exported again from Anki is the learner's own file. */
    public static boolean isExport(ZipFile zip) throws IOException {
        if (!zip.stream().map(ZipEntry::getName).toList().equals(List.of(COLLECTION, "media"))) {
            return false;
        }
        try (InputStream collection = zip.getInputStream(zip.getEntry(COLLECTION));
                Connection database = Sqlite.open(":memory:");
                Statement query = database.createStatement()) {
            database.unwrap(SQLiteConnection.class).deserialize("main", collection.readNBytes(MOST_COLLECTION_BYTES));
            try (ResultSet found = query.executeQuery("SELECT 1 FROM col WHERE mod = scm AND instr(decks, '" + MARK
                    + "') AND NOT EXISTS (SELECT 1 FROM cards WHERE type <> 0)")) {
                return found.next();
            }
        } catch (SQLException notACollection) {
            return false;
        }
    }

    /** An import updates the notes that Anki has from before {@code now}, and keeps their scheduling. */
    public static void write(Deck deck, Path file, Instant now) throws IOException {
        byte[] bytes = bytes(deck, now);
        WholeFile.write(file, draft -> Files.write(draft, bytes));
    }

    public static byte[] bytes(Deck deck, Instant now) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(COLLECTION));
            zip.write(collection(deck, now));
            zip.putNextEntry(new ZipEntry("media"));
            zip.write("{}".getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static byte[] collection(Deck deck, Instant now) throws IOException {
        try (Connection database = Sqlite.open(":memory:");
                Statement schema = database.createStatement()) {
            schema.executeUpdate(resource("schema.sql"));
            insertSettings(database, deck, now);
            insertNotes(database, deck, now.getEpochSecond());
            return database.unwrap(SQLiteConnection.class).serialize("main");
        } catch (SQLException failure) {
            throw new IOException("Cannot make the Anki collection: " + failure.getMessage(), failure);
        }
    }

    private static void insertSettings(Connection database, Deck deck, Instant now) throws IOException, SQLException {
        JsonNode settings = settings(
                deck.name(),
                "Japanese words in study order, " + MARK + ". "
                        + deck.glossary().credit());
        try (PreparedStatement row =
                database.prepareStatement("INSERT INTO col VALUES (1, ?, ?, ?, 11, 0, 0, 0, ?, ?, ?, ?, '{}')")) {
            insert(
                    row,
                    now.getEpochSecond(),
                    now.toEpochMilli(),
                    now.toEpochMilli(),
                    settings.path("conf").toString(),
                    settings.path("models").toString(),
                    settings.path("decks").toString(),
                    settings.path("dconf").toString());
        }
    }

    private static void insertNotes(Connection database, Deck deck, long modified) throws SQLException {
        try (PreparedStatement notes =
                        database.prepareStatement("INSERT INTO notes VALUES (?, ?, ?, ?, -1, ?, ?, ?, ?, 0, '')");
                PreparedStatement cards = database.prepareStatement(
                        "INSERT INTO cards VALUES (?, ?, ?, 0, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')")) {
            Set<Long> ids = new HashSet<>();
            for (Note note : deck.notes()) {
                String guid =
                        deck.name().guid(note.identity().word(), note.identity().reading());
                long id = id(guid);
                while (!ids.add(id)) {
                    id++;
                }
                String key = Parser.unescapeEntities(note.word(), false);
                String fields = String.join("\u001f", note.fields());
                String tags = " " + String.join(" ", note.tags()) + " ";
                insert(notes, id, guid, NOTE_TYPE_ID, modified, tags, fields, key, checksum(key));
                insert(cards, id, id, deckId(deck.name()), modified, ids.size()); // Anki shows new cards in this order.
            }
        }
    }

    private static long deckId(DeckName name) {
        return name.isDefault() ? DECK_ID : id(name.guid("", ""));
    }

    private static long id(String guid) {
        return FIRST_ID + Long.parseLong(guid.substring(0, 15), 16) % ID_RANGE;
    }

    private static void insert(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        statement.executeUpdate();
    }

    /** What Anki finds duplicates by: the first 32 bits of the first field's SHA-1. */
    private static long checksum(String firstField) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-1").digest(firstField.getBytes(UTF_8));
            return Integer.toUnsignedLong(ByteBuffer.wrap(hash).getInt());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /**
     * The collection's JSON columns, by name. Anki takes a changed card design only if the note type's {@code mod} in
     * {@code collection.json} is raised, and then overwrites the learner's own changes to it.
     */
    private static JsonNode settings(DeckName name, String description) throws IOException {
        JsonNode settings = new ObjectMapper().readTree(resource("collection.json"));
        ObjectNode noteType = (ObjectNode) settings.at("/models/" + NOTE_TYPE_ID);
        noteType.put("css", resource("card.css"));
        ((ObjectNode) noteType.at("/tmpls/0"))
                .put("qfmt", resource("front.html"))
                .put("afmt", resource("back.html"));
        ArrayNode fields = noteType.putArray("flds");
        for (int i = 0; i < Note.FIELDS.size(); i++) {
            fields.addObject()
                    .put("name", Note.FIELDS.get(i))
                    .put("ord", i)
                    .put("sticky", false)
                    .put("rtl", false)
                    .put("font", "Arial")
                    .put("size", 20)
                    .putArray("media");
        }
        ObjectNode decks = (ObjectNode) settings.path("decks");
        ObjectNode deck = (ObjectNode) decks.remove(Long.toString(DECK_ID));
        deck.put("id", deckId(name)).put("name", name.text()).put("desc", Html.escape(description));
        decks.set(Long.toString(deckId(name)), deck);
        noteType.put("did", deckId(name));
        return settings;
    }

    private static String resource(String name) throws IOException {
        try (InputStream content = Objects.requireNonNull(AnkiPackage.class.getResourceAsStream(name), name)) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }
}
