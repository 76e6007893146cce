package hindo.study.compare;

import hindo.core.words.PartOfSpeech;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the rows of two lists that are one word. A list shows each word's commonest spelling, so the same word can be
 * 子ども in one and 子供 in the other, while ある can be 有る in one and 或る in the other.
 *
 * <p>Two rows need the same reading, and then a spelling in common, or spellings that the dictionary gives one
 * normalized form. Each row has one partner at most. Known limit: two words of one part of speech that the lists have
 * only in the same kana cannot be told apart.
 */
final class WordMatcher {
    private static final Comparator<Pair> LIKELIEST_FIRST = Comparator.comparing(Pair::evidence)
            .thenComparing(pair -> pair.left.pos() != pair.right.pos())
            .thenComparingDouble(pair -> -overlap(pair.left, pair.right))
            .thenComparingInt(pair -> pair.left.rank() + pair.right.rank());

    private final WordIndex index;
    private final Map<WordRow, Set<String>> lemmas = new HashMap<>();

    WordMatcher(WordIndex index) {
        this.index = index;
    }

    /** Maps each of these rows to the same word's row in the index, where there is one. */
    Map<WordRow, WordRow> match(List<WordRow> left) {
        List<Pair> pairs = new ArrayList<>();
        for (WordRow row : left) {
            for (WordRow other : index.readLike(row.word(), row.reading())) {
                Evidence evidence = evidence(row, other);
                if (evidence != Evidence.NONE) {
                    pairs.add(new Pair(row, other, evidence));
                }
            }
        }
        pairs.sort(LIKELIEST_FIRST);
        Map<WordRow, WordRow> partners = new HashMap<>();
        Set<Integer> taken = new HashSet<>();
        for (Pair pair : pairs) {
            if (!partners.containsKey(pair.left) && taken.add(pair.right.rank())) {
                partners.put(pair.left, pair.right);
            }
        }
        return partners;
    }

    private Evidence evidence(WordRow left, WordRow right) {
        List<String> common = WordIndex.spellings(left)
                .filter(WordIndex.spellings(right).toList()::contains)
                .toList();
        if (common.stream().anyMatch(WordMatcher::hasKanji)) {
            return Evidence.SAME_KANJI;
        }
        if ((left.pos() == PartOfSpeech.VERB) != (right.pos() == PartOfSpeech.VERB)) {
            return Evidence.NONE;
        }
        boolean bothHaveKanji = hasKanji(left) && hasKanji(right);
        if (!common.isEmpty() && !bothHaveKanji) {
            return Evidence.SAME_KANA;
        }
        return lemmas(left).stream().anyMatch(lemmas(right)::contains) ? Evidence.SAME_LEMMA : Evidence.NONE;
    }

    /** A word in kana, out of its sentence, may be taken for a homophone, so kanji spellings are asked first. */
    private Set<String> lemmas(WordRow word) {
        return lemmas.computeIfAbsent(
                word,
                row -> WordIndex.spellings(row)
                        .filter(spelling -> hasKanji(spelling) || !hasKanji(row))
                        .map(spelling -> index.lemma(row, spelling).orElse(spelling))
                        .collect(Collectors.toSet()));
    }

    /**
     * The overlap is 1 where two rows use the same spellings in the same shares, and 0 where they have none in common.
     */
    private static double overlap(WordRow left, WordRow right) {
        double overlap = 0;
        for (Spelling one : left.spellings()) {
            for (Spelling other : right.spellings()) {
                if (one.text().equals(other.text())) {
                    overlap += Math.min((double) one.count() / left.count(), (double) other.count() / right.count());
                }
            }
        }
        return overlap;
    }

    private static boolean hasKanji(WordRow row) {
        return WordIndex.spellings(row).anyMatch(WordMatcher::hasKanji);
    }

    private static boolean hasKanji(String spelling) {
        return spelling.codePoints().anyMatch(Character::isIdeographic);
    }

    /** Why two rows may be one word, the strongest reason first. */
    private enum Evidence {
        SAME_KANJI,
        SAME_KANA,
        SAME_LEMMA,
        NONE
    }

    private record Pair(WordRow left, WordRow right, Evidence evidence) {}
}
