package hindo.benchmarks.words;

import hindo.core.words.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A sentence of UD Japanese-GSD. */
record GoldSentence(String text, List<Word> words) {
    private static final String TEXT = "# text = ";
    private static final String UNIDIC = "UnidicInfo=";

    static List<GoldSentence> read(Path conllu) throws IOException {
        return List.of(Files.readString(conllu).split("\n\n", 0)).stream()
                .map(GoldSentence::parse)
                .toList();
    }

    private static GoldSentence parse(String block) {
        String text = block.lines()
                .filter(line -> line.startsWith(TEXT))
                .findFirst()
                .orElseThrow()
                .substring(TEXT.length());
        List<Word> words = new ArrayList<>();
        int end = 0;
        for (String line : block.lines().filter(row -> !row.startsWith("#")).toList()) {
            String[] cells = line.split("\t", -1);
            int begin = text.indexOf(cells[1], end);
            end = begin + cells[1].length();
            String[] unidic = Script.toHiragana(line.substring(line.indexOf(UNIDIC) + UNIDIC.length()))
                    .split(",", -1);
            words.add(new Word(begin, end, cells[3], line.contains("LUWPOS=名詞-固有名詞"), List.of(unidic[0], unidic[7])));
        }
        return new GoldSentence(text, words);
    }

    /**
     * @param inName whether the long unit that holds it is a proper noun
     * @param readings that of its lemma (かんずる for 感じ) and that of its dictionary form (かんじる)
     */
    record Word(int begin, int end, String pos, boolean inName, List<String> readings) {}
}
