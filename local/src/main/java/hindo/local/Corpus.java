package hindo.local;

import hindo.core.UnusableInputException;
import hindo.core.input.TemporaryFolder;
import hindo.core.sentence.AnalysedArticle;
import hindo.core.task.Article;
import hindo.core.words.Sentence;
import hindo.core.words.SurfaceForm;
import hindo.core.words.Vocabulary;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOFunction;

/** The Parquet files of a finished run, in a folder. {@code docs/run-folder.md} lists their columns. */
public record Corpus(Path folder) {
    static final String ARTICLES = "articles.parquet";
    static final String COUNTS = "counts.parquet";
    static final String SENTENCES = "sentences.parquet";
    static final String FORMS = "forms.parquet";

    /** Finds a run's corpus. */
    public static Optional<Corpus> of(Path runFolder, Manifest manifest) {
        return RunFolder.corpus(runFolder, manifest).map(Corpus::new);
    }

    /** Finds a run's corpus if that spells its sentences, which one of format 2 does not. */
    public static Optional<Corpus> withText(Path runFolder, Manifest manifest) {
        return of(runFolder, manifest).filter(corpus -> manifest.corpusHasText());
    }

    public static Corpus requireText(Path runFolder, Manifest manifest) {
        return withText(runFolder, manifest).orElseThrow(() -> noText(runFolder, manifest));
    }

    /** The refusal of work that needs a run's text. */
    public static UnusableInputException noText(Path runFolder, Manifest manifest) {
        return new UnusableInputException("The run has no text to search: "
                + (of(runFolder, manifest).isPresent()
                        ? "its sentences were stored by format 2, in no order. Count its inputs again"
                        : RunFolder.whyNoCorpus(runFolder, manifest)));
    }

    static UnusableInputException edited(Path folder) {
        return new UnusableInputException(
                "The files in " + folder + " were edited or do not belong together. Count the run's inputs again");
    }

    /** Gets something from the sentences that count. */
    public <T> T scan(IOFunction<CorpusScan, T> reader) throws IOException {
        return read(database -> reader.apply(new CorpusScan(database, folder)));
    }

    /** Gives the study words of a list the identities that its corpus has for their ranks. */
    public List<WordRow> identify(List<WordRow> rows) throws IOException {
        Map<Integer, Identity> byRank = new HashMap<>();
        read(database -> {
            database.eachRow(
                    "SELECT rank, lemma, reading FROM forms WHERE rank IS NOT NULL",
                    row -> byRank.put(row.getInt(1), new Identity(row.getString(2), row.getString(3), WordClass.WORD)));
            return byRank;
        });
        return rows.stream()
                .map(row -> row.withIdentity(byRank.getOrDefault(row.rank(), row.identity())))
                .toList();
    }

    /** Shows each article that is no duplicate, with the sentences of its body that count, while more are wanted. */
    public void eachArticle(Predicate<AnalysedArticle> wantsMore) throws IOException {
        read(database -> CorpusArticles.each(
                database,
                folder,
                (article, counted, forms) -> counted.isEmpty() || wantsMore.test(analysed(article, counted, forms))));
    }

    private static AnalysedArticle analysed(Article article, BitSet counted, Vocabulary forms) {
        List<Sentence> sentences = new ArrayList<>();
        int inHeadline = 0;
        for (int i = 0; i < article.sentences().size(); i++) {
            Article.StoredSentence stored = article.sentences().get(i);
            inHeadline += stored.key().headline() ? 1 : 0;
            if (stored.key().headline() || counted.get(i)) {
                List<SurfaceForm> tokens =
                        Arrays.stream(stored.forms()).mapToObj(forms::form).toList();
                sentences.add(Sentence.spelledBy(tokens, stored.key().dialogue()));
            }
        }
        return AnalysedArticle.of(article.url(), article.place().source(), article.month(), sentences, inHeadline);
    }

    /** Runs queries that may spill into the system's temporary folder. */
    <T> T read(Reader<T> reader) throws IOException {
        Path scratch = TemporaryFolder.create("hindo-corpus");
        try {
            return read(scratch, Runtime.getRuntime().availableProcessors(), reader);
        } finally {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    /** Runs queries on a database in which the files are the views of {@code corpus.sql}. */
    <T> T read(Path scratch, int threads, Reader<T> reader) throws IOException {
        try (Database database = Database.open(scratch, threads)) {
            database.execute(Database.sql("corpus").formatted(table(ARTICLES), table(SENTENCES), table(FORMS)));
            return reader.read(database);
        } catch (SQLException failure) {
            throw Database.failed("read " + folder, failure);
        }
    }

    private String table(String file) {
        return Database.parquet(folder.resolve(file));
    }

    /** Gets something from a corpus's database. */
    @FunctionalInterface
    interface Reader<T> {
        T read(Database database) throws SQLException, IOException;
    }
}
