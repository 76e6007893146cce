package hindo.tools;

import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordRule;
import hindo.study.Kana;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds the headwords of EDICT that the word rule would cut in two, where a piece is a fragment. A piece is one if it
 * would count as another word (the 光 of 光合成 as ひかり) or as none, or if it is one character of a common headword and no
 * affix (the 灰 of 火山灰). 記者会見 has no fragment, and stays two words.
 */
final class Compounds {
    private static final Pattern FIRST_SENSE =
            Pattern.compile("(?:\\((?:ateji|gikun)\\) )?\\(([a-z][\\w-]*)[^)]*\\) (?:\\([^)]*\\) )*(.)");
    private static final Pattern AFFIX = Pattern.compile("[(,](?:n-)?(?:suf|pref|ctr|aux-\\w+)[,)]");

    /** What may follow the stem in a token, for each of EDICT's classes of inflection. */
    private static final Map<String, String> ENDINGS = Map.of(
            "v1", "{る,,れ,ろ,よう}",
            "v5u", "{う,わ,い,っ,え,おう}",
            "v5k", "{く,か,き,い,け,こう}",
            "v5g", "{ぐ,が,ぎ,い,げ,ごう}",
            "v5s", "{す,さ,し,せ,そう}",
            "v5t", "{つ,た,ち,っ,て,とう}",
            "v5b", "{ぶ,ば,び,ん,べ,ぼう}",
            "v5m", "{む,ま,み,ん,め,もう}",
            "v5r", "{る,ら,り,っ,れ,ろう}",
            "adj-i", "{い,く,かっ,けれ}");

    private static final Map<String, PartOfSpeech> UNINFLECTED =
            Map.of("n", PartOfSpeech.NOUN, "adj-no", PartOfSpeech.NOUN, "adj-na", PartOfSpeech.NA_ADJECTIVE);

    private final WordRule rule;

    /** Each spelling's lines, the common ones first. */
    private final Map<String, List<EdictLine>> headwords;

    /** The spelling and reading of each affix and helping verb. */
    private final Set<List<String>> affixes = new HashSet<>();

    Compounds(WordRule rule, List<EdictLine> edict) {
        this.rule = rule;
        headwords = edict.stream()
                .sorted(Comparator.comparing(line -> !line.isCommon()))
                .collect(Collectors.groupingBy(EdictLine::spelling, TreeMap::new, Collectors.toList()));
        for (EdictLine line : edict) {
            if (AFFIX.matcher(line.senses()).find()) {
                affixes.add(List.of(line.spelling(), Kana.unvoiced(line.reading())));
                affixes.add(List.of(line.reading(), Kana.unvoiced(line.reading())));
            }
        }
    }

    List<String> rows() {
        return headwords.values().stream().flatMap(lines -> row(lines).stream()).toList();
    }

    private List<String> row(List<EdictLine> lines) {
        EdictLine word = lines.get(0);
        String spelling = word.spelling();
        Matcher sense = FIRST_SENSE.matcher(word.senses());
        // An honorific and the さ of 高さ are cut off on purpose.
        if (!sense.lookingAt()
                || !spelling.codePoints().allMatch(Script::isJapanese)
                || spelling.matches("[おご御].*|.*さ|.*・.*|[ぁ-ん]+")) {
            return List.of();
        }
        String ending = ENDINGS.get(sense.group(1));
        PartOfSpeech pos = ending == null
                ? UNINFLECTED.get(sense.group(1))
                : sense.group(1).equals("adj-i") ? PartOfSpeech.I_ADJECTIVE : PartOfSpeech.VERB;
        List<Token> pieces = rule.tokens(spelling);
        if (pos == null
                || pieces.size() != 2
                || !hasFragment(
                        pieces,
                        lines,
                        ending != null,
                        Character.isUpperCase(sense.group(2).charAt(0)))) {
            return List.of();
        }
        String text = ending == null ? spelling : spelling.substring(0, spelling.length() - 1) + ending;
        // After a numeral the first piece is a counter, and after a noun a single character is its suffix.
        String condition = isShort(pieces.get(0)) ? "!<$nominal" : "!<@数詞";
        // Where Sudachi has a form whole, it may be another word: the noun 出遅れ.
        condition += ending == null ? "" : " =" + pieces.get(0).written().surface();
        return List.of(String.join("\t", text, condition, spelling, Script.toHiragana(word.reading()), pos.label()));
    }

    private boolean hasFragment(List<Token> pieces, List<EdictLine> lines, boolean inflects, boolean proper) {
        Set<WordClass> classes =
                pieces.stream().map(piece -> piece.form().wordClass()).collect(Collectors.toSet());
        if (classes.contains(WordClass.GRAMMAR)
                || classes.contains(WordClass.NUMERAL)
                || (proper && !classes.equals(Set.of(WordClass.WORD)))) {
            return false;
        }
        boolean common = lines.get(0).isCommon();
        if (!classes.stream().allMatch(WordClass::isStudyWord)) {
            return common;
        }
        // Two characters or some hiragana often spell a rare headword by chance: 男達 is seldom おとこだて.
        if (!common && lines.get(0).spelling().matches("..|[ぁ-ん].*")) {
            return false;
        }
        return hasMisreadFragment(pieces, lines, common)
                || (common
                        && pieces.stream().noneMatch(this::isAffix)
                        && (inflects || pieces.stream().anyMatch(Compounds::isShort)));
    }

    private static boolean hasMisreadFragment(List<Token> pieces, List<EdictLine> lines, boolean common) {
        String first = Kana.unvoiced(pieces.get(0).written().reading());
        String second = Kana.unvoiced(pieces.get(1).written().reading());
        List<String> readings =
                lines.stream().map(line -> Kana.unvoiced(line.reading())).toList();
        boolean misreadFirst = readings.stream().noneMatch(reading -> reading.startsWith(first));
        boolean misreadSecond = readings.stream().noneMatch(reading -> reading.endsWith(second));
        // Where both pieces are read otherwise, the text is seldom the rare headword: 小花柄 is no しょうかへい.
        if (!common && misreadFirst && misreadSecond) {
            return false;
        }
        return (misreadFirst && isShort(pieces.get(0))) || (misreadSecond && isShort(pieces.get(1)));
    }

    private static boolean isShort(Token piece) {
        return piece.end() - piece.begin() == 1;
    }

    private boolean isAffix(Token piece) {
        return affixes.contains(List.of(
                Headwords.bare(piece.form().spelling()),
                Kana.unvoiced(piece.form().reading())));
    }
}
