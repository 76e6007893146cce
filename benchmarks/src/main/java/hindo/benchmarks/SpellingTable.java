package hindo.benchmarks;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.WordInfo;
import hindo.core.words.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Writes the report's table of the spellings that SudachiDict has for each word. After a change of dictionary, run:
 *
 * <pre>
 * java -Dfile.encoding=UTF-8 -cp 'cli/target/hindo/lib/*' \
 *   benchmarks/src/main/java/hindo/benchmarks/SpellingTable.java \
 *   cli/target/hindo/dictionary/system.dic study/src/main/resources/hindo/study/report/spellings.tsv
 * </pre>
 */
public final class SpellingTable {
    private static final Set<String> NOT_STUDIED = Set.of("固有名詞", "数詞", "助詞", "助動詞", "記号", "補助記号", "空白");

    private SpellingTable() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Set<String>> words = new TreeMap<>();
        try (BinaryDictionary dictionary = BinaryDictionary.loadSystem(arguments[0])) {
            for (int id = 0; id < dictionary.getLexicon().size(); id++) {
                WordInfo word = dictionary.getLexicon().getWordInfo(id);
                List<String> pos = dictionary.getGrammar().getPartOfSpeechString(word.getPOSId());
                boolean isDictionaryForm = Set.of("*", "終止形-一般").contains(pos.get(5))
                        && !pos.get(4).startsWith("文語");
                boolean isCompound = word.getBunitSplit().length > 0;
                if (isDictionaryForm
                        && !isCompound
                        && pos.stream().noneMatch(NOT_STUDIED::contains)
                        && word.getSurface().matches("[\\p{IsHan}ぁ-ゖァ-ー]+")) {
                    String key = Script.toHiragana(word.getReadingForm())
                            + (pos.get(0).equals("動詞") ? "v" : "");
                    words.computeIfAbsent(key + "\t" + word.getNormalizedForm(), absent -> new TreeSet<>())
                            .add(word.getSurface());
                }
            }
        }
        List<String> lines = new ArrayList<>();
        words.forEach((key, spellings) -> {
            // The search finds any spelling in kana by the reading, so only a word with kanji needs a line.
            if (spellings.size() > 1 && spellings.stream().anyMatch(spelling -> spelling.matches(".*\\p{IsHan}.*"))) {
                lines.add(key.substring(0, key.indexOf('\t') + 1) + String.join("\t", spellings));
            }
        });
        Files.write(Path.of(arguments[1]), lines);
    }
}
