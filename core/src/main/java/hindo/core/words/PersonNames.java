package hindo.core.words;

import java.util.Set;

/**
 * Settles which tokens are parts of people's names. A word that is taken for a name is lost, so a common word needs
 * strong evidence: a dictionary must have it as a name, and a title or the rest of a name must stand beside it.
 */
final class PersonNames {
    private static final Set<String> SURE_TITLES = RuleTables.set("sure-person-title");
    private static final Set<String> OFFICES = RuleTables.set("office-title");
    private static final Set<String> COMMON_LOANWORDS = RuleTables.set("common-loanword");
    private static final Set<String> LOANWORDS_OR_PEOPLE = RuleTables.set("loanword-or-person");
    private static final TokenSet BEFORE_TITLE = TokenSet.of("$before-title|$country");
    private static final TokenSet NOMINAL = TokenSet.of("$nominal");

    /** The words that stand beside a name without being part of it. */
    private static final TokenSet ROLES =
            TokenSet.of("$person-title|$office-title|$sure-person-title|$before-title|$beside-name|$country|@数詞");

    private final Lexicon lexicon;
    private final Lexemes sentence;

    PersonNames(Lexicon lexicon, Lexemes sentence) {
        this.lexicon = lexicon;
        this.sentence = sentence;
    }

    /**
     * Katakana that dots join are a name if a part is a person, an initial or unknown, or a title follows, and every
     * part can be one: ビル・クリントン. A list has a part that cannot. Returns the last token looked at.
     */
    int markAtDot(int dot) {
        if (!isForeignPart(dot - 1) || !isForeignPart(dot + 1)) {
            return dot;
        }
        int last = dot + 1;
        while (isForeignPart(last + 1) || (at(last + 1).cue() == NameCue.DOT && isForeignPart(last + 2))) {
            last++;
        }
        // After a country comes one of its places: ブラジル・サントス.
        if (!at(dot - 1).tags().has("国") && isDottedName(dot - 1, last)) {
            mark(dot - 1, last);
        }
        return last;
    }

    private boolean isDottedName(int first, int last) {
        boolean person = titleFollows(last);
        boolean unknown = false;
        boolean common = false;
        for (int i = first; i <= last; i++) {
            String part = at(i).surface();
            boolean isCommon = at(i).is(WordClass.WORD) && COMMON_LOANWORDS.contains(part);
            if (isCommon ? !LOANWORDS_OR_PEOPLE.contains(part) : at(i).is(WordClass.PLACE) && !mayBe("人名", i)) {
                return false;
            }
            person |= isPerson(i) || isInitial(i);
            unknown |= at(i).is(WordClass.UNKNOWN);
            common |= isCommon;
        }
        // An unknown word may be one item of a list, so it makes a name of a common word only in a pair.
        return person || (unknown && (!common || last == first + 2));
    }

    /** The C of ビタミンC is none. */
    private boolean isInitial(int index) {
        return at(index).is(WordClass.LATIN) && !(at(index - 1).is(WordClass.WORD) && isForeignPart(index - 1));
    }

    private boolean isForeignPart(int index) {
        Lexeme part = at(index);
        return part.is(WordClass.LATIN)
                ? part.surface().length() == 1
                : part.form() != null && Script.isAllKatakana(part.surface());
    }

    /** Marks the rest of a name in kanji of which Sudachi knows a part, or finds that part to be a word. */
    void markAtPerson(int index) {
        Lexeme before = at(index - 1);
        boolean givenName = at(index).tags().has("名") || at(index).is(WordClass.UNKNOWN);
        boolean shortPlace = before.is(WordClass.PLACE) && before.surface().length() == 2;
        if (givenName
                && Script.hasKanji(before.surface())
                && (shortPlace || isSurname(index - 1) || mayBe("姓", index - 1))) {
            mark(index - 1, index - 1);
        }
        markGivenName(index);
        if (!isPerson(index - 1) && !NOMINAL.contains(at(index + 1))) {
            unmarkNoun(index);
        }
    }

    /** Sudachi reads 善人 and 見方 as people in some places. Alone, each is the noun, since that is its likelier entry. */
    private void unmarkNoun(int index) {
        String surface = at(index).surface();
        if (surface.length() > 1 && Script.hasKanji(surface)) {
            lexicon.find(surface, any -> true)
                    .filter(noun -> noun.is(WordClass.WORD) && noun.cue() == NameCue.NONE)
                    .ifPresent(noun -> sentence.set(index, noun));
        }
    }

    /** Two single kanji that end a compound after a surname are a given name that the dictionary lacks: 中野雅至. */
    void markGivenName(int surname) {
        if (isLoneKanji(surname + 1)
                && isLoneKanji(surname + 2)
                && (!NOMINAL.contains(at(surname + 3)) || titleFollows(surname + 2))
                && (isPerson(surname) || mayBe("姓", surname))
                && (mayBe("名", surname + 1) || mayBe("名", surname + 2))) {
            mark(surname, surname + 2);
        }
    }

    private boolean isLoneKanji(int index) {
        return Script.isOneKanji(at(index).surface()) && NOMINAL.contains(at(index)) && !ROLES.contains(at(index));
    }

    /**
     * Marks the name before a title, with 次期, 前 or 米 between them or not. 氏 follows nothing but names. An office
     * follows no word that is also a name, as トランプ is. さん and 選手 do, since the dictionary has even サッカー as a person.
     */
    void markAtTitle(int title) {
        int name = title - 1;
        while (BEFORE_TITLE.contains(at(name))) {
            name--;
        }
        String word = at(title).surface();
        // お孫さん is a grandchild.
        boolean bare = !at(name - 1).tags().has("接頭辞") || BEFORE_TITLE.contains(at(name - 1));
        if (bare
                && at(name).tags().has("名詞")
                && (SURE_TITLES.contains(word) || isSurname(name) || (OFFICES.contains(word) && mayBe("人名", name)))) {
            mark(name, name);
        }
    }

    private boolean titleFollows(int index) {
        int next = index + 1;
        while (BEFORE_TITLE.contains(at(next))) {
            next++;
        }
        return at(next).cue() == NameCue.TITLE;
    }

    /** A single kanji after a noun ends that noun's compound, unless the noun is a role: 俳優金. */
    private boolean isSurname(int index) {
        return at(index).cue() == NameCue.POSSIBLE_PERSON
                && (at(index).surface().length() > 1
                        || !NOMINAL.contains(at(index - 1))
                        || ROLES.contains(at(index - 1)));
    }

    private boolean isPerson(int index) {
        return at(index).tags().has("人名");
    }

    private boolean mayBe(String tag, int index) {
        return lexicon.has(at(index).surface(), tag);
    }

    /**
     * Makes names of the study words that are no roles, with the dictionary's reading for a person where it has one.
     */
    private void mark(int first, int last) {
        for (int i = first; i <= last; i++) {
            Lexeme word = at(i);
            if (word.isStudyWord() && !ROLES.contains(word)) {
                sentence.set(
                        i,
                        lexicon.find(word.surface(), entry -> entry.tags().has("人名"))
                                .orElseGet(() -> Lexeme.name(word.surface(), word.reading())));
            }
        }
    }

    private Lexeme at(int index) {
        return sentence.lexeme(index);
    }
}
