package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.WordRow;
import hindo.study.Occurrence;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Gives penalty points for how poorly a sentence would teach a word. For scale, one other word in it that the learner
 * has yet to meet costs about 10.
 */
final class Difficulty {
    /** The study rank of a word that is in no list. */
    static final int UNLISTED = Integer.MAX_VALUE;

    /** The study rank of a word that the learner knows. */
    static final int KNOWN = 0;

    /** No sentence of substance can be made without words up to this study rank, so they cost little on any card. */
    private static final int BASIC_WORDS = 600;

    private static final int BASIC_WORD = 1;
    private static final int LATER_WORD = 4;
    private static final int RARE_WORD = 18;
    private static final int NAME = 18;
    private static final int UNKNOWN_WORD = 40;
    private static final int NUMERAL = 2;
    private static final int NO_SUBJECT = 5;
    private static final int NO_PARTICLE = 20;
    private static final int NO_PREDICATE = 60;

    /** A sentence with fewer nouns, verbs and adjectives than this says too little to show a sense. */
    private static final int ENOUGH_CONTENT = 3;

    private static final int MISSING_CONTENT = 8;
    private static final int SHORTEST_IDEAL = 16;
    private static final int LONGEST_IDEAL = 30;

    private static final int REFERS_BACK = 10;
    private static final int IN_COMPOUND = 90;
    private static final int OTHER_SPELLING = 40;
    private static final int ODD_MARK = 10;
    private static final int OTHER_PART_OF_SPEECH = 35;
    private static final int STRAY_KANJI = 25;
    private static final int NO_TOPIC = 20;
    private static final int TWICE = 8;
    private static final int REPEATED_WORD = 12;
    private static final int NO_ARGUMENT = 20;

    private static final Set<String> POINTING_BACK =
            Set.of("これ", "それ", "その", "そこ", "そんな", "そう", "こちら", "どう", "いっぽう", "また", "なお", "さらに", "あと");
    private static final Set<String> SUBJECT_MARKS = Set.of("は", "が");
    private static final Set<String> ARGUMENT_MARKS = Set.of("は", "が", "も", "を");
    private static final Set<PartOfSpeech> PREDICATES =
            Set.of(PartOfSpeech.VERB, PartOfSpeech.I_ADJECTIVE, PartOfSpeech.AUXILIARY);

    /** Asides, titles and the marks of chatty writing, which leaves much unsaid. */
    private static final Pattern ODD_MARKS = Pattern.compile(
            "[（(「『“\"！!？?…‥―—〜～・／/]|[ねよなわぞ]。|んです|んだ。|と思[いっ]|って[^いもはおみしくきほ、]|じゃ|ちゃ|感じ[でだ]|から(?:だ|です|である)。");

    private static final Pattern ENDS_IN_A_NOUN =
            Pattern.compile("[\\p{IsHan}ァ-ヴー](?:だ|です|である|であった|だった|でした|だろう|でしょう)ね?[。！!]$");
    private static final Pattern POTENTIAL = Pattern.compile("[えけげせてねべめれ].*");

    private final List<WordForm> forms;
    private final int[] studyRanks;
    private final int whateverTheWord;

    /** It needs only what a run's {@code data/} has of a sentence: its words in any order, and about its length. */
    Difficulty(List<WordForm> forms, int[] studyRanks, int length) {
        this.forms = forms;
        this.studyRanks = studyRanks;
        long content = forms.stream().filter(Difficulty::isContent).count();
        whateverTheWord = 3 * Math.max(0, SHORTEST_IDEAL - length)
                + Math.max(0, length - LONGEST_IDEAL)
                + MISSING_CONTENT * (int) Math.max(0, ENOUGH_CONTENT - content)
                + (hasParticle(forms, SUBJECT_MARKS) ? 0 : hasParticle(forms, Set.of("を")) ? NO_SUBJECT : NO_PARTICLE)
                + (forms.stream().anyMatch(form -> PREDICATES.contains(form.pos())) ? 0 : NO_PREDICATE);
    }

    /** The points that the sentence's words give it as an example of the one at {@code index}. */
    int ofWords(int index, WordRow row) {
        WordForm form = forms.get(index);
        int points = whateverTheWord + (row.word().contains(form.spelling()) ? 0 : OTHER_SPELLING);
        points += form.pos() == row.pos() ? 0 : OTHER_PART_OF_SPEECH;
        for (int i = 0; i < studyRanks.length; i++) {
            points += switch (forms.get(i).wordClass()) {
                case WORD, PLACE -> ofOtherWord(studyRanks[i], row.studyRank());
                case NAME, LATIN -> NAME;
                case UNKNOWN -> UNKNOWN_WORD;
                case NUMERAL -> NUMERAL;
                case GRAMMAR -> 0;
            };
        }
        return points;
    }

    /** The points that the order and the punctuation of a sentence's words give it. */
    static int ofSentence(List<Occurrence> words) {
        WordForm first = words.get(0).form();
        boolean refersBack = first.pos() == PartOfSpeech.CONJUNCTION || POINTING_BACK.contains(first.reading());
        long marks = ODD_MARKS.matcher(words.get(0).sentence()).results().count();
        long strayKanji = words.stream()
                .filter(word -> isLoneKanji(word)
                        && word.next().filter(Difficulty::isLoneKanji).isPresent())
                .count();
        List<WordForm> content = words.stream()
                .map(Occurrence::form)
                .filter(Difficulty::isContent)
                .toList();
        return (lacksItsTopic(words) ? NO_TOPIC : 0)
                + (words.stream().anyMatch(Difficulty::marksAnArgument) ? 0 : NO_ARGUMENT)
                + REPEATED_WORD * (content.size() - Set.copyOf(content).size())
                + (refersBack ? REFERS_BACK : 0)
                + ODD_MARK * (int) marks
                + STRAY_KANJI * (int) strayKanji;
    }

    /** The points for how a word stands in its sentence. */
    static int ofPlace(Occurrence word, WordRow row) {
        // A noun is best learnt standing free: 大学 in 大学に行く, not in 大学入試.
        boolean isInCompound = (row.pos() == PartOfSpeech.NOUN || row.pos() == PartOfSpeech.NA_ADJECTIVE)
                && (word.followsNominal() || word.precedesNominal());
        boolean comesTwice = word.tokens().stream()
                        .filter(token -> token.form().equals(word.form()))
                        .count()
                > 1;
        return (isInCompound ? IN_COMPOUND : 0)
                + (isPotential(word, row) || isCausative(word) ? OTHER_SPELLING : 0)
                + (comesTwice ? TWICE : 0);
    }

    /** A sentence that ends in "is a ..." with no は leaves it to the one before to say what is. */
    private static boolean lacksItsTopic(List<Occurrence> words) {
        return ENDS_IN_A_NOUN.matcher(words.get(0).sentence()).find()
                && words.stream().noneMatch(word -> word.written().equals("は"));
    }

    /** The は of には and the も of でも mark no subject or object, so a sentence with only those may have lost its own. */
    private static boolean marksAnArgument(Occurrence word) {
        return ARGUMENT_MARKS.contains(word.written())
                && word.previous()
                        .filter(before -> before.form().wordClass() != WordClass.GRAMMAR
                                || before.written().equals("の"))
                        .isPresent();
    }

    /** Nouns of one kanji side by side are mostly the pieces of a name that the dictionary lacks. */
    static boolean isLoneKanji(Occurrence word) {
        return word.form().pos() == PartOfSpeech.NOUN
                && word.isNominal()
                && word.written().length() == 1
                && Script.hasKanji(word.written());
    }

    /** A word that is a few cards off costs less than one that is thousands off. */
    private static int ofOtherWord(int studyRank, int card) {
        if (studyRank <= Math.max(card, BASIC_WORDS)) {
            return studyRank <= card ? 0 : BASIC_WORD;
        }
        int doublings = Integer.SIZE - Integer.numberOfLeadingZeros((studyRank - card) / 250);
        return Math.min(RARE_WORD, LATER_WORD + 2 * doublings);
    }

    private static boolean isContent(WordForm form) {
        return switch (form.pos()) {
            case NOUN, VERB, I_ADJECTIVE, NA_ADJECTIVE -> !form.spelling().equals(form.reading());
            default -> false;
        };
    }

    /** A sentence without は, が or を, such as 114歳だった, has no subject or object to learn from. */
    private static boolean hasParticle(List<WordForm> forms, Set<String> particles) {
        return forms.stream()
                .anyMatch(form -> form.pos() == PartOfSpeech.PARTICLE && particles.contains(form.spelling()));
    }

    /** 世間を騒がせる does not show the particles or the sense of 騒ぐ. */
    private static boolean isCausative(Occurrence word) {
        return word.conjugates()
                && word.next()
                        .filter(next -> next.form().pos() == PartOfSpeech.AUXILIARY
                                && next.form().lemma().endsWith("せる"))
                        .isPresent();
    }

    /** いける counts as いく, but does not look like it. */
    private static boolean isPotential(Occurrence word, WordRow row) {
        String stem = row.word().substring(0, row.word().length() - 1);
        return row.pos() == PartOfSpeech.VERB
                && word.written().startsWith(stem)
                && POTENTIAL.matcher(word.written().substring(stem.length())).matches();
    }
}
