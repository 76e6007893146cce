package hindo.core.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Entities;

/** A news article that can be wrapped as a web page. {@code date} may be empty. */
public record Story(String url, String date, String title, String text) {
    private static final List<String> WHO = List.of("政府", "市民", "会社", "学生", "医師", "農家", "選手");
    private static final List<String> WHAT = List.of("計画", "予算", "野菜", "電車", "映画", "技術", "制度", "公園", "料理", "手紙", "写真");
    private static final List<String> DID = List.of("調べた", "選んだ", "守った", "作った", "見つけた");

    /**
     * A made-up article that differs for every number. Each has 発表 exactly once, in a sentence that no other has: its
     * number is in kanji, since digits do not tell sentences apart. The other sentences recur.
     */
    public static Story madeUp(int number) {
        StringBuilder numeral = new StringBuilder();
        Integer.toString(number).chars().forEach(digit -> numeral.append("〇一二三四五六七八九".charAt(digit - '0')));
        StringBuilder text = new StringBuilder("町は第" + numeral + "回の調査の結果を発表した。");
        for (int i = number; i < number + 3 + number % 4; i++) {
            text.append("%s%sは新しい%sを%s。"
                    .formatted(
                            i % 2 == 0 ? "\n" : "",
                            WHO.get(i % WHO.size()),
                            WHAT.get(i % WHAT.size()),
                            DID.get(i % DID.size())));
        }
        return new Story(
                "https://site%s.example/articles/%s".formatted(number % 3, number),
                "2024-0%s-10T12:00:00+09:00".formatted(1 + number % 2),
                WHAT.get(number % WHAT.size()) + "の話題",
                text.toString());
    }

    /**
     * Articles with a wide vocabulary, for tests that need no particular text. They are from Wikinews where the test
     * data is present, and else are put together from the clauses of the sample pages.
     */
    public static List<Story> varied(int count) throws IOException {
        Path wikinews = Path.of(System.getProperty("hindo.data"), "text/wikinews.jsonl");
        if (Files.exists(wikinews)) {
            return read(wikinews).subList(0, count);
        }
        List<String> clauses = sampleClauses();
        Random random = new Random(1);
        Supplier<String> clause = () -> clauses.get(random.nextInt(clauses.size()));
        List<Story> stories = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String text = Stream.generate(() -> clause.get() + "、" + clause.get() + "、" + clause.get() + "。")
                    .limit(4 + i % 9)
                    .collect(Collectors.joining("\n"));
            stories.add(new Story(madeUp(i).url, madeUp(i).date, clause.get(), text));
        }
        return stories;
    }

    private static List<String> sampleClauses() throws IOException {
        List<String> clauses = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("hindo.root"), "samples"))) {
            for (Path page : files.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .toList()) {
                Jsoup.parse(page).select("p").eachText().stream()
                        .flatMap(paragraph -> Stream.of(paragraph.split("[、。「」]")))
                        .filter(clause -> clause.length() > 5)
                        .forEach(clauses::add);
            }
        }
        return clauses;
    }

    /** The articles of a JSON Lines file, or of all those in a folder. Each file stands as a site of its own. */
    public static List<Story> read(Path fileOrFolder) throws IOException {
        ObjectMapper json = new ObjectMapper();
        List<Story> stories = new ArrayList<>();
        try (Stream<Path> files = Files.walk(fileOrFolder)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String site = file.getFileName().toString().replace(".jsonl", ".example");
                for (String line : Files.readAllLines(file)) {
                    JsonNode article = json.readTree(line);
                    stories.add(new Story(
                            "https://" + site + "/articles/"
                                    + article.path("id").asText(),
                            article.path("date").asText(""),
                            article.path("title").asText(),
                            article.path("text").asText()));
                }
            }
        }
        return stories;
    }

    public String paragraphs() {
        return text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> "<p>" + Entities.escape(line) + "</p>")
                .collect(Collectors.joining("\n"));
    }

    public String html() {
        return """
                <!DOCTYPE html>
                <html lang="ja"><head><meta charset="UTF-8"><title>%1$s</title>%2$s</head><body>
                <nav><a href="/">ホーム</a> <a href="/new">新着ニュース</a> <a href="/login">ログイン</a></nav>
                <article><h1>%1$s</h1>
                %3$s
                </article>
                <footer><a href="/terms">利用規約</a> <a href="/contact">お問い合わせ</a></footer>
                </body></html>
                """.formatted(
                        Entities.escape(title),
                        date.isEmpty() ? "" : "<meta property=\"article:published_time\" content=\"" + date + "\">",
                        paragraphs());
    }
}
