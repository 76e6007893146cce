package hindo.core.words;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;

/** What a token tells {@link NameFinder} and {@link PersonNames} without its neighbours. */
enum NameCue {
    NONE,
    /** A middle dot, or the equals sign that some foreign names have. */
    DOT,
    /** A person's name or part of one, or kanji that the dictionary lacks. */
    PERSON,
    /** A place, an uncommon word or a single kanji that is also a person's name, such as 宮崎, カービー or 金. */
    POSSIBLE_PERSON,
    /** A word such as 氏 or 社長. */
    TITLE,
    /** A word such as 新聞 or 製作所. */
    COMPANY_HEAD,
    OPENING_BRACKET;

    private static final Map<String, NameCue> LISTED = listed();
    private static final Set<String> RARE_WORDS = RuleTables.set("rare-word-or-person");
    private static final Set<String> SHORT_SURNAMES = RuleTables.set("one-kanji-surname");

    private static Map<String, NameCue> listed() {
        Map<String, NameCue> cues = new HashMap<>();
        Map.of(
                        "name-dot", DOT,
                        "title-bracket", OPENING_BRACKET,
                        "person-title", TITLE,
                        "office-title", TITLE,
                        "sure-person-title", TITLE,
                        "company-head", COMPANY_HEAD)
                .forEach((set, cue) -> RuleTables.set(set).forEach(word -> cues.put(word, cue)));
        return cues;
    }

    /** @param hasEntry tells whether the dictionary has a spelling with a tag */
    static NameCue of(String surface, PosTags tags, boolean unknown, BiPredicate<String, String> hasEntry) {
        if (tags.has("人名") || (unknown && Script.hasKanji(surface))) {
            return PERSON;
        }
        boolean possible = tags.has("地名")
                ? !tags.has("国") && hasEntry.test(surface, "人名")
                : (RARE_WORDS.contains(surface) || SHORT_SURNAMES.contains(surface)) && !tags.inflects();
        return LISTED.getOrDefault(surface, possible ? POSSIBLE_PERSON : NONE);
    }
}
