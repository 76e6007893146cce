package hindo.local;

import hindo.core.UnusableInputException;
import hindo.core.sentence.Sentence;
import hindo.core.task.Article;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Vocabulary;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Parquet files in the {@code data/} of a finished run. {@code docs/run-folder.md} lists their columns. */
public final class RunData {
    public static final String ARTICLES = "articles.parquet";
    public static final String COUNTS = "counts.parquet";
    public static final String SENTENCES = "sentences.parquet";
    public static final String FORMS = "forms.parquet";

    private final Vocabulary forms = new Vocabulary();
    private final Path folder;
    private final ArticleVisitor visitor;
    private @Nullable Article article;
    private long tokensToCome;
    private long articles;

    private RunData(Path folder, ArticleVisitor visitor) {
        this.folder = folder;
        this.visitor = visitor;
    }

    /** Whether a folder has all that is needed to rank its articles again. That of format 1 has not. */
    public static boolean hasSentences(Path folder) {
        return Stream.of(ARTICLES, SENTENCES, FORMS).allMatch(file -> Files.isRegularFile(folder.resolve(file)));
    }

    /** Reads every article back, duplicates included, in a fixed order. Their positions are numbered afresh from 0. */
    static void eachArticle(Database database, Path folder, ArticleVisitor visitor) throws SQLException, IOException {
        RunData data = new RunData(folder, visitor);
        database.eachRow(
                "SELECT lemma, reading, class, pos, spelling, form FROM %s ORDER BY form"
                        .formatted(table(folder, FORMS)),
                data::readForm);
        database.eachRow(
                Database.sql("read-data").formatted(table(folder, ARTICLES), table(folder, SENTENCES)), data::readRow);
        data.finishArticle();
    }

    private static String table(Path folder, String file) {
        return Database.parquet(folder.resolve(file));
    }

    /** Reads the columns lemma, reading, class, pos and spelling. */
    static WordForm form(ResultSet row) throws SQLException {
        return new WordForm(
                row.getString(1),
                row.getString(2),
                WordClass.ofLabel(row.getString(3)),
                PartOfSpeech.ofLabel(row.getString(4)),
                row.getString(5));
    }

    private void readForm(ResultSet row) throws SQLException {
        require(forms.number(form(row)) == row.getInt(6));
    }

    /** A row is an article, or a sentence of the article before it. */
    private void readRow(ResultSet row) throws SQLException, IOException {
        if (row.getInt(1) == 0) {
            finishArticle();
            tokensToCome = row.getLong(17);
            article = new Article(
                    articles++,
                    new Article.Place(row.getString(7), row.getLong(8), row.getLong(9), row.getLong(10)),
                    row.getString(11),
                    row.getString(12),
                    row.getString(13),
                    new Article.Hashes(row.getString(14), row.getString(15), row.getString(16)),
                    new ArrayList<>());
        } else if (article != null) {
            Object[] inRun = (Object[]) row.getArray(6).getArray();
            int[] numbers = new int[inRun.length];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = (Integer) inRun[i];
                require(numbers[i] >= 0 && numbers[i] < forms.size());
            }
            tokensToCome -= numbers.length;
            Sentence sentence = new Sentence(row.getLong(2), row.getBoolean(3), row.getBoolean(4), row.getBoolean(5));
            article.sentences().add(new Article.Bag(sentence, numbers));
        }
    }

    private void finishArticle() throws IOException {
        require(tokensToCome == 0);
        if (article != null) {
            visitor.visit(article, forms);
        }
    }

    private void require(boolean consistent) {
        if (!consistent) {
            throw new UnusableInputException(
                    "The files in " + folder + " were edited or do not belong together. Count the run's inputs again");
        }
    }

    /** Takes an article with the vocabulary that its numbers refer to. */
    @FunctionalInterface
    interface ArticleVisitor {
        void visit(Article article, Vocabulary forms) throws IOException;
    }
}
