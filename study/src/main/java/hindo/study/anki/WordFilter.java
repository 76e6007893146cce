package hindo.study.anki;

import hindo.core.words.WordClass;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.known.KnownWords;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Says which words of a list get a card. */
public record WordFilter(int mostWords, long leastCount, boolean withPlaces, boolean withLoanwords) {
    private static final Pattern KATAKANA = Pattern.compile("[ァ-ヴー・]+");
    private static final Pattern NATIVE = Pattern.compile("[ぁ-ゖ\\p{IsHan}]");
    private static final int NATIVE_FROM_ONE_IN = 10;

    /** The first words in study order that pass, and that the learner does not have. */
    List<WordRow> choose(List<WordRow> list, KnownWords known) {
        return list.stream()
                .filter(row -> row.count() >= leastCount && !known.has(row))
                .filter(row -> withPlaces || row.wordClass() != WordClass.PLACE)
                .filter(row -> withLoanwords || !isLoanword(row))
                .sorted(Comparator.comparingInt(WordRow::studyRank))
                .limit(mostWords)
                .toList();
    }

    /** A loanword is written in katakana, is no place, and is seldom spelled in hiragana or kanji, as ケガ often is. */
    static boolean isLoanword(WordRow row) {
        long inOtherScripts = row.spellings().stream()
                .filter(spelling -> NATIVE.matcher(spelling.text()).find())
                .mapToLong(Spelling::count)
                .sum();
        return row.wordClass() != WordClass.PLACE
                && KATAKANA.matcher(row.word()).matches()
                && inOtherScripts * NATIVE_FROM_ONE_IN < row.count();
    }
}
