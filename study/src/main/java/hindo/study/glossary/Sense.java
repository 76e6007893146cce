package hindo.study.glossary;

import hindo.core.words.PartOfSpeech;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** Old, rude or regional: not what a word means in the news. Dialects are {@code ksb}, {@code kyb}, ... */
    static final Pattern MARGINAL = Pattern.compile(
            "arch|obs|obsc|rare|dated|hist|poet|vulg|derog|X|m-sl|joc|chn|(ho|ks|kt|ky|na|os|rk|th|ts)b|kyu|tsug");

    /** Subjects and registers whose senses a general text seldom means. */
    static final Pattern NICHE =
            Pattern.compile("col|sl|net-sl|Buddh|Shinto|Christn|mahj|hanaf|shogi|sumo|MA|ling|gramm|math|astron");

    /** The subjects that tell a sense from its neighbours: "port" is also a port in computing. */
    private static final Map<String, String> SUBJECTS = Map.ofEntries(
            Map.entry("comp", "computing"),
            Map.entry("baseb", "baseball"),
            Map.entry("sports", "sport"),
            Map.entry("golf", "golf"),
            Map.entry("sumo", "sumo"),
            Map.entry("law", "law"),
            Map.entry("finc", "finance"),
            Map.entry("math", "mathematics"),
            Map.entry("music", "music"),
            Map.entry("Buddh", "Buddhism"));

    private static final Map<PartOfSpeech, Pattern> CODES =
            Stream.of(PartOfSpeech.values()).collect(Collectors.toMap(pos -> pos, Sense::codes));
    private static final Pattern CONJUGATING = Pattern.compile("v[15k].*|aux-v|aux-adj");
    private static final Pattern SEXUAL = Pattern.compile(
            "\\b(orgasm|for sex|have sex|sex aid|(homo)?sexual (inter|rel|act)|genital|penis|masturbat|prostitut|ejaculat)");
    private static final Pattern PARTICULAR = Pattern.compile(
            "^[^(]*\\b[A-Z][a-z]|^(?!counter )([^ (]+ ){4}[^(]|\\((?:.*family |[A-Z][a-z]+ [a-z]+\\))|^.{60}|\\(i\\.e\\. \\d");
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)");
    private static final Pattern KEYWORD =
            Pattern.compile("\\b(?!some|thing|with|from|into|one|the|for|and|etc|esp|usu|out|not|that)[a-z]{3,}");

    /** EDICT notes where a loanword is from, "(ger: Arbeit)", in the midst of its glosses. */
    private static final Pattern LOAN_SOURCE = Pattern.compile(" \\((?:[a-z]{3}|wasei):[^()]*\\)");

    boolean isUsuallyKana() {
        return tags.contains("uk");
    }

    boolean isMarginal() {
        return has(MARGINAL);
    }

    boolean isNiche() {
        return has(NICHE);
    }

    /** Whether this is a word's use after a verb, as in 食べている. */
    boolean isAuxiliary() {
        return (tags.contains("aux-v") || tags.contains("aux-adj"))
                && !tags.contains("vs-i"); // する is listed as one for お待ちする
    }

    /** Whether it begins as English names do. Glossaries have no tag for places. */
    boolean isName() {
        return Character.isUpperCase(
                glosses.get(0).replaceFirst("^(\\(.*?\\) |the )", "").charAt(0));
    }

    /** Whether it is about sex, which glossaries seldom tag. */
    boolean isSexual() {
        return glosses.stream().anyMatch(SEXUAL.asPredicate());
    }

    /**
     * Whether it is a noun's name for one particular thing, which takes a capital or a long phrase to say: 王子 is also
     * "subordinate Kumano shrine".
     */
    boolean isEncyclopaedic(PartOfSpeech pos) {
        boolean isNoun = pos == PartOfSpeech.NOUN || (pos == PartOfSpeech.COUNTER && !fits(pos));
        return isNoun && PARTICULAR.matcher(glosses.get(0)).find();
    }

    /** Whether a word that Sudachi gives this part of speech can have this sense. */
    boolean fits(PartOfSpeech pos) {
        return has(Objects.requireNonNull(CODES.get(pos)));
    }

    /** How well the sense fits a usage, from 0 to 1. */
    double fit(Usage usage) {
        boolean fits = fits(usage.pos());
        boolean isBound = tags.contains("suf") || tags.contains("n-suf") || isAuxiliary();
        double asFreeWord = !fits || isOnlyAuxiliary() ? 0 : isAuxiliary() ? 0.7 : 1;
        return switch (usage.role()) {
            case PLAIN -> asFreeWord;
            case WITH_SURU -> tags.contains("vs") ? 1 : asFreeWord / 3;
            case SUFFIX -> isBound ? 1 : fits && !tags.contains("ctr") ? 0.8 : 0.4;
            case PREFIX -> has(Objects.requireNonNull(CODES.get(PartOfSpeech.PREFIX))) ? 1 : asFreeWord * 0.85;
            case COUNTER -> tags.contains("ctr") ? 1 : isBound ? 0.7 : 0.6;
            case HELPER -> isAuxiliary() ? 1 : asFreeWord / 3;
            case ADVERB -> fits(PartOfSpeech.ADVERB) ? 1 : asFreeWord * 0.7;
            case TRANSITIVE -> tags.contains("vi") && !tags.contains("vt") ? asFreeWord / 2 : asFreeWord;
            // A clause with が and no を may only have left out its object.
            case INTRANSITIVE -> tags.contains("vt") ? asFreeWord * 0.85 : asFreeWord;
        };
    }

    /** The things that its glosses name in brackets: "time" and "money" for "to spend (time, money)". */
    Set<String> cues() {
        return glosses.stream()
                .flatMap(gloss -> BRACKETS.matcher(gloss).results())
                .flatMap(brackets -> keywords(brackets.group()))
                .collect(Collectors.toSet());
    }

    /** The words of its glosses outside brackets. */
    Stream<String> keywords() {
        return glosses.stream()
                .flatMap(gloss -> keywords(BRACKETS.matcher(gloss).replaceAll("")));
    }

    private static Stream<String> keywords(String english) {
        return KEYWORD.matcher(english).results().map(word -> word.group().replaceFirst("s$", ""));
    }

    /** Whether one of its glosses is this, with or without what it has in brackets. */
    boolean hasGloss(String gloss) {
        return glosses.stream()
                .anyMatch(own -> own.equals(gloss)
                        || BRACKETS.matcher(own).replaceAll("").strip().equals(gloss));
    }

    /** Its glosses, and then its subject. Of a gloss in both British and American spelling only the first is kept. */
    String line() {
        Set<String> said = new HashSet<>();
        String subject = tags.stream()
                .filter(SUBJECTS::containsKey)
                .sorted()
                .findFirst()
                .map(tag -> " [" + SUBJECTS.get(tag) + "]")
                .orElse("");
        return glosses.stream()
                .map(gloss -> LOAN_SOURCE.matcher(gloss).replaceAll(""))
                .filter(gloss -> said.add(inOneSpelling(gloss)))
                .collect(Collectors.joining("; ", "", subject));
    }

    private static String inOneSpelling(String gloss) {
        return gloss.replaceAll(" \\(.*?\\)|[ -]", "")
                .replace("our", "or")
                .replace("re", "er")
                .replace("mme", "m")
                .replace("dge", "dg")
                .replace("ll", "l")
                .replaceAll("[cz]", "s");
    }

    private boolean isOnlyAuxiliary() {
        return (isAuxiliary() || tags.contains("suf"))
                && has(CONJUGATING)
                && !tags.contains("vi")
                && !tags.contains("vt");
    }

    private boolean has(Pattern kind) {
        for (String tag : tags) {
            if (kind.matcher(tag).matches()) {
                return true;
            }
        }
        return false;
    }

    private static Pattern codes(PartOfSpeech pos) {
        return Pattern.compile(
                switch (pos) {
                    case NOUN -> "n|n-adv|n-t|n-pr|adj-no|adj-na|adj-f|vs|num";
                    case PRONOUN -> "pn";
                    case VERB -> "v[1245].*|v[knrz]|vs-[cis]|aux-v";
                    case I_ADJECTIVE -> "adj-ix?|aux-adj";
                    case NA_ADJECTIVE -> "adj-(na|no|t|nari)|n-suf";
                    case ADVERB -> "adv|adv-to|n-adv|n-t";
                    case ADNOMINAL -> "adj-pn|adj-f";
                    case CONJUNCTION -> "conj";
                    case INTERJECTION -> "int";
                    case PREFIX -> "pref|n-pref|adj-f";
                    case SUFFIX -> "suf|n-suf|ctr";
                    case COUNTER -> "ctr|suf|n-suf|n-t";
                    case PARTICLE -> "prt";
                    case AUXILIARY -> "aux.*|cop.*";
                    case EXPRESSION -> "exp|conj|prt";
                });
    }
}
