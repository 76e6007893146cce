package hindo.core.words;

import java.util.stream.IntStream;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds, by their neighbours, the names that the dictionary reads as study words: the ビル of ビル・クリントン, 孫 before 社長,
 * 日本経済新聞 and 『ダークナイト』. A person's tokens become names one by one, and a company or title becomes one name.
 */
final class NameFinder {
    private static final int LONGEST_TITLE_TOKENS = 16;
    private static final int LONGEST_COMPANY_TOKENS = 5;
    private static final int LONGEST_GIVEN_NAME = 2;

    private static final Set<String> DOTS = RuleTables.set("name-dot");
    private static final Set<String> PERSON_TITLES = RuleTables.set("person-title");
    private static final Set<String> SURE_TITLES = RuleTables.set("sure-person-title");
    private static final Set<String> COMPANY_HEADS = RuleTables.set("company-head");
    private static final Set<String> ANNOUNCEMENTS = RuleTables.set("announcement");
    private static final Set<String> MUNICIPALITIES = RuleTables.set("municipality");
    private static final Set<String> RARE_WORDS = RuleTables.set("rare-word-or-person");
    private static final Set<String> SHORT_SURNAMES = RuleTables.set("one-kanji-surname");
    private static final Set<String> SURNAMES = RuleTables.set("word-or-surname");
    private static final Set<String> GIVEN_NAMES = RuleTables.set("word-or-given-name");
    private static final Set<String> WELL_KNOWN_PLACES = RuleTables.set("well-known-place");
    private static final TokenSet ROLES = TokenSet.of("$person-title|$sure-person-title|$beside-name|$introduces-name|$country|@数詞");
    private static final TokenSet PEOPLE = TokenSet.of("$introduces-name");
    private static final TokenSet PLACE_CUES = TokenSet.of("$after-place");
    private static final TokenSet AFTER_PERSON = TokenSet.of("$after-person");
    private static final TokenSet SURE_HEADS = TokenSet.of("$sure-company-head");
    private static final TokenSet BRAND_STARTS = TokenSet.of("$brand-start");
    private static final TokenSet WORKS = TokenSet.of("$work");
    private static final TokenSet QUOTING = TokenSet.of("と|って|という|なんて");
    private static final TokenSet SPEECH_ENDS = TokenSet.of("@終助詞|@助動詞|@動詞|@形容詞|@句点|@接続助詞");
    private static final TokenSet CLAUSE_MARKS = TokenSet.of("は|が|を|に|で|へ|も|…|@読点|@空白|@括弧開|@句点");
    private static final TokenSet ANNOUNCERS = TokenSet.of("$announcer");
    private static final TokenSet NOMINAL = TokenSet.of("$nominal");
    private static final TokenSet MODIFIERS = TokenSet.of("$modifier");

    private final Lexicon lexicon;

    NameFinder(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** What makes a token worth a look at its neighbours. */
    enum Cue {
        NONE,
        DOT,
        PERSON,
        /** A small place or a rare word that is more often a person, such as 岡田 or テイラー. */
        LIKELY_PERSON,
        /** A well-known place or a word that is also a surname, such as 宮崎 or 金. */
        POSSIBLE_SURNAME,
        /** A noun of one kanji. Two in a row are what is left of a name that the dictionary lacks. */
        ONE_KANJI,
        TITLE,
        COMPANY_HEAD,
        OPENING_BRACKET,
        ANNOUNCEMENT;

        /** @param hasEntry tells whether the dictionary has a spelling with a tag */
        static Cue of(String surface, PosTags tags, boolean unknown, TagLookup hasEntry) {
            if (DOTS.contains(surface)) {
                return DOT;
            } else if (surface.equals("『") || surface.equals("「")) {
                return OPENING_BRACKET;
            } else if (tags.has("人名") || (unknown && Script.hasKanji(surface))) {
                return PERSON;
            } else if (PERSON_TITLES.contains(surface) || SURE_TITLES.contains(surface)) {
                return TITLE;
            } else if (COMPANY_HEADS.contains(surface)) {
                return COMPANY_HEAD;
            } else if (ANNOUNCEMENTS.contains(surface)) {
                return ANNOUNCEMENT;
            }
            if (tags.has("地名") && !tags.has("国") && hasEntry.test(surface, "姓")) {
                boolean wellKnown = WELL_KNOWN_PLACES.contains(surface) || MUNICIPALITIES.stream().anyMatch(kind -> hasEntry.test(surface + kind, "地名"));
                return wellKnown ? POSSIBLE_SURNAME : LIKELY_PERSON;
            } else if (tags.has("名詞") && RARE_WORDS.contains(surface) && (Script.isAllKatakana(surface) || hasEntry.test(surface, "人名"))) {
                return LIKELY_PERSON;
            }
            if (!tags.has("普通名詞") || surface.length() > 1 || !Script.hasKanji(surface)) {
                return NONE;
            }
            return SHORT_SURNAMES.contains(surface) ? POSSIBLE_SURNAME : ONE_KANJI;
        }
    }

    interface TagLookup {
        boolean test(String surface, String tag);
    }

    void mark(Sentence sentence) {
        for (int i = 0; i < sentence.size(); i++) {
            switch (sentence.lexeme(i).cue()) {
                case NONE -> {}
                case DOT -> i = markDottedName(sentence, i);
                case PERSON -> markAroundPerson(sentence, i);
                case LIKELY_PERSON -> markLikelyPerson(sentence, i);
case POSSIBLE_SURNAME -> markFullName(sentence, i);
                case ONE_KANJI -> markLooseKanji(sentence, i);
case TITLE -> markBeforeTitle(sentence, i);
                case COMPANY_HEAD -> i = joinCompany(sentence, i);
                case OPENING_BRACKET -> joinWorkTitle(sentence, i);
                case ANNOUNCEMENT -> markAnnouncer(sentence, i);
            }
        }
    }

    /**
     * Katakana joined by dots is a name if a part is a person, an initial or unknown, or a title follows. A list of words
     * or places has none of these. Returns the last token looked at.
     */
    private int markDottedName(Sentence sentence, int dot) {
        if (PEOPLE.contains(sentence.lexeme(dot - 1)) && mayBe("人名", sentence.lexeme(dot + 1)) && !NOMINAL.contains(sentence.lexeme(dot + 2))) {
            markPerson(sentence, dot + 1);
        }
        if (!isForeignPart(sentence.lexeme(dot - 1)) || !isForeignPart(sentence.lexeme(dot + 1))) {
            return dot;
        }
        int first = dot - 1;
        while (isForeignPart(sentence.lexeme(first - 1))) {
            first--;
        }
        int last = dot + 1;
        while (isForeignPart(sentence.lexeme(last + 1))
                || (sentence.lexeme(last + 1).cue() == Cue.DOT && isForeignPart(sentence.lexeme(last + 2)))) {
            last++;
        }
        // Neither a role nor a country is part of the name: エース・ダルビッシュ, イタリア・ロッシ監督.
        boolean afterCountry = sentence.lexeme(first).tags().has("国");
        boolean named = sentence.lexeme(last + 1).cue() == Cue.TITLE || isIntroduced(sentence, first);
        for (int i = first; i <= last; i++) {
            Lexeme part = sentence.lexeme(i);
            boolean initial = part.is(WordClass.LATIN) && sentence.lexeme(i + 1).cue() == Cue.DOT && !isForeignPart(sentence.lexeme(i - 1));
            named |= initial || part.tags().has("人名") || part.is(WordClass.UNKNOWN) || part.cue() == Cue.LIKELY_PERSON;
        }
        for (int i = first; i <= last && named && !afterCountry; i++) {
            if (i > dot || !ROLES.contains(sentence.lexeme(i))) {
                rename(sentence, i);
            }
        }
        return last;
    }

    /** Tells whether a noun for a person introduces the token, as in 俳優のギグ・ヤング or 母サリー. */
    private static boolean isIntroduced(Sentence sentence, int index) {
        return PEOPLE.contains(sentence.lexeme(index - (sentence.lexeme(index - 1).surface().equals("の") ? 2 : 1)));
    }

    private static boolean isForeignPart(Lexeme lexeme) {
        return lexeme.is(WordClass.LATIN)
                ? lexeme.surface().length() == 1
                : lexeme.form() != null && Script.isAllKatakana(lexeme.surface());
    }

    /** Marks the rest of a name of which the dictionary knows a part: 兵庫 before 慎司, and 剣 after 横山. */
    private void markAroundPerson(Sentence sentence, int index) {
        Lexeme person = sentence.lexeme(index);
        Lexeme before = sentence.lexeme(index - 1);
        Lexeme after = sentence.lexeme(index + 1);
        if (Script.isAllKatakana(person.surface())) {
            for (int beside : new int[] {index - 1, index + 1}) {
                Lexeme other = sentence.lexeme(beside);
                if (other.isStudyWord() && Script.isAllKatakana(other.surface()) && RARE_WORDS.contains(other.surface())) {
                    markPerson(sentence, beside);
                }
            }
        } else if (isSurnameBefore(before, person)) {
            rename(sentence, index - 1);
            markGivenName(sentence, index + 1, person.surface().length());
        } else if (before.tags().has("人名") && Script.hasKanji(before.surface())) {
            boolean third = sentence.lexeme(index - 2).tags().has("人名");
            markGivenName(sentence, index + 1, third ? LONGEST_GIVEN_NAME : person.surface().length());
        } else if (!person.is(WordClass.UNKNOWN)) {
            markGivenName(sentence, index + 1, person.tags().has("名") && person.surface().length() > 1 ? 1 : 0);
        }
        markCompanion(sentence, index - 1, index - 2);
        markCompanion(sentence, index + 1, index + 2);
        if (!before.tags().has("人名") && !NOMINAL.contains(after) && after.cue() != Cue.TITLE) {
            unmarkCommonNoun(sentence, index);
        }
    }

    /** What と joins to a person is a person too, if the dictionary has it as one: ベアとヘレン. */
    private void markCompanion(Sentence sentence, int particle, int index) {
        if (sentence.lexeme(particle).surface().equals("と")
                && sentence.lexeme(index).tags().has("名詞")
                && !continuesCompound(sentence, index)
                && !MODIFIERS.contains(sentence.lexeme(index - 1))
                && endsName(sentence.lexeme(index + 1))
                && mayBe("人名", sentence.lexeme(index))) {
            markPerson(sentence, index);
        }
    }

    private boolean isSurnameBefore(Lexeme before, Lexeme person) {
        if (!before.isStudyWord() || !Script.hasKanji(before.surface())) {
            return false;
        } else if (SHORT_SURNAMES.contains(before.surface()) && before.tags().has("名詞")) {
            return true;
        }
        boolean given = person.tags().has("名");
        return !ROLES.contains(before)
                && !person.tags().has("姓")
                && ((given && before.surface().length() <= 2 && before.is(WordClass.PLACE))
                        || (before.surface().length() == 1 && !before.tags().inflects() && !person.is(WordClass.UNKNOWN))
                        || RARE_WORDS.contains(before.surface())
|| (given && SURNAMES.contains(before.surface()))
|| mayBe("姓", before));
    }

    /** A given name is one that the dictionary has, or one or two single kanji. */
    private void markGivenName(Sentence sentence, int index, int lengthSoFar) {
        Lexeme first = sentence.lexeme(index);
        boolean shortPlace = first.is(WordClass.PLACE) && first.surface().length() == 2 && endsName(sentence.lexeme(index + 1));
        if (lengthSoFar == 0 && first.isStudyWord() && first.tags().has("名詞") && (shortPlace || isGivenName(first))) {
            markPerson(sentence, index);
            return;
        }
        for (int i = index; lengthSoFar + i - index < LONGEST_GIVEN_NAME; i++) {
            if (!isNameKanji(sentence.lexeme(i)) || !markPerson(sentence, i)) {
                return;
            }
        }
    }

    private boolean isGivenName(Lexeme lexeme) {
        if (lexeme.surface().chars().allMatch(Script::isHiragana)) {
            return lexeme.tags().has("名詞") && !lexeme.tags().has("副詞可能");
        }
        return !Script.isAllKatakana(lexeme.surface()) && (RARE_WORDS.contains(lexeme.surface()) || GIVEN_NAMES.contains(lexeme.surface()) || mayBe("名", lexeme));
    }

    /** Sudachi takes the 司 of 恵那司 for a suffix. */
    private boolean isNameKanji(Lexeme lexeme) {
        return isOneKanjiNoun(lexeme) || (lexeme.surface().length() == 1 && Script.hasKanji(lexeme.surface()) && mayBe("名", lexeme));
    }

    private static boolean isOneKanjiNoun(Lexeme lexeme) {
        return lexeme.isStudyWord()
                && lexeme.surface().length() == 1
                && Script.hasKanji(lexeme.surface())
                && lexeme.tags().has("名詞");
    }

    /** Sudachi reads 物の見方 as a surname. A lone name after a modifier is the noun, where that is the likelier entry. */
    private void unmarkCommonNoun(Sentence sentence, int index) {
        Lexeme person = sentence.lexeme(index);
        if (person.surface().length() > 1
                && Script.hasKanji(person.surface())
                && MODIFIERS.contains(sentence.lexeme(index - 1))) {
            lexicon.find(person.surface(), any -> true)
                    .filter(noun -> noun.is(WordClass.WORD) && noun.reading().equals(person.reading()))
                    .ifPresent(noun -> sentence.set(index, noun));
        }
    }

    /** Such a word is a person where it stands alone as a subject or a speaker. */
    private void markLikelyPerson(Sentence sentence, int index) {
        Lexeme next = sentence.lexeme(index + 1);
        boolean bare = !continuesCompound(sentence, index) && (sentence.lexeme(index).is(WordClass.PLACE) || !MODIFIERS.contains(sentence.lexeme(index - 1)));
        boolean alone = (bare && AFTER_PERSON.contains(next)) || (PEOPLE.contains(sentence.lexeme(index - 1)) && !NOMINAL.contains(next));
        if (!(alone && markPerson(sentence, index)) && Script.hasKanji(sentence.lexeme(index).surface())) {
            markFullName(sentence, index);
        }
    }

    /** Tells whether a token continues a compound noun. A role starts none: 俳優宮崎. */
    private static boolean continuesCompound(Sentence sentence, int index) {
        Lexeme before = sentence.lexeme(index - 1);
        return before.is(WordClass.NUMERAL) || (NOMINAL.contains(before) && !ROLES.contains(before));
    }

    /** Marks a possible surname and the given name after it, if they stand apart from other nouns. */
    private void markFullName(Sentence sentence, int index) {
        Lexeme next = sentence.lexeme(index + 1);
        if (!next.isStudyWord() || ROLES.contains(next) || PLACE_CUES.contains(next)) {
            return;
        }
        boolean twoKanji = isNameKanji(next) && isNameKanji(sentence.lexeme(index + 2)) && !ROLES.contains(sentence.lexeme(index + 2));
        boolean apart = endsName(sentence.lexeme(index + (twoKanji ? 3 : 2)));
        if (apart && !continuesCompound(sentence, index) && (twoKanji || (next.is(WordClass.WORD) && (isOneKanjiNoun(next) || isGivenName(next))))) {
            rename(sentence, index);
            markGivenName(sentence, index + 1, 0);
        }
    }

    private void markLooseKanji(Sentence sentence, int first) {
        int end = first + 1;
        while (sentence.lexeme(end).cue() == Cue.ONE_KANJI || sentence.lexeme(end).cue() == Cue.POSSIBLE_SURNAME) {
            end++;
        }
        if (end == first + 1 || continuesCompound(sentence, first) || !endsName(sentence.lexeme(end))) {
            return;
        }
        if (IntStream.range(first, end).noneMatch(i -> ROLES.contains(sentence.lexeme(i)))) {
            sentence.joinAsName(first, end - 1);
        }
    }

    private static boolean endsName(Lexeme next) {
        return !NOMINAL.contains(next) || next.cue() == Cue.TITLE || AFTER_PERSON.contains(next);
    }

    /** 氏 and 容疑者 follow nothing but names. Other titles make a name only of a word that the dictionary also has as one. */
    private void markBeforeTitle(Sentence sentence, int title) {
        Lexeme before = sentence.lexeme(title - 1);
        if (!before.isStudyWord()
                || !before.tags().has("名詞")
                || sentence.lexeme(title - 2).tags().has("接頭辞")) {
            return;
        }
        boolean sure = SURE_TITLES.contains(sentence.lexeme(title).surface());
        // The dictionary has サッカー as a person too, so a common loanword needs more than 選手 after it.
        boolean loanword = before.is(WordClass.WORD) && Script.isAllKatakana(before.surface());
        if (sure || RARE_WORDS.contains(before.surface()) || (!loanword && mayBe("人名", before))) {
            markPerson(sentence, title - 1);
        }
    }

    /** Joins the nouns from a name or place up to a head such as 新聞. Returns the index that the head then has. */
    private int joinCompany(Sentence sentence, int head) {
        boolean sure = SURE_HEADS.contains(sentence.lexeme(head));
        if (!sure && sentence.lexeme(head + 1).is(WordClass.WORD) && sentence.lexeme(head + 1).tags().has("名詞")
                && !ROLES.contains(sentence.lexeme(head + 1))) {
            // 東京放送 is a company, but 東京放送分 and 関西テレビ業界 are not.
            return head;
        }
        for (int first = head - 1; first > head - LONGEST_COMPANY_TOKENS; first--) {
            Lexeme part = sentence.lexeme(first);
            boolean foreignCountry = part.tags().has("国") && !BRAND_STARTS.contains(part);
            boolean proper = part.is(WordClass.NAME) || part.is(WordClass.PLACE) || BRAND_STARTS.contains(part);
            if (proper && (sure || (!foreignCountry && first >= head - 2))) {
                return sentence.joinAsName(first, head) ? first : head;
            }
            if (!part.isStudyWord() || !part.tags().has("名詞") || part.tags().has("副詞可能")) {
                break;
            }
        }
        return head;
    }

    /** 『』 hold a title unless they hold speech or a headline, or stress one native word. 「」 do so only after a noun such as 映画. */
    private void joinWorkTitle(Sentence sentence, int opening) {
        boolean announced = WORKS.contains(sentence.lexeme(opening - 1));
        boolean doubled = sentence.lexeme(opening).initial() == '『';
        if (!announced && !doubled) {
            return;
        }
        int closing = opening + 1;
        while (sentence.lexeme(closing).initial() != (doubled ? '』' : '」')) {
            if (++closing > opening + LONGEST_TITLE_TOKENS) {
                return;
            }
        }
        Lexeme last = sentence.lexeme(closing - 1);
        boolean speech = QUOTING.contains(sentence.lexeme(closing + 1)) || SPEECH_ENDS.contains(last);
        for (int i = opening + 1; i < closing; i++) {
            speech |= CLAUSE_MARKS.contains(sentence.lexeme(i));
        }
        boolean stressed = closing == opening + 2 && !Script.isAllKatakana(last.surface());
        if (announced || !(speech || stressed)) {
            sentence.joinAsName(opening + 1, closing - 1);
        }
    }

    /** Marks a bare katakana noun that releases or announces something, as in シャープは冷蔵庫を発売した. */
    private void markAnnouncer(Sentence sentence, int verb) {
        String marker = sentence.lexeme(verb - 1).surface();
        if (!(marker.equals("を") || marker.equals("と"))) {
            return;
        }
        for (int i = 0; i < verb; i++) {
            Lexeme particle = sentence.lexeme(i + 1);
            if (particle.surface().equals("は") || particle.surface().equals("が")) {
                Lexeme subject = sentence.lexeme(i);
                Lexeme before = sentence.lexeme(i - 1);
                boolean bare = !NOMINAL.contains(before) && !MODIFIERS.contains(before);
                if (subject.is(WordClass.WORD)
                        && Script.isAllKatakana(subject.surface())
                        && !ANNOUNCERS.contains(subject)
                        && !ROLES.contains(subject)
                        && (bare || before.tags().has("国") || mayBe("固有名詞", subject))) {
                    sentence.joinAsName(i, i);
                }
                return;
            }
        }
    }

    private boolean mayBe(String tag, Lexeme lexeme) {
        return lexicon.has(lexeme.surface(), tag);
    }

    /** Makes a study word a person's name, unless it is a role such as 監督. Returns whether it did. */
    private boolean markPerson(Sentence sentence, int index) {
        Lexeme word = sentence.lexeme(index);
        return word.isStudyWord() && !ROLES.contains(word) && rename(sentence, index);
    }

    /** Makes a study word a name, with the dictionary's reading for a person where it has one. */
    private boolean rename(Sentence sentence, int index) {
        Lexeme word = sentence.lexeme(index);
        if (word.isStudyWord()) {
            sentence.set(index, lexicon.find(word.surface(), entry -> entry.tags().has("人名"))
                    .orElseGet(() -> Lexeme.name(word.surface(), word.reading())));
        }
        return word.isStudyWord();
    }
}
