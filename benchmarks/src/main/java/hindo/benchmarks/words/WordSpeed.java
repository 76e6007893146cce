package hindo.benchmarks.words;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.Dictionary;
import com.worksap.nlp.sudachi.DictionaryFactory;
import com.worksap.nlp.sudachi.Morpheme;
import com.worksap.nlp.sudachi.Tokenizer;
import hindo.core.testing.Story;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Times the word rule against stock Sudachi and a map. They take turns, so that both meet the same machine. */
public final class WordSpeed {
    private static final int PAGE_CHARS = 1_500;
    private static final int PAGES_A_TURN = 100;
    private static final int PAGES = 1_800;
    private static final int ROUNDS = 3;

    private WordSpeed() {}

    public static void print(Path dataFolder, PrintStream out) throws IOException {
        List<String> pages = pages(dataFolder.resolve("text/wikinews.jsonl"));
        Path published = Path.of(System.getProperty("hindo.published"));
        try (WordRule rule = WordRule.open(WordSettings.defaults());
                Dictionary dictionary =
                        new DictionaryFactory().create(Config.defaultConfig().systemDictionary(published))) {
            Tokenizer stock = dictionary.create();
            for (int round = 1; round <= ROUNDS; round++) {
                double ruleSeconds = 0;
                double stockSeconds = 0;
                for (int first = 0; first < PAGES; first += PAGES_A_TURN) {
                    List<String> turn = pages.subList(first, first + PAGES_A_TURN);
                    ruleSeconds += cpuSeconds(turn, rule::count);
                    stockSeconds += cpuSeconds(turn, page -> countPlainly(stock, page));
                }
                out.printf(
                        "Round %d: word rule %.0f pages a CPU second, stock Sudachi %.0f, ratio %.2f%n",
                        round, PAGES / ruleSeconds, PAGES / stockSeconds, stockSeconds / ruleSeconds);
            }
        }
    }

    private static List<String> pages(Path corpus) throws IOException {
        String text = Story.read(corpus).stream().map(Story::text).collect(Collectors.joining("\n"));
        List<String> pages = new ArrayList<>();
        for (int i = 0; i < PAGES; i++) {
            // Cleaning drops the half of a surrogate pair that a cut may leave.
            pages.add(WordRule.clean(text.substring(i * PAGE_CHARS, (i + 1) * PAGE_CHARS)));
        }
        return pages;
    }

    private static void countPlainly(Tokenizer stock, String page) {
        Map<String, Integer> counts = new HashMap<>();
        for (Morpheme token : stock.tokenize(Tokenizer.SplitMode.B, page)) {
            if (!token.partOfSpeech().get(0).equals("補助記号")) {
                counts.merge(token.normalizedForm(), 1, Integer::sum);
            }
        }
    }

    private static double cpuSeconds(List<String> pages, Consumer<String> count) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        pages.forEach(count);
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
    }
}
