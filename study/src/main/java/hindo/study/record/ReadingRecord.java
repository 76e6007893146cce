package hindo.study.record;

import hindo.core.UnusableInputException;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.FileFaults;
import hindo.study.PageResources;
import hindo.study.Sqlite;
import hindo.study.UserFolders;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A learner's known words, picked words, read articles, places and settings. Each change is on the disk when its method
 * returns. Threads may share one, and processes its file. A failure of the file is an {@link UncheckedIOException}.
 */
public final class ReadingRecord implements Closeable {
    private static final int FORMAT = 1;
    private static final String NAME = "reading.sqlite";

    private final Path file;
    private final Connection database;

    private ReadingRecord(Path file, Connection database) {
        this.file = file;
        this.database = database;
    }

    /**
     * Opens the record in a folder, or begins one that only its owner can read.
     *
     * @throws UnusableInputException if the file is something else, or from a later Hindo
     */
    public static ReadingRecord open(Path folder) {
        Path file = folder.resolve(NAME);
        try {
            Files.createDirectories(folder);
            if (file.toFile().createNewFile()
                    && file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
            }
            Connection database = Sqlite.open(file.toUri().toString());
            try (Statement statement = database.createStatement()) {
                prepare(statement, file);
                return new ReadingRecord(file, database);
            } catch (SQLException | UnusableInputException failure) {
                database.close();
                throw failure;
            }
        } catch (IOException failure) {
            throw new UnusableInputException(
                    "Cannot keep the record of reading in " + folder + ": " + FileFaults.cause(failure), failure);
        } catch (SQLException failure) {
            throw new UnusableInputException(
                    file + " is damaged, or is no record of reading. Move it away to begin anew", failure);
        }
    }

    private static void prepare(Statement statement, Path file) throws SQLException, IOException {
        int format;
        try (ResultSet version = statement.executeQuery("PRAGMA user_version")) {
            format = version.getInt(1);
        }
        if (format > FORMAT) {
            throw new UnusableInputException("%s has format %s, newer than this Hindo's %s. Upgrade Hindo to open it"
                    .formatted(file, format, FORMAT));
        }
        if (format == 0) {
            statement.executeUpdate(PageResources.text("record/schema.sql"));
        }
    }

    /** The words that a user has marked as known. There are none before the first reading. */
    public static Set<Identity> knownWordsOf(UserFolders user) {
        if (!Files.exists(user.data().resolve(NAME))) {
            return Set.of();
        }
        try (ReadingRecord record = open(user.data())) {
            return record.known();
        }
    }

    public Set<Identity> known() {
        return Set.copyOf(rows("SELECT lemma, reading FROM known", ReadingRecord::word));
    }

    public void setKnown(Identity word, boolean known) {
        change(
                known
                        ? "INSERT OR IGNORE INTO known (lemma, reading) VALUES (?, ?)"
                        : "DELETE FROM known WHERE lemma = ? AND reading = ?",
                word.lemma(),
                word.reading());
    }

    /** The words to make cards of, by numbers that rise in the order in which they were picked. */
    public NavigableMap<Integer, Pick> picked() {
        NavigableMap<Integer, Pick> picked = new TreeMap<>();
        rows("SELECT * FROM picked WHERE is_wanted", row -> Map.entry(row.getInt("number"), Pick.of(row)))
                .forEach(row -> picked.put(row.getKey(), row.getValue()));
        return picked;
    }

    public void pick(Pick pick) {
        change(
                "REPLACE INTO picked (" + Pick.COLUMNS + ") VALUES (" + Pick.COLUMNS.replaceAll("\\w+", "?") + ")",
                pick.values().toArray());
    }

    /** Undoes a pick, or brings it back with its sentence. */
    public void setWanted(Identity word, boolean wanted) {
        change("UPDATE picked SET is_wanted = ? WHERE lemma = ? AND reading = ?", wanted, word.lemma(), word.reading());
    }

    public Set<String> readArticles() {
        return Set.copyOf(rows("SELECT id FROM articles WHERE is_read", row -> row.getString(1)));
    }

    public void setRead(String article, boolean read) {
        change(
                "INSERT INTO articles (id, is_read) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET is_read = ?2, at = CURRENT_TIMESTAMP",
                article,
                read);
    }

    /** How far the reader is in each article that was begun. */
    public Map<String, Integer> places() {
        return rows("SELECT id, place FROM articles WHERE place > 0", row -> Map.entry(row.getString(1), row.getInt(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public void setPlace(String article, int place) {
        change(
                "INSERT INTO articles (id, place) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET place = ?2, at = CURRENT_TIMESTAMP",
                article,
                place);
    }

    public Optional<String> setting(String name) {
        return rows("SELECT value FROM settings WHERE name = ?", row -> row.getString(1), name).stream()
                .findFirst();
    }

    public void set(String name, String value) {
        change("REPLACE INTO settings VALUES (?, ?)", name, value);
    }

    private static Identity word(ResultSet row) throws SQLException {
        return new Identity(row.getString(1), row.getString(2), WordClass.WORD);
    }

    private void change(String sql, Object... values) {
        rows(sql, row -> row, values);
    }

    private synchronized <T> List<T> rows(String sql, RowReader<T> reader, Object... values) {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i]);
            }
            List<T> rows = new ArrayList<>();
            for (ResultSet found = statement.execute() ? statement.getResultSet() : null;
                    found != null && found.next(); ) {
                rows.add(reader.read(found));
            }
            return rows;
        } catch (SQLException failure) {
            throw failed(failure);
        }
    }

    private UncheckedIOException failed(SQLException failure) {
        return new UncheckedIOException(new IOException("Cannot use " + file + ": " + failure.getMessage(), failure));
    }

    @Override
    public synchronized void close() {
        try {
            database.close();
        } catch (SQLException failure) {
            throw failed(failure);
        }
    }

    @FunctionalInterface
    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }
}
