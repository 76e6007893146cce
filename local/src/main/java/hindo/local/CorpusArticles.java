package hindo.local;

import hindo.core.sentence.SentenceKey;
import hindo.core.task.Article;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.SurfaceForm;
import hindo.core.words.Vocabulary;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Reads the articles of a {@link Corpus} back, duplicates included, and numbers their positions afresh from 0. The
 * sentences were written in the order of their articles, so the two files are read side by side.
 */
final class CorpusArticles {
    private static final String FORM_ROWS =
            "SELECT form, surface, surface_reading, sure, lemma, reading, class, pos, spelling FROM forms ORDER BY form";
    private static final String ARTICLE_ROWS = """
            SELECT task, position, tokens + repeated_tokens, source, byte_offset, coalesce(byte_length, -1), skip,
              coalesce(url, ''), site, coalesce(month, ''), fingerprint, wording, variant
            FROM articles ORDER BY task, position""";
    private static final String SENTENCE_ROWS =
            "SELECT task, position, sentence_key, headline, long, dialogue, counted, forms FROM sentences";

    private final Path folder;
    private final Vocabulary forms = new Vocabulary();
    private final BitSet isWord = new BitSet();
    private long position;
    private boolean hasSentence;

    private CorpusArticles(Path folder) {
        this.folder = folder;
    }

    /** Returns whether the visitor has seen them all. */
    static boolean each(Database database, Path folder, Visitor visitor) throws SQLException, IOException {
        CorpusArticles reader = new CorpusArticles(folder);
        database.eachRow(FORM_ROWS, reader::readForm);
        database.execute("SET preserve_insertion_order = true");
        try (Connection forArticles = database.anotherConnection();
                Connection forSentences = database.anotherConnection();
                Statement articleQuery = forArticles.createStatement();
                Statement sentenceQuery = forSentences.createStatement();
                ResultSet articles = articleQuery.executeQuery(ARTICLE_ROWS);
                ResultSet sentences = sentenceQuery.executeQuery(SENTENCE_ROWS)) {
            reader.hasSentence = sentences.next();
            while (articles.next()) {
                BitSet counted = new BitSet();
                if (!visitor.visit(reader.readArticle(articles, sentences, counted), counted, reader.forms)) {
                    return false;
                }
            }
            reader.require(!reader.hasSentence);
            return true;
        }
    }

    private void readForm(ResultSet row) throws SQLException {
        WordForm word = row.getString(5) == null
                ? null
                : new WordForm(
                        row.getString(5),
                        row.getString(6),
                        WordClass.ofLabel(row.getString(7)),
                        PartOfSpeech.ofLabel(row.getString(8)),
                        row.getString(9));
        int number = forms.number(SurfaceForm.of(row.getString(2), word).readAs(row.getString(3), row.getBoolean(4)));
        require(number == row.getInt(1));
        isWord.set(number, word != null);
    }

    private Article readArticle(ResultSet row, ResultSet sentences, BitSet counted) throws SQLException {
        List<Article.StoredSentence> own = new ArrayList<>();
        while (hasSentence && sentences.getLong(1) == row.getLong(1) && sentences.getLong(2) == row.getLong(2)) {
            counted.set(own.size(), sentences.getBoolean(7));
            own.add(readSentence(sentences));
            hasSentence = sentences.next();
        }
        require(own.stream().mapToLong(Article.StoredSentence::words).sum() == row.getLong(3));
        return new Article(
                position++,
                new Article.Place(row.getString(4), row.getLong(5), row.getLong(6), row.getLong(7)),
                row.getString(8),
                row.getString(9),
                row.getString(10),
                new Article.Hashes(row.getString(11), row.getString(12), row.getString(13)),
                own);
    }

    private Article.StoredSentence readSentence(ResultSet row) throws SQLException {
        Object[] list = (Object[]) row.getArray(8).getArray();
        int[] numbers = new int[list.length];
        int words = 0;
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = list[i] instanceof Integer number ? number : -1;
            require(numbers[i] >= 0 && numbers[i] < forms.size());
            words += isWord.get(numbers[i]) ? 1 : 0;
        }
        return new Article.StoredSentence(
                new SentenceKey(row.getLong(3), row.getBoolean(4), row.getBoolean(5), row.getBoolean(6)),
                words,
                numbers);
    }

    private void require(boolean consistent) {
        if (!consistent) {
            throw Corpus.edited(folder);
        }
    }

    /** Takes an article, which of its sentences count, and its numbers' vocabulary. It returns whether to go on. */
    @FunctionalInterface
    interface Visitor {
        boolean visit(Article article, BitSet counted, Vocabulary forms) throws IOException;
    }
}
