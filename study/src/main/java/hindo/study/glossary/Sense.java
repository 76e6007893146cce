package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One meaning of an entry.
 *
 * @param tags EDRDG's codes for part of speech, usage and field, such as {@code v5r}, {@code uk} and {@code baseb}
 * @param glosses its translations, the commonest first
 */
public record Sense(Set<String> tags, List<String> glosses) {
    static final Pattern PART_OF_SPEECH = Pattern.compile(
            "n|n-(adv|t|suf|pref|pr)|pn|num|adj(-\\w+)?|adv(-to)?|v[1245]\\w*(-\\w)?|v[iknrstz]|vs-[cis]|v-unspec"
                    + "|aux(-v|-adj)?|conj|cop(-da)?|ctr|exp|int|pref|prt|suf|unc");

    /** Old, rude, slangy or regional: not what a word means in the news. Dialects are {@code ksb}, {@code kyb}, ... */
    static final Pattern MARGINAL = Pattern.compile(
            "arch|obs|obsc|rare|dated|hist|poet|vulg|derog|X|sl|m-sl|net-sl|joc|chn|(ho|ks|kt|ky|na|os|rk|th|ts)b|kyu|tsug");

    /** Subjects and registers whose senses a general text seldom means. */
    static final Pattern NICHE =
            Pattern.compile("col|Buddh|Shinto|Christn|mahj|hanaf|shogi|sumo|MA|ling|gramm|math|astron");

    boolean isUsuallyKana() {
        return tags.contains("uk");
    }

    boolean isMarginal() {
        return has(MARGINAL);
    }

    boolean isNiche() {
        return has(NICHE);
    }

    /** Whether this is a verb's use after another verb, as in 食べている. */
    boolean isAuxiliary() {
        return tags.contains("aux-v") && !tags.contains("vs-i"); // する is listed as one for お待ちする
    }

    /** Whether it begins as English names do. Glossaries have no tag for places. */
    boolean isName() {
        return Character.isUpperCase(
                glosses.get(0).replaceFirst("^(\\(.*?\\) |the )", "").charAt(0));
    }

    /** Whether a word that Sudachi gives this part of speech can have this sense. */
    boolean fits(PartOfSpeech pos) {
        String codes = switch (pos) {
            case NOUN -> "n|n-adv|n-t|n-pr|adj-no|adj-na|vs|num";
            case PRONOUN -> "pn";
            case VERB -> "v[1245].*|v[knrz]|vs-[cis]|aux-v";
            case I_ADJECTIVE -> "adj-ix?|aux-adj";
            case NA_ADJECTIVE -> "adj-(na|no|t|nari)|n-suf";
            case ADVERB -> "adv|adv-to|n-adv|n-t";
            case ADNOMINAL -> "adj-pn|adj-f";
            case CONJUNCTION -> "conj";
            case INTERJECTION -> "int";
            case PREFIX -> "pref|n-pref";
            case SUFFIX -> "suf|n-suf|ctr";
            case COUNTER -> "ctr|suf|n-suf|n-t";
            case PARTICLE -> "prt";
            case AUXILIARY -> "aux.*|cop.*";
            case EXPRESSION -> "exp|conj|prt";
        };
        return tags.stream().anyMatch(tag -> tag.matches(codes));
    }

    private boolean has(Pattern kind) {
        return tags.stream().anyMatch(kind.asMatchPredicate());
    }
}
