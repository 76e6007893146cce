package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the sentences of an article that can stand alone on a card. */
final class StandaloneSentences {
    static final int SHORTEST = 5;
    static final int LONGEST = 70;

    /**
     * A bracket that stays open longer was never closed, and must not swallow the rest of a text that is all one line.
     */
    private static final int LONGEST_QUOTATION = 1000;

    private static final String OPENERS = "「『（(“〈《〔｢";
    private static final String CLOSERS = "」』）)”〉》〕｣";
    private static final String STOPS = "。｡．！？!?";

    /**
     * A whole sentence opens with a letter or a quotation, and ends in a kana that a predicate can end in. Headlines
     * and citations end in a noun or a particle.
     */
    private static final Pattern SHAPE =
            Pattern.compile("[\\p{L}\\p{Nd}「『“&&[^ーっッんゃゅょ]].*[うくぐすつぬぶむるいただんかねよなわぞら][" + STOPS + "]+");

    /**
     * Marks of lists, speakers' labels, asides, markup, addresses and broken decoding, and the spaces that join a
     * heading to its text.
     */
    private static final Pattern NOT_PROSE = Pattern.compile(
            "[\\p{So}\\p{Co}\\p{Cc}\\[\\]{}<>|\\\\【】＜＞［］｜※→←⇒＊*#＃@_。:：\\u3000]|^(?:[QAＱＡ]|\\p{Nd}+)[.．、)）]|[(（][笑泣汗怒爆]|www\\.|\\P{ASCII}\\h+\\P{ASCII}");

    private static final Set<PartOfSpeech> PREDICATES =
            EnumSet.of(PartOfSpeech.VERB, PartOfSpeech.I_ADJECTIVE, PartOfSpeech.AUXILIARY);
    private static final Set<String> FINAL_PARTICLES = Set.of("か", "ね", "よ", "な", "わ", "ぞ", "かしら", "の");

    /** Endings that leave the main clause unsaid. */
    private static final Pattern UNENDED = Pattern.compile("(?:みたいな|ような|的な|[たな]ら|とか|という?か|ていうか)[" + STOPS + "]+$");

    /** A particle that was typed twice, and a report that names its source and then makes it the subject. */
    private static final Pattern SLIP =
            Pattern.compile("\\P{IsHiragana}([はがをにの])\\1[、\\P{IsHiragana}]|によ(?:ると|れば).*と(?:報じ|伝え)た");

    /** Nouns that only serve the clause before them. */
    private static final Set<String> FORMAL_NOUNS = Set.of("ため", "はず", "わけ", "こと", "ゆえ", "まま", "よう");

    /** A line that runs on into the next, as in text that was wrapped by hand. */
    private static final Pattern UNFINISHED = Pattern.compile("(?:[、，,はがをにのとでもてし]|[^" + STOPS + "]{35})$");

    private StandaloneSentences() {}

    /** The whole sentences of a body, with their tokens. */
    static List<Sentence> of(String body, WordRule rule) {
        List<Sentence> sentences = new ArrayList<>();
        boolean continues = false;
        for (String raw : (Iterable<String>) body.lines()::iterator) {
            String line = WordRule.clean(raw).strip();
            List<String> pieces = split(line);
            for (String piece : pieces.subList(continues && !pieces.isEmpty() ? 1 : 0, pieces.size())) {
                List<Token> tokens = looksWhole(piece) ? rule.tokens(piece) : List.of();
                if (isWhole(tokens)
                        && !hasTwoObjects(tokens)
                        && !hasDoubledWord(tokens)
                        && !UNENDED.matcher(piece).find()
                        && !SLIP.matcher(piece).find()) {
                    sentences.add(new Sentence(piece, tokens));
                }
            }
            continues = UNFINISHED
                    .matcher(line.substring(Math.max(0, line.length() - 35)))
                    .find();
        }
        return sentences;
    }

    /** Cuts after each stop that is outside brackets. A piece whose brackets do not pair comes out empty. */
    private static List<String> split(String line) {
        List<String> pieces = new ArrayList<>();
        Deque<Integer> open = new ArrayDeque<>();
        boolean paired = true;
        int start = 0;
        for (int i = 0; i < line.length(); i++) {
            int opener = kind(OPENERS, line.charAt(i));
            int closer = kind(CLOSERS, line.charAt(i));
            if (opener >= 0) {
                open.push(opener);
            } else if (closer >= 0) {
                paired &= !open.isEmpty() && open.pop() == closer;
            } else if ((open.isEmpty() || i - start > LONGEST_QUOTATION) && endsSentence(line, i)) {
                pieces.add(paired ? line.substring(start, i + 1).strip() : "");
                open.clear();
                start = i + 1;
                paired = true;
            }
        }
        return pieces;
    }

    /** Writers mix the widths of round brackets, so both are one kind. */
    private static int kind(String brackets, char c) {
        return brackets.indexOf(c == '(' ? '（' : c == ')' ? '）' : c);
    }

    /** The last of a run of stops. After a letter or digit, as in Yahoo!ニュース and ３．５, only 。 is one. */
    private static boolean endsSentence(String line, int i) {
        char stop = line.charAt(i);
        boolean isLast = i + 1 == line.length() || STOPS.indexOf(line.charAt(i + 1)) < 0;
        if (STOPS.indexOf(stop) < 0 || !isLast || i == 0) {
            return false;
        }
        char before = line.charAt(i - 1);
        return stop == '。'
                || !(Character.isDigit(before) || Character.isLowerCase(before) || Character.isUpperCase(before));
    }

    private static boolean looksWhole(String piece) {
        return piece.length() >= SHORTEST
                && piece.length() <= LONGEST
                && SHAPE.matcher(piece).matches()
                && !NOT_PROSE.matcher(piece).region(0, piece.length() - 1).find()
                && piece.chars().filter(c -> c == '"').count() % 2 == 0;
    }

    /**
     * A whole sentence does not begin with the grammar of an earlier sentence, as と語った。 does, and it ends in a
     * predicate.
     */
    private static boolean isWhole(List<Token> tokens) {
        if (tokens.size() < 3) {
            return false;
        }
        WordForm first = tokens.get(0).form();
        boolean continuesAnother = first.wordClass() == WordClass.GRAMMAR
                || first.pos() == PartOfSpeech.SUFFIX
                || FORMAL_NOUNS.contains(first.spelling())
                || (first.pos() == PartOfSpeech.EXPRESSION
                        && "にとを".indexOf(first.reading().charAt(0)) >= 0);
        return !continuesAnother && endsInPredicate(tokens);
    }

    /** Final particles may follow the predicate, but they do not replace it, as they do in 雨が降るとね。 */
    private static boolean endsInPredicate(List<Token> tokens) {
        for (int i = tokens.size() - 1; i >= 0; i--) {
            WordForm form = tokens.get(i).form();
            if (form.pos() != PartOfSpeech.PARTICLE || !FINAL_PARTICLES.contains(form.spelling())) {
                return PREDICATES.contains(form.pos())
                        || (form.pos() == PartOfSpeech.EXPRESSION
                                && form.reading().endsWith("ない"));
            }
        }
        return false;
    }

    /** A word that comes twice running, as in 約約130, was mostly typed twice. */
    private static boolean hasDoubledWord(List<Token> tokens) {
        return IntStream.range(1, tokens.size())
                .anyMatch(i -> tokens.get(i).form().wordClass().isStudyWord()
                        && tokens.get(i).form().equals(tokens.get(i - 1).form())
                        && tokens.get(i).begin() == tokens.get(i - 1).end());
    }

    /** A verb takes one を, so a second before any verb is a slip of the pen. */
    private static boolean hasTwoObjects(List<Token> tokens) {
        int objects = 0;
        for (Token token : tokens) {
            objects = token.form().pos() == PartOfSpeech.VERB ? 0 : objects;
            if (token.form().spelling().equals("を") && ++objects > 1) {
                return true;
            }
        }
        return false;
    }

    record Sentence(String text, List<Token> tokens) {}
}
