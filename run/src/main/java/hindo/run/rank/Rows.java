package hindo.run.rank;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** The result of a query on either engine: its rows in order, without a header, each value as text. */
@FunctionalInterface
public interface Rows {
    void each(Consumer<List<String>> row) throws IOException;
}
