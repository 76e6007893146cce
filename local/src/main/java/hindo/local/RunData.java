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
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The Parquet files in the {@code data/} of a finished run. {@code docs/run-folder.md} lists their columns. */
public final class RunData {
    public static final String ARTICLES = "articles.parquet";
    public static final String COUNTS = "counts.parquet";
    public static final String SENTENCES = "sentences.parquet";
    public static final String FORMS = "forms.parquet";

    private static final String ARTICLE_ROWS = """
            SELECT task, position, tokens + repeated_tokens, source, byte_offset, coalesce(byte_length, -1), skip,
              coalesce(url, ''), site, coalesce(month, ''), fingerprint, wording, variant
            FROM
            """;
    private static final String SENTENCE_ROWS =
            "SELECT task, position, sentence_key, headline, long, dialogue, forms FROM ";

    private final Path folder;
    private final Vocabulary forms = new Vocabulary();
    private long articles;
    private boolean hasSentence;

    private RunData(Path folder) {
        this.folder = folder;
    }

    /** Whether a folder has all that is needed to rank its articles again. That of format 1 has not. */
    public static boolean hasSentences(Path folder) {
        return Stream.of(ARTICLES, SENTENCES, FORMS).allMatch(file -> Files.isRegularFile(folder.resolve(file)));
    }

    /**
     * Reads every article back, duplicates included, and numbers their positions afresh from 0. The sentences were
     * written in the order of their articles, so the two files are read side by side and the words need no sorting.
     */
    static void eachArticle(Database database, Path folder, ArticleVisitor visitor) throws SQLException, IOException {
        RunData data = new RunData(folder);
        database.eachRow(
                "SELECT lemma, reading, class, pos, spelling, form FROM %s ORDER BY form"
                        .formatted(table(folder, FORMS)),
                data::readForm);
        database.execute("SET preserve_insertion_order = true");
        try (Connection second = database.secondConnection();
                Statement statement = second.createStatement();
                ResultSet sentences = statement.executeQuery(SENTENCE_ROWS + table(folder, SENTENCES))) {
            data.hasSentence = sentences.next();
            database.eachRow(
                    ARTICLE_ROWS + table(folder, ARTICLES) + " ORDER BY task, position",
                    row -> visitor.visit(data.readArticle(row, sentences), data.forms));
            data.require(!data.hasSentence);
        }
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

    private Article readArticle(ResultSet row, ResultSet sentences) throws SQLException {
        long task = row.getLong(1);
        long position = row.getLong(2);
        List<Article.Bag> bags = new ArrayList<>();
        while (hasSentence && sentences.getLong(1) == task && sentences.getLong(2) == position) {
            bags.add(readBag(sentences));
            hasSentence = sentences.next();
        }
        require(bags.stream().mapToLong(bag -> bag.forms().length).sum() == row.getLong(3));
        return new Article(
                articles++,
                new Article.Place(row.getString(4), row.getLong(5), row.getLong(6), row.getLong(7)),
                row.getString(8),
                row.getString(9),
                row.getString(10),
                new Article.Hashes(row.getString(11), row.getString(12), row.getString(13)),
                bags);
    }

    private Article.Bag readBag(ResultSet row) throws SQLException {
        Object[] list = (Object[]) row.getArray(7).getArray();
        int[] numbers = new int[list.length];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (Integer) list[i];
            require(numbers[i] >= 0 && numbers[i] < forms.size());
        }
        return new Article.Bag(
                new Sentence(row.getLong(3), row.getBoolean(4), row.getBoolean(5), row.getBoolean(6)), numbers);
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
