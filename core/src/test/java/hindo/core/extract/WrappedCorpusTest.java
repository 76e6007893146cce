package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;

/** Wikinews and the livedoor corpus, one paragraph a line: real prose, with related links written as plain text. */
class WrappedCorpusTest {
    private static final String MENU = "<nav>" + "<a href=/a>国内の政治ニュース</a>".repeat(30) + "</nav>";
    private static final String FOOTER = "<footer><p>見本新聞がお届けしています。</p></footer>";

    @Test
    void everyArticleKeepsItsSentencesAndLosesItsRelatedLinks() throws IOException {
        ObjectMapper json = new ObjectMapper();
        int articles = 0;
        try (Stream<Path> files = Files.walk(SharedData.path("text"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                for (String line : Files.readAllLines(file)) {
                    JsonNode article = json.readTree(line);
                    check(
                            article.get("title").asText(),
                            article.get("text").asText().lines().toList());
                    articles++;
                }
            }
        }
        assertThat(articles).isEqualTo(11_037);
    }

    private static void check(String title, List<String> lines) {
        String head = "<title>" + Entities.escape(title) + "</title>";
        String article = "<h1>" + Entities.escape(title) + "</h1>"
                + lines.stream().map(line -> "<p>" + Entities.escape(line)).collect(Collectors.joining());

        MainText bare = Extractor.automatic().extract(head + article).mainText();
        MainText framed = Extractor.automatic()
                .extract(head + MENU + "<article>" + article + "</article>" + FOOTER)
                .mainText();

        assertThat(framed).as(title).isEqualTo(bare);
        assertThat(bare.body()).as(title).isNotEmpty();
        for (String label : List.of("【関連記事】", "■関連リンク")) {
            int at = lines.indexOf(label);
            if (at >= 0 && at + 1 < lines.size() && lines.get(at + 1).startsWith("・")) {
                assertThat(bare.body().lines())
                        .as(title)
                        .doesNotContain(label, lines.get(at + 1).strip());
            }
        }
        String found = LineLabel.lettersOf(bare.text());
        List<String> lost = lines.stream()
                .map(String::strip)
                .filter(line ->
                        line.endsWith("。") && !line.startsWith("・") && !found.contains(LineLabel.lettersOf(line)))
                .toList();
        assertThat(lost).as(title).isEmpty();
    }
}
