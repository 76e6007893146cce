package hindo.study.known;

import hindo.core.words.Script;
import hindo.study.Kana;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word as a learner wrote it.
 *
 * @param reading in hiragana; empty if none was given
 */
record Term(String spelling, String reading) {
    private static final String LETTERS = "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー〆]{1,40}+";

    /** Some add-ons put more after the reading: {@code 食[た,たべる;k2]}. */
    private static final String READING = " ?[\\[(【](" + Kana.LETTER + "{1,40})(?:[,;][^\\])】]{0,40})?[\\])】]";

    /** Anki's furigana has a space before each annotated piece, as in {@code 取[と]り 扱[あつか]い}. */
    private static final String FURIGANA_SPACE = " (?=\\p{IsHan}{1,40}+\\[)";

    private static final Pattern PIECE = Pattern.compile("([A-Z]?" + LETTERS + ")(?:" + READING + ")?");
    static final Pattern WORD = Pattern.compile("(?:(?<![A-Za-z])[A-Z])?%1$s(?:%2$s)?(?:(?:%3$s)?%1$s(?:%2$s)?){0,20}"
            .formatted(LETTERS, READING, FURIGANA_SPACE));

    private static final Pattern LEADING_KANA = Pattern.compile(Kana.LETTER + "*");

    /** Textbooks write 勉強(する) and 静か(な), where the brackets hold no reading. */
    private static final Pattern GRAMMAR_HINT = Pattern.compile("\\((を?する|な|の|に|と)\\)");

    private static final Pattern KANJI = Pattern.compile("\\p{IsHan}");
    private static final Pattern NOUN_AND_PARTICLE = Pattern.compile("[\\p{IsHan}\\p{IsKatakana}][はがをにのも].");
    private static final int SHORTEST_CLAUSE = 8;

    /** The words of a text in NFKC, whatever stands between them. */
    static List<Term> allIn(String text) {
        return WORD.matcher(GRAMMAR_HINT.matcher(text).replaceAll(" "))
                .results()
                .map(word -> of(word.group()))
                .toList();
    }

    private static Term of(String written) {
        StringBuilder spelling = new StringBuilder();
        StringBuilder reading = new StringBuilder();
        for (Matcher piece = PIECE.matcher(written); piece.find(); ) {
            reading.append(piece.group(2) == null ? piece.group(1) : pieceReading(piece, spelling.isEmpty()));
            spelling.append(piece.group(1));
        }
        boolean isRead = Kana.spellsAll(reading.toString()) && !Kana.spellsAll(spelling.toString());
        return new Term(spelling.toString(), isRead ? Script.toHiragana(reading.toString()) : "");
    }

    /** Kana before the kanji may be inside the brackets or not: お金[おかね], お金[かね], 取[と]り扱[あつか]い. */
    private static String pieceReading(Matcher piece, boolean isFirst) {
        Matcher leading = LEADING_KANA.matcher(piece.group(1));
        String kana = Script.toHiragana(leading.lookingAt() ? leading.group() : "");
        String given = Script.toHiragana(piece.group(2));
        return isFirst && given.startsWith(kana) ? given : kana + given;
    }

    boolean isKana() {
        return Kana.spellsAll(spelling);
    }

    boolean isOneKanji() {
        return KANJI.matcher(spelling).matches();
    }

    /** Whether this is part of a sentence, being longer than most idioms and holding a particle. */
    boolean isClause() {
        return spelling.length() >= SHORTEST_CLAUSE
                && NOUN_AND_PARTICLE.matcher(spelling).find();
    }

    /**
     * Takes the reading from a term that is this one with its furigana run into it, as a card exported without HTML has
     * it: 食たべる for 食べる, and 人ひと for 人.
     */
    Optional<Term> readAsFlattened(Term other) {
        String pattern = KANJI.matcher(spelling).replaceAll("\\\\E$0" + Kana.LETTER + "*\\\\Q");
        String kana = KANJI.matcher(other.spelling).replaceAll("");
        return !other.spelling.equals(spelling) && other.spelling.matches("\\Q" + pattern + "\\E")
                ? Optional.of(new Term(spelling, Script.toHiragana(kana)))
                : Optional.empty();
    }

    Term readAs(Term kana) {
        return new Term(spelling, Script.toHiragana(kana.spelling));
    }
}
