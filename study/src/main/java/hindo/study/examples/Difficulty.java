package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.WordRow;
import hindo.study.examples.StandaloneSentences.Sentence;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * Gives penalty points for how poorly a sentence would teach a word. For scale, one other word in it that the learner
 * has yet to meet costs 10.
 */
final class Difficulty {
    /** The place of a word that is not in the deck. */
    static final int NOT_IN_DECK = Integer.MAX_VALUE;

    /** The place of a word that the learner knows. */
    static final int KNOWN = -1;

    private static final int LATER_WORD = 10;
    private static final int UNTAUGHT_WORD = 18;
    private static final int NAME = 9;
    private static final int NO_PARTICLE = 20;
    private static final int NUMERAL = 2;
    private static final int REFERS_BACK = 6;
    private static final int IN_COMPOUND = 12;
    private static final int OTHER_SPELLING = 30;
    private static final int OTHER_USE = 12;
    private static final int PARENTHESIS = 6;

    /** Shorter sentences say too little about the word; longer ones cost a point a character. */
    private static final int SHORTEST_IDEAL = 14;

    private static final int LONGEST_IDEAL = 32;

    private static final Set<String> POINTING_BACK = Set.of("これ", "それ", "その", "どう", "いっぽう", "また", "なお", "さらに");

    private static final Set<String> CASE_PARTICLES = Set.of("は", "が", "を", "も", "に");

    private final Sentence sentence;
    private final int[] places;

    /** {@code placeInDeck} tells when the learner meets a study word. */
    Difficulty(Sentence sentence, ToIntFunction<WordForm> placeInDeck) {
        this.sentence = sentence;
        places = sentence.tokens().stream()
                .map(Token::form)
                .mapToInt(form -> form.wordClass().isStudyWord() ? placeInDeck.applyAsInt(form) : KNOWN)
                .toArray();
    }

    int place(int token) {
        return places[token];
    }

    /** The points of the sentence as an example of the word at index {@code token}. */
    int forWord(int token, WordRow row) {
        WordForm form = sentence.tokens().get(token).form();
        int points = ofLength() + ofOtherWords(places[token]);
        points += isWrittenAs(sentence.tokens().get(token), row) ? 0 : OTHER_SPELLING;
        points += hasCaseParticle() ? 0 : NO_PARTICLE;
        points += form.pos() == row.pos() ? 0 : OTHER_USE;
        points += isInCompound(token) ? IN_COMPOUND : 0;
        points += token > 0 && refersBack() ? REFERS_BACK : 0;
        points += sentence.text().contains("(") || sentence.text().contains("（") ? PARENTHESIS : 0;
        return points;
    }

    private int ofLength() {
        int length = sentence.text().length();
        return 3 * Math.max(0, SHORTEST_IDEAL - length) + Math.max(0, length - LONGEST_IDEAL);
    }

    private int ofOtherWords(int card) {
        int points = 0;
        for (int i = 0; i < places.length; i++) {
            points += switch (sentence.tokens().get(i).form().wordClass()) {
                case WORD, PLACE -> places[i] == NOT_IN_DECK ? UNTAUGHT_WORD : ofLaterWord(places[i] - card);
                case NAME, LATIN -> NAME;
                case UNKNOWN -> UNTAUGHT_WORD;
                case NUMERAL -> NUMERAL;
                case GRAMMAR -> 0;
            };
        }
        return points;
    }

    /** A word that is a few cards off costs less than one that is thousands off. */
    private static int ofLaterWord(int cards) {
        return cards <= 0
                ? 0
                : Math.min(UNTAUGHT_WORD, LATER_WORD + Integer.SIZE - Integer.numberOfLeadingZeros(cards / 50));
    }

    /** Whether the token is written as the card's word is: not ヒト for 人, nor the potential いける for いく. */
    private boolean isWrittenAs(Token token, WordRow row) {
        String written = sentence.text().substring(token.begin(), token.end());
        String stem = row.word().substring(0, row.word().length() - 1);
        return switch (row.pos()) {
            case VERB ->
                row.word().equals("する")
                        || row.word().equals("くる")
                        || (written.startsWith(stem)
                                && !written.substring(stem.length()).matches("[えけげせてねべめれ].*"));
            case I_ADJECTIVE -> written.startsWith(stem);
            default -> written.equals(row.word());
        };
    }

    /** A sentence without は, が, を or the like, such as 114歳だった, has no subject or object to learn from. */
    private boolean hasCaseParticle() {
        return sentence.tokens().stream()
                .map(Token::form)
                .anyMatch(form -> form.pos() == PartOfSpeech.PARTICLE && CASE_PARTICLES.contains(form.spelling()));
    }

    private boolean refersBack() {
        WordForm first = sentence.tokens().get(0).form();
        return first.pos() == PartOfSpeech.CONJUNCTION || POINTING_BACK.contains(first.reading());
    }

    /** A noun is best learnt standing free: 大学 in 大学に行く, not in 大学入試. */
    private boolean isInCompound(int token) {
        List<Token> tokens = sentence.tokens();
        Token word = tokens.get(token);
        return word.form().pos() == PartOfSpeech.NOUN
                && ((token > 0 && joins(tokens.get(token - 1), word))
                        || (token + 1 < tokens.size() && joins(word, tokens.get(token + 1))));
    }

    private static boolean joins(Token left, Token right) {
        return left.end() == right.begin() && isNominal(left.form()) && isNominal(right.form());
    }

    private static boolean isNominal(WordForm form) {
        return form.wordClass() != WordClass.NUMERAL
                && (form.pos() == PartOfSpeech.NOUN
                        || form.pos() == PartOfSpeech.PREFIX
                        || form.pos() == PartOfSpeech.SUFFIX);
    }
}
