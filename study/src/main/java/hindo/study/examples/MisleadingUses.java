package hindo.study.examples;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.WordClass;
import hindo.study.Occurrence;
import hindo.study.glossary.Glossary;
import hindo.study.glossary.Phrase;
import hindo.study.glossary.Usage;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The filters that tell where a sentence has a word's letters, but does not show the word as a card teaches it. */
final class MisleadingUses {
    /** A quotation is speech if it is long, ends in kana, and stands alone or is reported. Any other may be a title. */
    private static final Pattern TITLE = Pattern.compile(
            "[「｢『“〈《\"](?![^「｢『“」｣』”〉》\"\\n]{6,}[ぁ-ん][。！？!?]?[」｣](?:$|(?:など)?と(?!いう|題)))([^「｢『“」｣』”〉》\"\\n]+)[」｣』”〉》\"]",
            Pattern.MULTILINE);

    private static final Pattern REST_OF_AN_ASIDE = Pattern.compile("[^（(]*[)）]");
    private static final int SHORTEST_BARE_TITLE = 4;
    private static final Pattern IN_A_LOANWORD = Pattern.compile("[ァ-ヴー・＝=＆&A-Za-zＡ-Ｚａ-ｚ]{2}|[ァ-ヴー]\\p{Nd}");
    private static final Pattern VERB_STEM = Pattern.compile(".*[\\p{IsHan}いきぎしちびみりえけげせてねべめれ]");
    private static final Pattern NOUN_FROM_A_VERB = Pattern.compile(".*\\p{IsHan}[いきぎしちびみりえけげせてねべめれ]");
    private static final Pattern AFTER_A_NOUN = Pattern.compile("です|[のがをはやもとさみ方]|など|から|かた");
    private static final Pattern ADJECTIVE_AS_A_NOUN = Pattern.compile("く(?:[のをがにへ]|から|まで)");
    private static final Set<WordClass> NAMES = Set.of(WordClass.NAME, WordClass.LATIN, WordClass.UNKNOWN);

    private MisleadingUses() {}

    /** The titles and names that a text puts in brackets. */
    static List<String> titlesIn(String text) {
        return TITLE.matcher(text).results().map(title -> title.group(1)).toList();
    }

    /** Applies all the filters. {@code titles} are those of the word's article. */
    static boolean isMisleading(Occurrence word, List<String> titles, Glossary glossary) {
        return (word.conjugates() ? isMadeANoun(word) || isInCopula(word) : isInName(word) || isMadeAVerb(word))
                || joinsALoanword(word.sentence(), word.token().begin())
                || joinsALoanword(word.sentence(), word.token().end())
                || REST_OF_AN_ASIDE.matcher(word.rest()).lookingAt()
                || titles.stream().anyMatch(title -> isInTitle(word, title))
                || glossary.around(word).stream().anyMatch(phrase -> isChangedBy(phrase, word));
    }

    /** Whether a word is in no longer headword, or is an affix or a helper, for which that is the natural use. */
    static boolean standsFree(Occurrence word, Glossary glossary) {
        return glossary.around(word).stream().allMatch(phrase -> switch (word.form()
                .pos()) {
            case SUFFIX, COUNTER ->
                Script.hasKanji(word.written()) && phrase.text().endsWith(word.written());
            case PREFIX -> phrase.text().startsWith(word.written());
            default -> Usage.of(word).role() == Usage.Role.HELPER;
        });
    }

    /** An idiom changes any word, a mere particle a pronoun, and は a noun: 何か is "something", and 実は "in fact". */
    private static boolean isChangedBy(Phrase phrase, Occurrence word) {
        PartOfSpeech pos = word.form().pos();
        return phrase.isIdiom()
                || !phrase.keepsReading()
                || pos == PartOfSpeech.PRONOUN
                || (pos == PartOfSpeech.NOUN && phrase.text().equals(word.written() + "は"));
    }

    /** An article that has a title in brackets may also write it without them. */
    private static boolean isInTitle(Occurrence word, String title) {
        int begin = word.sentence().lastIndexOf(title, word.token().begin());
        return begin >= 0
                && begin + title.length() >= word.token().end()
                && ((title.length() >= SHORTEST_BARE_TITLE && !title.equals(word.written()))
                        || (begin > 0 && !Character.isLetter(word.sentence().charAt(begin - 1))));
    }

    /**
     * A noun is part of a longer name if it is joined to one, or comes between a place and a noun as in 日本経済新聞. One
     * kanji or a loanword in a compound is mostly an abbreviation or a name too.
     */
    private static boolean isInName(Occurrence word) {
        boolean isShort = word.written().length() == 1 || !Script.hasKanji(word.written());
        boolean followsPlace = word.previous()
                .filter(before -> before.form().wordClass() == WordClass.PLACE)
                .isPresent();
        return word.form().pos() == PartOfSpeech.NOUN
                && ((followsPlace && word.precedesNominal())
                        || Stream.concat(word.previous().stream(), word.next().stream())
                                .anyMatch(other ->
                                        NAMES.contains(other.form().wordClass()) || (isShort && isNoun(other))));
    }

    private static boolean isNoun(Occurrence word) {
        return word.isNominal() && word.form().pos() == PartOfSpeech.NOUN;
    }

    /** バック is not shown by プレイバック, スティール by リアル・スティール, nor マジック by マジック3. */
    private static boolean joinsALoanword(String sentence, int edge) {
        return edge > 0
                && IN_A_LOANWORD
                        .matcher(sentence)
                        .region(edge - 1, sentence.length())
                        .lookingAt();
    }

    /** A noun that comes from a verb is the verb again in 試しに行く, and takes a new sense in a compound such as 盛り沢山. */
    private static boolean isMadeAVerb(Occurrence word) {
        return word.form().pos() == PartOfSpeech.NOUN
                && NOUN_FROM_A_VERB.matcher(word.written()).matches()
                && word.rest().matches("(?:に行[かきくけこっ]|に来|\\p{IsHan}{2}).*");
    }

    /**
     * A bare stem makes a noun in 厚さ, ゆるキャラ, 近くの, 取り組み方 and ブロック崩しです. Before a comma it is a verb only if it ends a
     * clause, which it does not in つぶやき、写真などを送る.
     */
    private static boolean isMadeANoun(Occurrence word) {
        if (word.form().pos() == PartOfSpeech.I_ADJECTIVE) {
            return (word.form().spelling().equals(word.written() + "い") && word.precedesNominal())
                    || ADJECTIVE_AS_A_NOUN
                            .matcher(word.sentence().substring(word.token().end() - 1))
                            .lookingAt();
        }
        boolean endsAClause = word.previous()
                .filter(before -> !isNoun(before) && !before.written().matches("[のや]"))
                .isPresent();
        return VERB_STEM.matcher(word.written()).matches()
                && word.next()
                        .map(next -> isNoun(next)
                                || AFTER_A_NOUN.matcher(next.written()).matches())
                        .orElse(!endsAClause);
    }

    /** The ある of である and the ない of ではない do not mean "to exist" and "there is no". */
    private static boolean isInCopula(Occurrence word) {
        return word.form().reading().matches("ある|ない")
                && word.sentence().substring(0, word.token().begin()).matches(".*(?:で[はも]?|じゃ)");
    }
}
