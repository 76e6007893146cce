package hindo.tools;

import hindo.core.words.Script;
import hindo.core.words.sudachi.Tokenizer;
import hindo.core.words.sudachi.Tokenizer.Entry;
import hindo.study.Kana;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Derives the word rule's sets from where EDICT and ENAMDICT disagree with Sudachi's dictionary. */
final class RuleSets {
    private static final String KATAKANA = "[" + Script.KATAKANA + "&&" + Kana.LETTER + "]+";
    private static final String COMMON = "(P)";

    private static final Pattern LOWER_CASE_GLOSS = Pattern.compile("^(\\([^)]*\\) )*[a-z0-9]");
    private static final Pattern BRAND = Pattern.compile("\\(tradem\\)|company\\)|newspaper[,)]|team\\)|brand\\)");

    /** ENAMDICT's marks for a company, a product, a work and the kinds of people. */
    private static final Pattern OTHER_NAME = Pattern.compile("[(,](c|pr|wk|s|g|f|m|h|u)[,)]");

    private static final Pattern PERSON = Pattern.compile("[(,](s|g|f|m|h|u)[,)]");
    private static final Pattern COMPANY_OR_WORK = Pattern.compile("[(,](c|pr|wk)[,)]");

    /** The capitalized things that a reader of news must know. */
    private static final Pattern PUBLIC_THING =
            Pattern.compile("\\b(era|period|Party|United Nations|Organi[sz]ation|Agency"
                    + "|Office|Authority|Council|Congress|Commission|Court|Federation|Union|Community|Cooperation|Bank of|Exchange|Red Cross"
                    + "|[Ff]orces?|[Aa]rmy|Navy|Law|Act|Treaty|War|Award|Prize|Cup|\\w*[Oo]lympics?|Paralympics?|League|Series|Open|Games"
                    + "|Day|[Ff]estival|planet|language|people|\\w+ism|Islam|Station|Disc|roll)\\b");

    private static final String SUFFIX_KANJI = "上下内外中間等的化用側別後前時";
    private static final int SHORTEST_UNLISTED = 3;
    private static final int MEMBERS_A_ROW = 20;

    private final Tokenizer sudachi;

    /** For each spelling, its readings in hiragana with their glosses. */
    private final Map<String, Map<String, String>> edict;

    private final Map<String, Map<String, String>> enamdict;

    /** Words that are common although EDICT may not mark them so, such as クリック. */
    private final Set<String> frequent;

    RuleSets(Tokenizer sudachi, List<EdictLine> edict, List<EdictLine> enamdict, Set<String> frequent) {
        this.sudachi = sudachi;
        this.frequent = frequent;
        this.edict = bySpelling(edict);
        this.enamdict = bySpelling(enamdict);
    }

    void print(PrintWriter out) {
        Set<String> spellings = new TreeSet<>(edict.keySet());
        print(
                out,
                "word-tagged-as-name",
                "Words, eras, institutions and events that Sudachi has only as names.",
                spellings.stream().filter(this::isWordTaggedAsName).toList());
        printPeople(out);
        List<String> loanwords = spellings.stream()
                .filter(word -> word.matches(KATAKANA)
                        && (frequent.contains(word) || glosses(edict, word).contains(COMMON)))
                .toList();
        print(out, "common-loanword", "Common words in katakana.", loanwords);
        print(
                out,
                "loanword-or-person",
                "Those of them that are also people's names.",
                loanwords.stream()
                        .filter(word -> PERSON.matcher(glosses(enamdict, word)).find())
                        .toList());
        print(
                out,
                "usual-reading",
                "A spelling, a rare reading that Sudachi may give it, and the usual one.",
                spellings.stream()
                        .flatMap(spelling -> rareReadings(spelling).stream())
                        .toList());
        print(
                out,
                "fragment",
                "Sudachi's nouns of two kanji that end like a suffix and that EDICT lacks.",
                fragments());
        print(
                out,
                "unlisted-word",
                "Katakana words that Sudachi lacks, or has only as the names of letters.",
                spellings.stream().filter(this::isUnlistedWord).toList());
    }

    private static void print(PrintWriter out, String name, String comment, List<String> members) {
        out.println("\n# " + comment);
        for (int i = 0; i < members.size(); i += MEMBERS_A_ROW) {
            out.println(name + "\t"
                    + String.join(" ", members.subList(i, Math.min(members.size(), i + MEMBERS_A_ROW))));
        }
    }

    private boolean isWordTaggedAsName(String spelling) {
        List<Entry> entries = entries(spelling);
        String gloss = glosses(edict, spelling);
        boolean onlyAsName = !hasTag(spelling, "普通名詞")
                && entries.stream()
                        .anyMatch(entry -> entry.tags().subList(1, 3).equals(List.of("固有名詞", "一般"))
                                && edict.getOrDefault(spelling, Map.of())
                                        .containsKey(Script.toHiragana(entry.reading())));
        // Many an old era is also a given name, so a word that ENAMDICT has as a person must be a common one.
        Pattern rival =
                gloss.contains(COMMON) && !LOWER_CASE_GLOSS.matcher(gloss).find() ? COMPANY_OR_WORK : OTHER_NAME;
        return onlyAsName
                && isOrdinary(gloss)
                && !rival.matcher(glosses(enamdict, spelling)).find();
    }

    /** Sorts the people's names that Sudachi has as common nouns by how much of a word EDICT thinks each is. */
    private void printPeople(PrintWriter out) {
        Map<String, String> byKana = new HashMap<>();
        edict.values()
                .forEach(readings -> readings.forEach((kana, gloss) -> byKana.merge(kana, gloss, String::concat)));
        List<String> names = new ArrayList<>();
        List<String> rare = new ArrayList<>();
        for (String name : new TreeSet<>(enamdict.keySet())) {
            boolean oneKanji = name.matches("[一-龥]");
            if ((name.length() < 2 && !oneKanji)
                    || !PERSON.matcher(glosses(enamdict, name)).find()
                    || !hasTag(name, "普通名詞")) {
                continue;
            }
            String gloss = glosses(edict, name)
                    + byKana.getOrDefault(Script.toHiragana(name), "")
                    + entries(name).stream()
                            .filter(entry -> entry.tags().contains("普通名詞"))
                            .map(entry -> glosses(edict, entry.normalizedForm()))
                            .collect(Collectors.joining());
            if (gloss.isEmpty() && !oneKanji && (name.matches(KATAKANA) || hasTag(name, "人名"))) {
                names.add(name);
            } else if (!gloss.contains(COMMON) && !frequent.contains(name)) {
                rare.add(name);
            }
        }
        print(
                out,
                "name-tagged-as-word",
                "People's names that Sudachi has as common nouns and that EDICT lacks.",
                names);
        print(out, "rare-word-or-person", "People's names that are also words, but not common ones.", rare);
    }

    private boolean hasTag(String spelling, String tag) {
        return entries(spelling).stream().anyMatch(entry -> entry.tags().contains(tag));
    }

    private boolean isUnlistedWord(String spelling) {
        String gloss = glosses(edict, spelling);
        return spelling.matches(KATAKANA)
                && spelling.length() >= SHORTEST_UNLISTED
                && (hasTag(spelling, "記号")
                        || (entries(spelling).isEmpty()
                                && !BRAND.matcher(gloss).find()
                                && !OTHER_NAME
                                        .matcher(glosses(enamdict, spelling))
                                        .find()));
    }

    private static boolean isOrdinary(String gloss) {
        return !BRAND.matcher(gloss).find()
                && (LOWER_CASE_GLOSS.matcher(gloss).find()
                        || PUBLIC_THING.matcher(gloss).find());
    }

    /**
     * A reading is rare if EDICT does not call it common, but calls the one common that Sudachi finds likeliest. Either
     * dictionary alone is often wrong: EDICT prefers でみせ for 出店.
     */
    private Set<String> rareReadings(String spelling) {
        Set<String> rare = new TreeSet<>();
        if (!spelling.matches("[一-龥々]{2,}")) {
            return rare;
        }
        Map<String, String> known = edict.getOrDefault(spelling, Map.of());
        List<String> readings = entries(spelling).stream()
                .filter(entry ->
                        entry.normalizedForm().equals(spelling) && entry.tags().contains("普通名詞"))
                .map(entry -> Script.toHiragana(entry.reading()))
                .toList();
        for (String reading : readings) {
            if (known.getOrDefault(readings.get(0), "").contains(COMMON)
                    && !known.getOrDefault(reading, "").contains(COMMON)) {
                rare.add(spelling + ":" + reading + ":" + readings.get(0));
            }
        }
        return rare;
    }

    private List<String> fragments() {
        List<String> fragments = new ArrayList<>();
        for (char first = '一'; first <= '龥'; first++) {
            for (String suffix : SUFFIX_KANJI.split("", 0)) {
                String spelling = first + suffix;
                if (!edict.containsKey(spelling) && hasTag(spelling, "普通名詞")) {
                    fragments.add(spelling);
                }
            }
        }
        return fragments;
    }

    private List<Entry> entries(String spelling) {
        return sudachi.lookUp(spelling).stream().map(sudachi::entry).toList();
    }

    private static String glosses(Map<String, Map<String, String>> dictionary, String spelling) {
        return String.join("", dictionary.getOrDefault(spelling, Map.of()).values());
    }

    private static Map<String, Map<String, String>> bySpelling(List<EdictLine> lines) {
        Map<String, Map<String, String>> words = new HashMap<>();
        for (EdictLine line : lines) {
            words.computeIfAbsent(line.spelling(), spelling -> new LinkedHashMap<>())
                    .merge(Script.toHiragana(line.reading()), line.senses(), String::concat);
        }
        return words;
    }
}
