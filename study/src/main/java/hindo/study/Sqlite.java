package hindo.study;

import hindo.core.input.TemporaryFolder;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteJDBCLoader;

/**
 * Opens the databases of Anki and the record of reading. SQLite's driver first unpacks its library into the temporary
 * folder.
 */
public final class Sqlite {
    private Sqlite() {}

    /**
     * Opens a file's URI, or {@code :memory:}.
     *
     * @throws UncheckedIOException if the library cannot be loaded, which says nothing about the database
     */
    public static Connection open(String database) throws SQLException {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError failure) {
            throw new UncheckedIOException(TemporaryFolder.unusable("load SQLite", "", failure));
        }
        SQLiteConfig settings = new SQLiteConfig();
        settings.setTempStore(SQLiteConfig.TempStore.MEMORY);
        return settings.createConnection("jdbc:sqlite:" + database);
    }
}
