package hindo.benchmarks.words;

import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordRule;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares the readings of kanji tokens with those of UD Japanese-GSD, where both cut the text alike. */
final class GoldReadings {
    /** The words to which the tables give one reading on purpose where the treebank has several. */
    private static final Set<String> OVERRIDDEN = Set.of("日本", "日", "私", "何", "明日");

    private GoldReadings() {}

    static void print(WordRule rule, List<GoldSentence> treebank, PrintStream out) {
        Tally all = new Tally();
        Tally notOverridden = new Tally();
        for (GoldSentence sentence : treebank) {
            String text = sentence.text();
            Map<List<Integer>, List<String>> gold = new HashMap<>();
            sentence.words().forEach(word -> gold.put(List.of(word.begin(), word.end()), word.readings()));
            for (Token token : rule.tokens(text)) {
                List<String> readings = gold.get(List.of(token.begin(), token.end()));
                boolean kanji = Script.hasKanji(text.substring(token.begin(), token.end()));
                if (readings != null && kanji && token.form().wordClass() != WordClass.NUMERAL) {
                    boolean right = readings.contains(token.form().reading());
                    all.add(right);
                    if (!OVERRIDDEN.contains(token.form().spelling())) {
                        notOverridden.add(right);
                    }
                }
            }
        }
        out.println("Gold readings, all kanji tokens but numerals: " + all);
        out.println("Gold readings, less the overridden words: " + notOverridden);
    }
}
