package hindo.benchmarks.words;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordRule;
import hindo.run.folder.WordRow;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Scores the common words that the rule takes for names, in running text and in model-written frames. */
final class LostWords {
    private static final int KATAKANA_NOUNS = 300;
    private static final int OTHER_NOUNS = 1_000;
    private static final Set<String> CONTENT_WORDS = Set.of("NOUN", "VERB", "ADJ", "ADV");

    /** Each X is a noun, and Y and Z are the next two. No frame says that X is a name. */
    private static final List<String> FRAMES = List.of(
            "Xについて話した。",
            "Xは新しい機能を提供する。",
            "Xが大きく変わった。",
            "山田とXを見た。",
            "Xと山田さんの話をした。",
            "X・Y・Zを比べた。",
            "X・Yの問題だ。",
            "ズンドコベ・X・Yを比べた。",
            "山田のXが話題だ。",
            "山田Xの話をした。",
            "きのうX山田の話を聞いた。",
            "ジョンのXは大きい。",
            "東京Xの話をした。",
            "宮崎Xの話をした。",
            "母のXが好きだ。",
            "俳優のX・Yを比べた。",
            "あのXさんが来た。",
            "X担当の大臣が来た。",
            "X選手が集まった。",
            "X会長が話した。",
            "Xの銀行を探す。",
            "いわゆる『X』が増えた。",
            "番組は「X」を取り上げた。");

    private LostWords() {}

    /** The treebank marks each long unit that is a proper noun. A word outside those is lost if a name covers it. */
    static void printRunningText(WordRule rule, List<GoldSentence> treebank, PrintStream out) {
        Tally lost = new Tally();
        for (GoldSentence sentence : treebank) {
            List<Token> tokens = rule.tokens(sentence.text());
            for (GoldSentence.Word word : sentence.words()) {
                if (CONTENT_WORDS.contains(word.pos()) && !word.inName()) {
                    lost.add(isName(tokens, word.begin(), word.end()));
                }
            }
        }
        out.println("The treebank's content words outside its names, lost to a name: " + lost);
    }

    static void printFrames(WordRule rule, List<WordRow> list, PrintStream out) {
        List<String> katakana = nouns(list, true, KATAKANA_NOUNS);
        List<String> others = nouns(list, false, OTHER_NOUNS);
        out.printf(
                "Lost to a name, of the list's first %d katakana nouns and %,d others:%n", KATAKANA_NOUNS, OTHER_NOUNS);
        for (String frame : FRAMES) {
            out.printf("  %s  %s  %s%n", lost(rule, frame, katakana), lost(rule, frame, others), frame);
        }
    }

    private static List<String> nouns(List<WordRow> list, boolean katakana, int most) {
        return list.stream()
                .filter(row -> row.wordClass() == WordClass.WORD && row.pos() == PartOfSpeech.NOUN)
                .map(WordRow::word)
                .filter(word -> Script.isAllKatakana(word) == katakana)
                .limit(most)
                .toList();
    }

    private static Tally lost(WordRule rule, String frame, List<String> nouns) {
        Tally lost = new Tally();
        List<String> round = new ArrayList<>(nouns);
        round.addAll(nouns);
        int begin = frame.indexOf('X');
        for (int i = 0; i < nouns.size(); i++) {
            String sentence = frame.replace("X", round.get(i))
                    .replace("Y", round.get(i + 1))
                    .replace("Z", round.get(i + 2));
            lost.add(isName(rule.tokens(sentence), begin, begin + round.get(i).length()));
        }
        return lost;
    }

    private static boolean isName(List<Token> tokens, int begin, int end) {
        return tokens.stream()
                .anyMatch(token -> token.begin() < end
                        && token.end() > begin
                        && token.form().wordClass() == WordClass.NAME);
    }
}
