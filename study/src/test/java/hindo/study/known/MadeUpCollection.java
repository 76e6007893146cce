package hindo.study.known;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.sqlite.Collation;

/** Builds an Anki collection with one note type, and with the columns that Hindo reads. It stays open until closed. */
final class MadeUpCollection implements AutoCloseable {
    private final Connection database;
    private int notes;

    /** Schema 11 has its note types and decks as JSON, and schema 18 in tables. */
    MadeUpCollection(Path file, int schema, String noteType, String... fieldNames) throws SQLException {
        database = DriverManager.getConnection("jdbc:sqlite:" + file);
        run("PRAGMA synchronous = OFF");
        run("CREATE TABLE col (ver, models, decks)");
        run("CREATE TABLE notes (id, mid, flds)");
        run("CREATE TABLE cards (nid, did, odid, type)");
        if (schema == 11) {
            ObjectNode types = JsonNodeFactory.instance.objectNode();
            var fields = types.putObject("7").put("name", noteType).putArray("flds");
            List.of(fieldNames).forEach(name -> fields.addObject().put("name", name));
            run("INSERT INTO col VALUES (11, ?, ?)", types.toString(), "{\"1\": {\"name\": \"Default\"}}");
            return;
        }
        Collation.create(database, "unicase", new Collation() {
            @Override
            protected int xCompare(String one, String other) {
                return one.compareToIgnoreCase(other);
            }
        });
        run("INSERT INTO col VALUES (?, '', '')", schema);
        run("CREATE TABLE decks (id, name COLLATE unicase)");
        run("CREATE TABLE notetypes (id, name COLLATE unicase)");
        run("CREATE TABLE fields (ntid, ord, name COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID");
        run("INSERT INTO decks VALUES (1, 'Default'), (2, 'Second')");
        run("INSERT INTO notetypes VALUES (7, ?)", noteType);
        for (int ord = 0; ord < fieldNames.length; ord++) {
            run("INSERT INTO fields VALUES (7, ?, ?)", ord, fieldNames[ord]);
        }
    }

    MadeUpCollection studied(String... fields) throws SQLException {
        return note(1, 2, fields);
    }

    /** Adds a note with a new card, and a second card of the given type. */
    MadeUpCollection note(int deck, int cardType, String... fields) throws SQLException {
        run("INSERT INTO notes VALUES (?, 7, ?)", ++notes, String.join("\u001f", fields));
        run("INSERT INTO cards VALUES (?, ?, 0, 0), (?, ?, 0, ?)", notes, deck, notes, deck, cardType);
        return this;
    }

    /** Locks the file as a running Anki does. Later notes are only in its log. */
    MadeUpCollection lock() throws SQLException {
        run("PRAGMA locking_mode = EXCLUSIVE");
        run("PRAGMA journal_mode = WAL");
        return this;
    }

    private void run(String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int index = 0; index < values.length; index++) {
                statement.setObject(index + 1, values[index]);
            }
            statement.execute();
        }
    }

    @Override
    public void close() throws SQLException {
        database.close();
    }
}
