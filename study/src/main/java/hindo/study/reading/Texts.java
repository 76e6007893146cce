package hindo.study.reading;

import hindo.core.UnusableInputException;
import hindo.core.article.ReadResult;
import hindo.core.input.Plan;
import hindo.core.sentence.AnalysedArticle;
import hindo.core.sentence.SplitArticle;
import hindo.core.words.Sentence;
import hindo.core.words.Token;
import hindo.core.words.WordForm;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.StudyRun;
import hindo.study.WordIndex;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;

/** The articles to be read, cut into words, with each study word set against what the reader has. */
final class Texts {
    private static final int MOST_CHARACTERS = 2_000_000;

    private final List<Article> articles;
    private final Map<WordForm, TextWord> words = new HashMap<>();

    private Texts(List<Article> articles, WordIndex list, KnownWords known, int level) {
        KnownWords withinLevel = KnownWords.firstOf(list, level);
        Map<WordForm.Identity, WordRow> unlisted = new HashMap<>();
        Map<WordForm, WordRow> rows = new HashMap<>();
        Map<Integer, Tally> tallies = new LinkedHashMap<>();
        for (Article article : articles) {
            for (WordForm form : article.studyWords()) {
                WordRow row = rows.computeIfAbsent(
                        form,
                        unseen -> list.find(form)
                                .orElseGet(() -> unlisted.computeIfAbsent(
                                        form.identity(), word -> row(form, -1 - unlisted.size()))));
                Tally tally = tallies.computeIfAbsent(row.rank(), rank -> new Tally());
                tally.known |= withinLevel.has(row) || known.has(form);
                tally.articles.add(article.split().wording());
                tally.occurrences++;
            }
        }
        rows.forEach((form, row) -> {
            Tally tally = tallies.getOrDefault(row.rank(), new Tally());
            words.put(form, new TextWord(row, tally.known, tally.articles.size(), tally.occurrences));
        });
        Map<Long, Double> shares = new HashMap<>();
        articles.forEach(article -> shares.put(article.split().wording(), knownShare(article)));
        this.articles = articles.stream()
                .sorted(Comparator.comparing(
                        article -> -shares.getOrDefault(article.split().wording(), 0.0)))
                .toList();
    }

    /**
     * Reads the input. Copies of one article are taken once.
     *
     * @param level how many of the list's first words the reader has, besides those that are known
     * @throws UnusableInputException if it has no Japanese, or more than one page can hold
     */
    static Texts read(Plan input, StudyRun list, KnownWords known, int level, StudyRun.Listener listener)
            throws IOException {
        Map<Long, Article> byWording = new LinkedHashMap<>();
        AtomicLong characters = new AtomicLong();
        list.eachArticle(input, "read", listener, (source, text) -> {
            if (characters.addAndGet(text.whole().length()) > MOST_CHARACTERS) {
                throw new UnusableInputException(String.format(
                        Locale.ROOT,
                        "The input has over %,d characters, which is the limit for one page. Give fewer files, such as one day's",
                        MOST_CHARACTERS));
            }
            SplitArticle split = SplitArticle.of(text);
            byWording.computeIfAbsent(split.wording(), wording -> {
                List<Sentence> sentences = new ArrayList<>();
                list.index().rule().analyse(split.text(), split.cuts(), sentences::add);
                return new Article(text, source, split, sentences);
            });
        });
        return new Texts(new ArrayList<>(byWording.values()), list.index(), known, level);
    }

    /** The easiest comes first. */
    List<Article> articles() {
        return articles;
    }

    /** Every study word once, the most useful first. */
    List<TextWord> words() {
        return words.values().stream()
                .distinct()
                .sorted(TextWord.MOST_USEFUL_FIRST)
                .toList();
    }

    List<TextWord> unknownWords() {
        return words().stream().filter(word -> !word.known()).toList();
    }

    /** The word of a form. Names, numerals and grammar have none. */
    Optional<TextWord> wordOf(WordForm form) {
        return Optional.ofNullable(words.get(form));
    }

    /** The share of an article's study words, counting each occurrence, that the reader has. */
    private double knownShare(Article article) {
        return knownFlags(article).average().orElse(1);
    }

    /** The same as a percentage, rounded down. It is reckoned in whole numbers, since 0.58 * 100 is below 58. */
    int knownPercent(Article article) {
        long words = knownFlags(article).count();
        return words == 0 ? 100 : (int) (100L * knownFlags(article).sum() / words);
    }

    private IntStream knownFlags(Article article) {
        return article.studyWords().stream()
                .flatMap(form -> wordOf(form).stream())
                .mapToInt(word -> word.known() ? 1 : 0);
    }

    private static WordRow row(WordForm form, int rank) {
        return new WordRow(
                rank,
                form.spelling(),
                form.reading(),
                form.pos(),
                form.wordClass(),
                0,
                BigDecimal.ZERO,
                0,
                0,
                null,
                rank,
                List.of(new Spelling(form.spelling(), 1)),
                form.identity());
    }

    /**
     * One article, with a sentence for each cut of its split text.
     *
     * @param source the name of its file
     */
    record Article(ReadResult.Text text, String source, SplitArticle split, List<Sentence> sentences) {
        AnalysedArticle analysed() {
            return AnalysedArticle.of(text, source, split, sentences);
        }

        List<WordForm> studyWords() {
            return sentences.stream()
                    .flatMap(sentence -> sentence.tokens().stream())
                    .map(Token::form)
                    .filter(form -> form.wordClass().isStudyWord())
                    .toList();
        }
    }

    private static final class Tally {
        private final Set<Long> articles = new HashSet<>();
        private int occurrences;
        private boolean known;
    }
}
