package hindo.study.reading;

import hindo.core.words.Sentence;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.Occurrence;
import hindo.study.Spread;
import hindo.study.WordIndex;
import hindo.study.explain.Explainer;
import hindo.study.explain.Gloss;
import hindo.study.glossary.Usage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets some articles against the words that a reader has. Places, like other names, count neither for nor against. */
final class Survey {
    private static final int SENTENCES_KEPT = 5;

    /**
     * The word in the most articles comes first. Ties go to the one that occurs more often, then to the better rank.
     */
    private static final Comparator<Lacked> MOST_USEFUL_FIRST = Comparator.comparingLong(
                    (Lacked word) -> -word.spread().articles())
            .thenComparingLong(word -> -word.spread().count())
            .thenComparingInt(Lacked::rank);

    final Predicate<WordForm> has;

    private final WordIndex list;
    private final Map<Identity, Lacked> lacked = new LinkedHashMap<>();
    private final List<Rated> articles = new ArrayList<>();

    Survey(WordIndex list, Predicate<WordForm> has) {
        this.list = list;
        this.has = has;
    }

    /** Rates an article, and tallies its unknown words. */
    void add(Article article) {
        int words = 0;
        int had = 0;
        Set<Identity> unknown = new HashSet<>();
        List<Sentence> sentences = article.sentences();
        for (int i = 0; i < sentences.size(); i++) {
            for (int token = 0; token < sentences.get(i).tokens().size(); token++) {
                Occurrence word =
                        new Occurrence(sentences.get(i).text(), sentences.get(i).tokens(), token);
                if (word.form().wordClass() == WordClass.WORD) {
                    words++;
                    if (has.test(word.form())) {
                        had++;
                    } else {
                        tally(
                                new Use(article, article.begin(i), word),
                                unknown.add(word.form().identity()));
                    }
                }
            }
        }
        articles.add(new Rated(
                article,
                words == 0 ? 1 : (double) had / words,
                words == 0 ? 100 : (int) (100L * had / words),
                unknown.size()));
    }

    List<Rated> easiestFirst() {
        return articles.stream()
                .sorted(Comparator.comparingDouble(rated -> -rated.share()))
                .toList();
    }

    private void tally(Use use, boolean isFirstInArticle) {
        WordForm form = use.word().form();
        Lacked word = lacked.computeIfAbsent(
                form.identity(),
                unseen -> new Lacked(
                        form,
                        list.find(form).map(WordRow::rank).orElse(Integer.MAX_VALUE),
                        new Spread(),
                        new ArrayList<>(),
                        new ArrayList<>()));
        word.spread().add(articles.size());
        List<Use> uses = isFirstInArticle ? word.firstUses() : word.laterUses();
        if (uses.size() < SENTENCES_KEPT) {
            uses.add(use);
        }
    }

    int unknownWords() {
        return lacked.size();
    }

    /** The unknown words that have a meaning, the most useful first. */
    Stream<Useful> useful(Explainer explainer) {
        return lacked.values().stream()
                .sorted(MOST_USEFUL_FIRST)
                .map(word -> new Useful(
                        explainer.studyWord(
                                word.form(),
                                word.uses().stream()
                                        .map(use -> Usage.of(use.word()))
                                        .toList()),
                        word.spread(),
                        word.uses()))
                .filter(word -> !word.gloss().senses().isEmpty());
    }

    /**
     * @param percent the share of its words that the reader has, rounded down in whole numbers, as 0.58 * 100 is below
     *     58
     */
    record Rated(Article article, double share, int percent, int unknownWords) {}

    /** A word in a sentence, which begins at that char of its article. */
    record Use(Article article, int sentenceBegin, Occurrence word) {}

    record Useful(Gloss gloss, Spread spread, List<Use> uses) {}

    private record Lacked(WordForm form, int rank, Spread spread, List<Use> firstUses, List<Use> laterUses) {
        /** Some of its sentences, from as many articles as can be. */
        List<Use> uses() {
            return Stream.concat(firstUses.stream(), laterUses.stream())
                    .limit(SENTENCES_KEPT)
                    .toList();
        }
    }
}
