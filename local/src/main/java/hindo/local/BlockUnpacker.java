package hindo.local;

import hindo.core.sentence.Sentence;
import hindo.core.task.Article;
import hindo.core.task.Block;
import hindo.core.task.BlockFormat;
import hindo.core.words.WordForm;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBAppender;

/**
 * Unpacks a store's blocks into the tables of {@code tables.sql}, in two passes: the sentences before they are judged,
 * and their words after. Words are summed here for each article, where DuckDB would have to spill every token.
 */
final class BlockUnpacker {
    private final LocalStore store;
    private final Database database;
    private final Map<String, Integer> formNumbers = new HashMap<>();

    /** A word has the number of its first form. The key is a text, which takes less memory than an identity. */
    private final Map<String, Integer> wordNumbers = new HashMap<>();

    private int[] wordOfForm = new int[1024];
    private int articleNumber;
    private int sentenceNumber;

    private BlockUnpacker(LocalStore store, Database database) {
        this.store = store;
        this.database = database;
    }

    /** Fills {@code articles} and {@code sentences}. */
    static void unpackSentences(LocalStore store, Database database) throws SQLException, IOException {
        new BlockUnpacker(store, database).unpackSentences();
    }

    /** Fills {@code vocabulary}, {@code sentence_forms} and {@code article_forms}, from {@code judged_sentences}. */
    static void unpackWords(LocalStore store, Database database) throws SQLException, IOException {
        new BlockUnpacker(store, database).unpackWords();
    }

    private void unpackSentences() throws SQLException, IOException {
        try (DuckDBAppender articles = database.appender("articles");
                DuckDBAppender sentences = database.appender("sentences")) {
            for (BlockFile block : store.blocks()) {
                for (Article article : BlockFormat.articles(block.read())) {
                    appendArticle(articles, block.task(), article);
                    int number = 0;
                    for (Article.Bag bag : article.sentences()) {
                        append(sentences.beginRow().append(articleNumber).append(++number), bag.sentence())
                                .append(bag.forms().length)
                                .endRow();
                    }
                    articleNumber++;
                    sentenceNumber = Math.addExact(sentenceNumber, number);
                }
                articles.flush();
                sentences.flush();
            }
        }
    }

    private void appendArticle(DuckDBAppender articles, long task, Article article) throws SQLException {
        articles.beginRow()
                .append(articleNumber)
                .append(sentenceNumber)
                .append(task)
                .append(article.position())
                .append(article.place().source())
                .append(article.place().offset())
                .append(article.place().length())
                .append(article.place().skip())
                .append(article.url())
                .append(article.site())
                .append(article.month())
                .append(article.hashes().fingerprint())
                .append(article.hashes().wording())
                .append(article.hashes().variant())
                .endRow();
    }

    private static DuckDBAppender append(DuckDBAppender row, Sentence sentence) throws SQLException {
        return row.append(sentence.key())
                .append(sentence.headline())
                .append(sentence.isLong())
                .append(sentence.dialogue());
    }

    private void unpackWords() throws SQLException, IOException {
        BitSet dropped = new BitSet();
        database.eachRow("""
                SELECT first_sentence + sentence - 1 FROM judged_sentences JOIN articles USING (article)
                WHERE NOT counts AND sentence IS NOT NULL""", row -> dropped.set(row.getInt(1)));
        ArticleForms sums = new ArticleForms();
        try (DuckDBAppender vocabulary = database.appender("vocabulary");
                DuckDBAppender sentences = database.appender("sentence_forms");
                DuckDBAppender articles = database.appender("article_forms")) {
            for (BlockFile stored : store.blocks()) {
                Block block = stored.read();
                int[] inRun = number(block.lines(Block.Kind.FORMS), vocabulary);
                sums.growTo(formNumbers.size());
                for (Article article : BlockFormat.articles(block)) {
                    int number = 0;
                    for (Article.Bag bag : article.sentences()) {
                        int[] forms = bag.forms();
                        Arrays.setAll(forms, token -> inRun[forms[token]]);
                        boolean counts = !dropped.get(sentenceNumber++);
                        sentences
                                .beginRow()
                                .append(stored.task())
                                .append(article.position())
                                .append(++number);
                        append(sentences, bag.sentence())
                                .append(counts)
                                .append(forms)
                                .endRow();
                        if (counts) {
                            sums.add(forms);
                        }
                    }
                    articles.beginRow()
                            .append(articleNumber++)
                            .append(stored.task())
                            .append(article.position());
                    sums.moveTo(articles);
                    articles.endRow();
                }
                vocabulary.flush();
                sentences.flush();
                articles.flush();
            }
        }
    }

    /** Returns the run's number for each of a block's forms, and adds those that are new to the vocabulary. */
    private int[] number(List<String> lines, DuckDBAppender vocabulary) throws SQLException {
        int[] numbers = new int[lines.size()];
        for (int i = 0; i < numbers.length; i++) {
            Integer known = formNumbers.get(lines.get(i));
            numbers[i] = known != null ? known : addForm(lines.get(i), vocabulary);
        }
        return numbers;
    }

    private int addForm(String line, DuckDBAppender vocabulary) throws SQLException {
        Integer number = formNumbers.size();
        formNumbers.put(line, number);
        WordForm form = BlockFormat.form(line);
        String identity = form.lemma()
                + '\t'
                + form.reading()
                + '\t'
                + form.identity().family().code();
        if (number == wordOfForm.length) {
            wordOfForm = Arrays.copyOf(wordOfForm, 2 * number);
        }
        wordOfForm[number] = wordNumbers.computeIfAbsent(identity, isNew -> number);
        vocabulary
                .beginRow()
                .append(number)
                .append(wordOfForm[number])
                .append(form.lemma())
                .append(form.reading())
                .append(form.wordClass().label())
                .append(form.pos().label())
                .append(form.spelling())
                .endRow();
        return number;
    }

    /** Sums the forms of one article after another, in arrays that are indexed by the forms' numbers. */
    private final class ArticleForms {
        private int[] occurrences = new int[0];
        private int[] met = new int[0];
        private int[] lastArticleOfWord = new int[0];
        private int size;
        private int article = 1;

        void growTo(int forms) {
            occurrences = Arrays.copyOf(occurrences, forms);
            met = Arrays.copyOf(met, forms);
            lastArticleOfWord = Arrays.copyOf(lastArticleOfWord, forms);
        }

        void add(int[] forms) {
            for (int form : forms) {
                if (occurrences[form]++ == 0) {
                    met[size++] = form;
                }
            }
        }

        /** Appends the article's three lists to a row, and begins the next article. */
        void moveTo(DuckDBAppender row) throws SQLException {
            int[] forms = Arrays.copyOf(met, size);
            int[] counts = new int[size];
            boolean[] isFirst = new boolean[size];
            for (int i = 0; i < size; i++) {
                counts[i] = occurrences[forms[i]];
                occurrences[forms[i]] = 0;
                isFirst[i] = lastArticleOfWord[wordOfForm[forms[i]]] != article;
                lastArticleOfWord[wordOfForm[forms[i]]] = article;
            }
            row.append(forms).append(counts).append(isFirst);
            size = 0;
            article++;
        }
    }
}
