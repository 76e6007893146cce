package hindo.local;

import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.task.Article;
import hindo.core.task.TaskProgress;
import hindo.core.task.TaskStore;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * A run's articles in DuckDB. Articles and the progress that includes them are one transaction, so a process that is
 * killed at any moment leaves both or neither.
 */
public final class LocalStore implements TaskStore, AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final DuckDBConnection database;
    private final Map<Long, TaskProgress> progress = new HashMap<>();

    private LocalStore(Path folder, DuckDBConnection database) {
        this.folder = folder;
        this.database = database;
    }

    public static LocalStore open(Path folder, int threads) throws IOException {
        LocalStore store = new LocalStore(folder, Database.open(folder, threads));
        try (Statement sql = store.database.createStatement();
                ResultSet rows = sql.executeQuery("SELECT json FROM progress")) {
            while (rows.next()) {
                TaskProgress saved = JSON.readValue(rows.getString(1), TaskProgress.class);
                store.progress.put(saved.task(), saved);
            }
            return store;
        } catch (SQLException failure) {
            store.close();
            throw Database.failed("read the store in " + folder, failure);
        }
    }

    @Override
    public synchronized Optional<TaskProgress> progress(long task) {
        return Optional.ofNullable(progress.get(task));
    }

    public synchronized Collection<TaskProgress> allProgress() {
        return List.copyOf(progress.values());
    }

    @Override
    public synchronized void save(List<Article> articles, TaskProgress reached) throws IOException {
        String json = JSON.writeValueAsString(reached);
        inTransaction(() -> {
            TaskProgress earlier = progress.get(reached.task());
            if (earlier != null) {
                delete("progress", reached.task());
            }
            append(articles, earlier == null ? 0 : earlier.position());
            try (DuckDBAppender row = database.createAppender("run", "main", "progress")) {
                row.beginRow().append(reached.task()).append(json).endRow().flush();
            }
        });
        progress.put(reached.task(), reached);
    }

    @Override
    public synchronized void forget(TaskProgress forgotten) throws IOException {
        long task = forgotten.task();
        inTransaction(() -> {
            delete("progress", task);
            delete("stored_articles", task);
        });
        progress.remove(task);
    }

    /** The queries over what is stored. */
    public LocalQueries queries() {
        return new LocalQueries(database);
    }

    private void append(List<Article> articles, long firstNewPosition) throws SQLException {
        try (DuckDBAppender rows = database.createAppender("run", "main", "stored_articles")) {
            for (Article article : articles) {
                if (article.position() >= firstNewPosition) {
                    rows.beginRow()
                            .append(article.task())
                            .append(article.position())
                            .append(article.source())
                            .append(article.url())
                            .append(article.site())
                            .append(article.month())
                            .append(article.fingerprint())
                            .append(article.variant())
                            .append(article.tokens())
                            .append(article.words())
                            .endRow();
                }
            }
            rows.flush(); // closing would flush too, but would hide a failure
        }
    }

    private void delete(String table, long task) throws SQLException {
        try (PreparedStatement sql = database.prepareStatement("DELETE FROM " + table + " WHERE task = ?")) {
            sql.setLong(1, task);
            sql.execute();
        }
    }

    private void inTransaction(Change change) throws IOException {
        try (Statement sql = database.createStatement()) {
            sql.execute("BEGIN");
            try {
                change.make();
            } catch (SQLException failure) {
                sql.execute("ROLLBACK");
                throw failure;
            }
            sql.execute("COMMIT");
        } catch (SQLException failure) {
            throw Database.failed("write to the store in " + folder, failure);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try {
            database.close();
        } catch (SQLException failure) {
            throw Database.failed("close the store in " + folder, failure);
        }
    }

    @FunctionalInterface
    private interface Change {
        void make() throws SQLException;
    }
}
