package hindo.local;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.SurfaceForm;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;

/** Goes through the sentences of an open {@link Corpus} that count, as the numbers of their forms. */
public final class CorpusScan {
    /** DuckDB tests a sentence for each wanted form in turn. Beyond this many, passing on every sentence is quicker. */
    private static final int MOST_FORMS_TESTED = 24;

    /** Numbers are ten times as fast to fetch as lists, so the sentences come as one column, each after its heading. */
    private static final String SENTENCES = """
            SELECT unnest([CAST(task AS INTEGER), CAST(position AS INTEGER), CAST(headline AS INTEGER), CAST(len(forms) AS INTEGER)] || forms)
            FROM sentences WHERE counted""";

    private static final int HEADING = 4;

    private final Database database;
    private final Path folder;
    private final List<Form> forms = new ArrayList<>();

    CorpusScan(Database database, Path folder) throws IOException {
        this.database = database;
        this.folder = folder;
        eachChunk("SET preserve_insertion_order = true", chunk -> {});
        eachChunk(
                "SELECT form, surface, surface_reading, sure, lemma, reading, class, pos, spelling, word, rank, other_rank FROM forms ORDER BY form",
                this::readForms);
    }

    private void readForms(DuckDBDataChunkReader chunk) {
        DuckDBReadableVector[] column = columns(chunk);
        for (long row = 0; row < chunk.rowCount(); row++) {
            require(column[0].getInt(row) == forms.size());
            WordForm word = column[4].isNull(row)
                    ? null
                    : new WordForm(
                            column[4].getString(row),
                            column[5].getString(row),
                            WordClass.ofLabel(column[6].getString(row)),
                            PartOfSpeech.ofLabel(column[7].getString(row)),
                            column[8].getString(row));
            forms.add(new Form(
                    SurfaceForm.of(column[1].getString(row), word)
                            .readAs(column[2].getString(row), column[3].getBoolean(row)),
                    column[9].isNull(row) ? "" : column[9].getString(row),
                    column[10].getInt(row, 0),
                    column[11].getInt(row, 0)));
        }
    }

    /** Every form, at the index of its number. */
    public List<Form> forms() {
        return forms;
    }

    /**
     * Shows the sentences in the order of their articles.
     *
     * @param needed sets of forms. A sentence that has none of one set may be left out
     */
    public void eachSentence(List<BitSet> needed, Consumer<StoredSentence> visitor) throws IOException {
        String tests = needed.stream()
                .filter(set -> set.cardinality() <= MOST_FORMS_TESTED)
                .sorted(Comparator.comparingInt(set -> -set.nextSetBit(0)))
                .map(set -> set.stream()
                        .mapToObj(form -> " OR list_contains(forms, " + form + ")")
                        .collect(Collectors.joining("", " AND (false", ")")))
                .collect(Collectors.joining());
        eachChunk(SENTENCES + tests, new SentenceReader(visitor));
    }

    /** Shows every article, duplicates too, in order. */
    public void eachArticle(Consumer<Origin> visitor) throws IOException {
        String query =
                "SELECT task, position, coalesce(url, ''), source, site, coalesce(month, '') FROM articles ORDER BY task, position";
        eachChunk(query, chunk -> {
            DuckDBReadableVector[] column = columns(chunk);
            for (long row = 0; row < chunk.rowCount(); row++) {
                visitor.accept(new Origin(
                        article(column[0].getLong(row), column[1].getLong(row)),
                        column[2].getString(row),
                        column[3].getString(row),
                        column[4].getString(row),
                        column[5].getString(row)));
            }
        });
    }

    private static long article(long task, long position) {
        return (task << Integer.SIZE) | position;
    }

    private static DuckDBReadableVector[] columns(DuckDBDataChunkReader chunk) {
        DuckDBReadableVector[] columns = new DuckDBReadableVector[(int) chunk.columnCount()];
        Arrays.setAll(columns, chunk::vector);
        return columns;
    }

    private void eachChunk(String query, Consumer<DuckDBDataChunkReader> reader) throws IOException {
        try {
            database.eachChunk(query, reader);
        } catch (SQLException failure) {
            throw Database.failed("read " + folder, failure);
        }
    }

    private void require(boolean consistent) {
        if (!consistent) {
            throw Corpus.edited(folder);
        }
    }

    /** Puts the sentences together again, wherever a chunk ends. */
    private final class SentenceReader implements Consumer<DuckDBDataChunkReader> {
        private final Consumer<StoredSentence> visitor;
        private final int[] heading = new int[HEADING];
        private int[] part = heading;
        private int filled;

        SentenceReader(Consumer<StoredSentence> visitor) {
            this.visitor = visitor;
        }

        @Override
        public void accept(DuckDBDataChunkReader chunk) {
            DuckDBReadableVector numbers = chunk.vector(0);
            for (long row = 0, rows = chunk.rowCount(); row < rows; row++) {
                int number = numbers.getInt(row, -1);
                require(part == heading || (number >= 0 && number < forms.size()));
                part[filled++] = number;
                while (filled == part.length) {
                    if (part != heading) {
                        visitor.accept(new StoredSentence(article(heading[0], heading[1]), heading[2] == 1, part));
                    }
                    part = part == heading ? new int[heading[3]] : heading;
                    filled = 0;
                }
            }
        }
    }

    /**
     * A word as sentences write it, or a symbol.
     *
     * @param headword the word as its list shows it, or the empty string if no list has it
     * @param rank its rank in {@code words.tsv}, or 0; {@code otherRank} is the same for {@code other-words.tsv}
     */
    public record Form(SurfaceForm written, String headword, int rank, int otherRank) {}

    /** A sentence's words and symbols in order. Later articles have greater numbers. */
    @SuppressWarnings("ArrayRecordComponent") // a corpus has millions of these
    public record StoredSentence(long article, boolean headline, int[] forms) {}

    /** Where an article is from. What is not known is the empty string. */
    public record Origin(long article, String url, String source, String site, String month) {}
}
