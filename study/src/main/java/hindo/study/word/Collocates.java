package hindo.study.word;

import hindo.local.CorpusScan.StoredSentence;
import hindo.run.folder.WordRow;
import hindo.study.Spread;
import hindo.study.word.WordProfile.Neighbour;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts the study words that stand within some words of a match, in its sentence. A match pairs with each word once,
 * and a token with one match, so there are never more pairs than either has occurrences.
 */
final class Collocates {
    /** The score of two words that always stand together, by the definition of logDice. */
    private static final int HIGHEST_LOG_DICE = 14;

    private final int[] words;
    private final int window;
    private final Spread[] pairs;

    /** For each rank, the last match that it was paired with, and the last of its tokens that was paired. */
    private final long[] lastMatch;

    private final long[] lastToken;
    private long matches;
    private int[] sentence = {};
    private long tokensBefore = 1;

    /** @param words the rank of each form's study word; below zero for another word, and zero for a symbol */
    Collocates(int[] words, int window) {
        this.words = words;
        this.window = window;
        pairs = new Spread[Math.max(0, Arrays.stream(words).max().orElse(0)) + 1];
        Arrays.setAll(pairs, rank -> new Spread());
        lastMatch = new long[pairs.length];
        lastToken = new long[pairs.length];
    }

    /** Adds the match from form {@code begin} up to {@code end}. Matches must come in order. */
    void add(StoredSentence around, int begin, int end) {
        if (sentence != around.forms()) {
            tokensBefore += sentence.length;
            sentence = around.forms();
        }
        matches++;
        for (int i = edge(begin, -1); i < begin; i++) {
            pair(around.article(), i);
        }
        for (int i = end, last = edge(end - 1, 1); i <= last; i++) {
            pair(around.article(), i);
        }
    }

    /** The farthest form of the window on one side. Symbols take no room in it. */
    private int edge(int from, int step) {
        int at = from;
        for (int left = window; left > 0 && at + step >= 0 && at + step < sentence.length; ) {
            at += step;
            left -= words[sentence[at]] == 0 ? 0 : 1;
        }
        return at;
    }

    private void pair(long article, int index) {
        int rank = words[sentence[index]];
        if (rank > 0 && lastMatch[rank] != matches && lastToken[rank] < tokensBefore + index) {
            lastMatch[rank] = matches;
            lastToken[rank] = tokensBefore + index;
            pairs[rank].add(article);
        }
    }

    /** Scores the words that are paired in enough articles by Rychlý's logDice, the highest first. */
    List<Neighbour> ranked(List<WordRow> list, int leastArticles) {
        return IntStream.range(1, Math.min(pairs.length, list.size() + 1))
                .filter(rank -> pairs[rank].articles() >= leastArticles)
                .mapToObj(rank -> {
                    WordRow row = list.get(rank - 1);
                    double dice = 2.0 * pairs[rank].count() / (matches + row.count());
                    return new Neighbour(
                            row,
                            pairs[rank].count(),
                            pairs[rank].articles(),
                            HIGHEST_LOG_DICE + Math.log(dice) / Math.log(2));
                })
                .sorted(Comparator.comparingDouble(Neighbour::logDice).reversed())
                .toList();
    }
}
