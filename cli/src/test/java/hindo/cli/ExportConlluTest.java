package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import opennlp.tools.formats.conllu.ConlluSentence;
import opennlp.tools.formats.conllu.ConlluStream;
import opennlp.tools.formats.conllu.ConlluTagset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Apache OpenNLP reads the export. */
class ExportConlluTest {
    @TempDir
    Path folder;

    @Test
    void anotherParserFindsTheArticlesSentencesAndWords() throws IOException {
        Path input = Files.write(
                folder.resolve("news.jsonl"),
                List.of(
                        "{\"url\": \"https://a.example/1\", \"date\": \"2021-03-01\", \"title\": \"猫の話\", \"text\": \"田中さんが魚を食べた。\"}",
                        "{\"text\": \"㈱山田は\\tA | B　# _ を売る。\"}"));
        Path run = folder.resolve("run");
        Path file = folder.resolve("out.conllu");
        Hindo.run("count", input, "--out", run);

        assertThat(Hindo.run("export", "conllu", run, "--out", file).exit()).isZero();

        List<ConlluSentence> sentences = new ArrayList<>();
        try (ConlluStream parser = new ConlluStream(() -> Files.newInputStream(file))) {
            for (ConlluSentence sentence = parser.read(); sentence != null; sentence = parser.read()) {
                sentences.add(sentence);
            }
        }
        assertThat(sentences)
                .extracting(ConlluSentence::getTextComment)
                .containsExactly("猫の話", "田中さんが魚を食べた。", "㈱山田は A | B # _ を売る。");
        assertThat(sentences).extracting(ConlluSentence::isNewDocument).containsExactly(true, false, true);
        assertThat(sentences)
                .allSatisfy(sentence -> assertThat(spelled(sentence)).isEqualTo(sentence.getTextComment()));
        assertThat(sentences.get(1).getWordLines())
                .extracting(word -> word.getLemma() + "/" + word.getPosTag(ConlluTagset.U))
                .containsExactly("田中/PROPN", "さん/NOUN", "が/ADP", "魚/NOUN", "を/ADP", "食べる/VERB", "た/AUX", "。/PUNCT");
        assertThat(Files.readAllLines(file))
                .containsSequence("# url = https://a.example/1", "# site = a.example", "# month = 2021-03");
        assertThat(Hindo.run("export", "conllu", run, "--out", file).exit()).isZero();
        assertThat(Hindo.run("export", "conllu", run, "--out", input).err()).contains("not an earlier export");
    }

    private static String spelled(ConlluSentence sentence) {
        StringBuilder text = new StringBuilder();
        sentence.getWordLines()
                .forEach(word ->
                        text.append(word.getForm()).append(word.getMisc().contains("SpaceAfter=No") ? "" : " "));
        return text.toString().strip();
    }
}
