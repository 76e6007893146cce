package hindo.core.words;

/**
 * Finds, by their neighbours, the names that the dictionary reads as study words. A company such as 日本経済新聞 or a title
 * such as that in 映画『ダークナイト』 becomes one name, and people are left to {@link PersonNames}. An instance is for one
 * thread.
 */
final class NameFinder {
    private static final int LONGEST_TITLE_TOKENS = 16;
    private static final int LONGEST_COMPANY_TOKENS = 5;

    private static final TokenSet BRAND_STARTS = TokenSet.of("$brand-start");
    private static final TokenSet WORKS = TokenSet.of("$work");
    private static final TokenSet SPEECH_ENDS = TokenSet.of("@終助詞|です|ます|!|?|@句点");

    private final Lexemes sentence;
    private final PersonNames people;

    NameFinder(Lexicon lexicon, Lexemes sentence) {
        this.sentence = sentence;
        people = new PersonNames(lexicon, sentence);
    }

    /** Marks the names among the tokens that the sentence now has. */
    void mark() {
        for (int i = 0; i < sentence.size(); i++) {
            switch (at(i).cue()) {
                case NONE -> {}
                case POSSIBLE_PERSON -> people.markGivenName(i);
                case DOT -> i = people.markAtDot(i);
                case PERSON -> people.markAtPerson(i);
                case TITLE -> people.markAtTitle(i);
                case COMPANY_HEAD -> i = joinCompany(i);
                case OPENING_BRACKET -> joinWorkTitle(i);
            }
        }
    }

    /** Joins the nouns from a name or place up to a head such as 新聞. Returns the index that the head then has. */
    private int joinCompany(int head) {
        for (int first = head - 1; first > head - LONGEST_COMPANY_TOKENS; first--) {
            Lexeme part = at(first);
            // 韓国電機大手 is no company's name.
            if (BRAND_STARTS.contains(part)
                    || (part.tags().has("固有名詞") && !part.tags().has("国"))) {
                return sentence.joinAsName(first, head) ? first : head;
            }
            if (!part.isStudyWord() || !part.tags().has("名詞") || part.tags().has("副詞可能")) {
                break;
            }
        }
        return head;
    }

    /** Brackets hold a title after a noun such as 映画, unless they end as speech does. */
    private void joinWorkTitle(int opening) {
        if (!at(opening - 1).is(WordClass.WORD) || !WORKS.contains(at(opening - 1))) {
            return;
        }
        char bracket = at(opening).initial() == '『' ? '』' : '」';
        for (int last = opening + 1; last < opening + LONGEST_TITLE_TOKENS; last++) {
            if (at(last + 1).initial() == bracket) {
                if (!SPEECH_ENDS.contains(at(last))) {
                    sentence.joinAsName(opening + 1, last);
                }
                return;
            }
        }
    }

    private Lexeme at(int index) {
        return sentence.lexeme(index);
    }
}
