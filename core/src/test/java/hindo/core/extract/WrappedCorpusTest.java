package hindo.core.extract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;

/** Wikinews and the livedoor corpus, one paragraph a line: real prose, with related links written as plain text. */
class WrappedCorpusTest {
    private static final Pattern NUMBERED_CAPTION = Pattern.compile("(?U)^[\\[［【]?(?:画面|画像|図表?|写真|表)\\d+[\\]］】　 ：]");
    private static final String MENU = "<nav>" + "<a href=/a>国内の政治ニュース</a>".repeat(30) + "</nav>";
    private static final String FOOTER = "<footer><p>見本新聞がお届けしています。</p></footer>";

    @Test
    void everyArticleKeepsItsSentencesAndLosesItsRelatedLinks() throws IOException {
        ObjectMapper json = new ObjectMapper();
        int articles = 0;
        List<String> profiles = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SharedData.path("text"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                for (String line : Files.readAllLines(file)) {
                    JsonNode article = json.readTree(line);
                    check(
                            article.get("title").asText(),
                            article.get("text").asText().lines().toList(),
                            profiles);
                    articles++;
                }
            }
        }
        assertThat(articles).isEqualTo(11_037);
        // These are the biographies under a name or a label at an article's end, by a model's reading of them.
        assertThat(profiles).hasSize(57);
    }

    private static void check(String title, List<String> lines, List<String> profiles) {
        String head = "<title>" + Entities.escape(title) + "</title>";
        String article = "<h1>" + Entities.escape(title) + "</h1>"
                + lines.stream().map(line -> "<p>" + Entities.escape(line)).collect(Collectors.joining());

        List<ExplainedLine> explained = new ArrayList<>();
        MainText bare = Extractor.automatic()
                .explainingTo(explained::add)
                .extract(head + article)
                .mainText();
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
        List<String> profile = explained.stream()
                .filter(line -> line.reason().equals("profile") && line.text().endsWith("。"))
                .map(ExplainedLine::text)
                .toList();
        profiles.addAll(profile);
        String found = LineLabel.lettersOf(bare.text() + profile);
        List<String> lost = lines.stream()
                .map(String::strip)
                .filter(NUMBERED_CAPTION.asPredicate().negate())
                .filter(line ->
                        line.endsWith("。") && !line.startsWith("・") && !found.contains(LineLabel.lettersOf(line)))
                .toList();
        assertThat(lost).as(title).isEmpty();
    }
}
