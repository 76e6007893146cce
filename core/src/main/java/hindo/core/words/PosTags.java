package hindo.core.words;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Sudachi's six-level part of speech, and what follows from it. */
record PosTags(List<String> levels, Set<String> names) {
    private static final Map<List<String>, PosTags> KNOWN = new ConcurrentHashMap<>();

    static final PosTags PERSON = of(List.of("名詞", "固有名詞", "人名", "一般", "*", "*"));

    static PosTags of(List<String> levels) {
        return KNOWN.computeIfAbsent(levels, key -> {
            Set<String> names = new HashSet<>(levels);
            levels.forEach(level -> names.add(level.split("-", -1)[0]));
            return new PosTags(levels, names);
        });
    }

    /** Tells whether a level is {@code tag} or a kind of it, as 連体形-一般 is of 連体形. */
    boolean has(String tag) {
        return names.contains(tag);
    }

    String coarse() {
        return levels.get(0);
    }

    boolean inflects() {
        return !levels.get(4).equals("*");
    }

    boolean inflectsLike(PosTags other) {
        return levels.subList(4, 6).equals(other.levels.subList(4, 6));
    }

    PartOfSpeech partOfSpeech() {
        if (has("助動詞語幹")) {
            return PartOfSpeech.AUXILIARY;
        }
        return switch (coarse()) {
            case "代名詞" -> PartOfSpeech.PRONOUN;
            case "動詞" -> PartOfSpeech.VERB;
            case "形容詞" -> PartOfSpeech.I_ADJECTIVE;
            case "形状詞" -> PartOfSpeech.NA_ADJECTIVE;
            case "副詞" -> PartOfSpeech.ADVERB;
            case "連体詞" -> PartOfSpeech.ADNOMINAL;
            case "接続詞" -> PartOfSpeech.CONJUNCTION;
            case "感動詞" -> PartOfSpeech.INTERJECTION;
            case "接頭辞" -> PartOfSpeech.PREFIX;
            case "接尾辞" -> has("助数詞") ? PartOfSpeech.COUNTER : PartOfSpeech.SUFFIX;
            case "助詞" -> PartOfSpeech.PARTICLE;
            case "助動詞" -> PartOfSpeech.AUXILIARY;
            default -> PartOfSpeech.NOUN;
        };
    }

    /**
     * Returns the class of a token with these tags, or null for a symbol. The characters decide before the tags do,
     * since Sudachi calls an unknown run of symbols a noun, and Hangul a symbol.
     */
    @Nullable
    WordClass wordClass(String spelling, boolean inDictionary) {
        if (has("数詞")) {
            return WordClass.NUMERAL;
        }
        boolean letters = false;
        boolean latin = false;
        boolean japanese = false;
        for (int i = 0; i < spelling.length(); i++) {
            int c = spelling.codePointAt(i);
            if (Character.isLetter(c) && Character.getType(c) != Character.MODIFIER_LETTER) {
                letters = true;
                latin |= Script.isLatin(c);
                japanese |= Script.isJapanese(c);
            }
        }
        if (!letters || (inDictionary && has("補助記号"))) {
            return null;
        }
        if (!japanese) {
            return latin ? WordClass.LATIN : WordClass.UNKNOWN;
        }
        return inDictionary ? japaneseClass() : WordClass.UNKNOWN;
    }

    private WordClass japaneseClass() {
        if (has("固有名詞")) {
            return has("地名") ? WordClass.PLACE : WordClass.NAME;
        }
        if (has("助詞") || has("助動詞") || has("助動詞語幹") || has("フィラー")) {
            return WordClass.GRAMMAR;
        }
        return has("記号") ? WordClass.UNKNOWN : WordClass.WORD;
    }
}
