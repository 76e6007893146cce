package hindo.core.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** What makes {@link NameFinder} look at a token's neighbours. */
enum NameCue {
    NONE,
    /** A middle dot, or the equals sign that some foreign names have. */
    DOT,
    /** A person's name or part of one, or kanji that the dictionary lacks. */
    PERSON,
    /** A small place or a rare word that is often a person, such as 岡田 or カービー. */
    LIKELY_PERSON,
    /** A well-known place or a word that is also a surname, such as 宮崎 or 金. */
    POSSIBLE_SURNAME,
    /** A noun of one kanji. Two in a row are what is left of a name that the dictionary lacks. */
    ONE_KANJI,
    /** A word such as 氏 or 社長. */
    PERSON_TITLE,
    /** A word such as 新聞 or 電力. */
    COMPANY_HEAD,
    OPENING_BRACKET,
    /** A word such as 発売 or 発表. */
    ANNOUNCEMENT;

    private static final Map<String, NameCue> LISTED = listed();
    private static final Set<String> RARE_WORDS = RuleTables.set("rare-word-or-person");
    private static final Set<String> SHORT_SURNAMES = RuleTables.set("one-kanji-surname");
    private static final Set<String> WELL_KNOWN_PLACES = RuleTables.set("well-known-place");
    private static final Set<String> PLACE_ENDINGS = RuleTables.set("well-known-ending");

    private static Map<String, NameCue> listed() {
        Map<String, NameCue> cues = new HashMap<>();
        Map.of(
                        "name-dot", DOT,
                        "title-bracket", OPENING_BRACKET,
                        "person-title", PERSON_TITLE,
                        "sure-person-title", PERSON_TITLE,
                        "company-head", COMPANY_HEAD,
                        "sure-company-head", COMPANY_HEAD,
                        "announcement", ANNOUNCEMENT)
                .forEach((set, cue) -> RuleTables.set(set).forEach(word -> cues.put(word, cue)));
        return cues;
    }

    /** @param hasEntry tells whether the dictionary has a spelling with a tag */
    static NameCue of(String surface, PosTags tags, boolean unknown, BiPredicate<String, String> hasEntry) {
        if (tags.has("人名") || (unknown && Script.hasKanji(surface))) {
            return PERSON;
        }
        NameCue listed = LISTED.get(surface);
        if (listed != null) {
            return listed;
        }
        if (tags.has("地名") && !tags.has("国") && hasEntry.test(surface, "姓")) {
            boolean wellKnown = WELL_KNOWN_PLACES.contains(surface)
                    || PLACE_ENDINGS.stream().anyMatch(ending -> hasEntry.test(surface + ending, "地名"));
            return wellKnown ? POSSIBLE_SURNAME : LIKELY_PERSON;
        }
        return tags.has("名詞") ? ofNoun(surface, tags, hasEntry) : NONE;
    }

    private static NameCue ofNoun(String surface, PosTags tags, BiPredicate<String, String> hasEntry) {
        if (RARE_WORDS.contains(surface) && (Script.isAllKatakana(surface) || hasEntry.test(surface, "人名"))) {
            return LIKELY_PERSON;
        }
        if (tags.has("普通名詞") && Script.isOneKanji(surface)) {
            return SHORT_SURNAMES.contains(surface) ? POSSIBLE_SURNAME : ONE_KANJI;
        }
        return NONE;
    }
}
