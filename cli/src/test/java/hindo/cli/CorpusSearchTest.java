package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sets the searches against plain ones, in seeded text whose words are known because it is built of them. */
class CorpusSearchTest {
    private static final List<String> NOUNS = List.of("手", "気", "猫", "記者 会見", "会見", "電話");
    private static final List<String> PARTICLES = List.of("を", "に", "が");
    private static final List<String> VERBS = List.of("打つ", "打っ た", "打ち ます", "なる", "なっ た", "見る", "見 た");
    private static final String GLOSSARY = """
            手を打つ [てをうつ] /(exp,v5t) to take measures/
            気になる [きになる] /(exp,v5r) to weigh on one's mind/
            記者会見 [きしゃかいけん] /(n) press conference/
            """;

    @TempDir
    static Path folder;

    private static Path run;

    /** Each article's words and symbols, parted by spaces. */
    private static final List<String> ARTICLES = new ArrayList<>();

    @BeforeAll
    static void count() throws IOException {
        Random random = new Random(1);
        List<String> lines = new ArrayList<>();
        for (int article = 0; article < 60; article++) {
            List<String> words = new ArrayList<>();
            for (int clause = 0; clause < 25; clause++) {
                for (List<String> choices : List.of(NOUNS, PARTICLES, VERBS, List.of("。", "、"))) {
                    words.add(choices.get(random.nextInt(choices.size())));
                }
            }
            ARTICLES.add(" " + String.join(" ", words) + " ");
            lines.add("{\"url\": \"https://a.example/%s\", \"text\": \"%s\"}"
                    .formatted(article, String.join("", words).replace(" ", "")));
        }
        run = folder.resolve("run");
        Hindo.run("count", Files.write(folder.resolve("a.jsonl"), lines), "--keep-repeats", "--out", run);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "手を打つ; 手 を 打",
                "手を打った; 手 を 打っ た",
                "手 を 打 ち ます; 手 を 打ち ます",
                "記 者会 見; 記者 会見",
                "を [verb] た; を \\S+ た",
                "猫を; 猫 を",
                "気になる; 気 に な",
                "記者会見; 記者 会見",
                "手 を [verb]; 手 を",
                "手　を　［VERB］; 手 を",
                "気 * なる; 気 . な",
                "[noun]を見る; を 見",
                "た、猫; た 、 猫"
            })
    void aPhraseOrPatternHasTheCountOfAPlainSearch(String typed, String plain) {
        String[] row = table("word", run, typed).get(0);

        assertThat(List.of(row[0], row[4] + " " + row[10])).containsExactly("phrase", searched(plain));
    }

    @Test
    void aSpaceInTheTextIsPassedOver(@TempDir Path own) throws IOException {
        Path text = Files.writeString(own.resolve("a.txt"), "アプリはGoogle Playにある。これはgoogle playの話である。");
        Hindo.run("count", text, "--out", own.resolve("run"));

        assertThat(table("word", own.resolve("run"), "Google Play").get(0)[4]).isEqualTo("2");
    }

    @Test
    void anEndingIsFoundWhereItsVerbVoicesItAndNowhereElse(@TempDir Path own) throws IOException {
        Path text = Files.writeString(
                own.resolve("a.txt"),
                "本を読んでいる。海で泳いでいる。手紙を書いている。元気でいる。本を読んだら寝る。本を読むだろう。猫だ。鳥が飛んじゃう。全部食べちゃう。公園で遊んでた。テレビを見てる。");
        Path counted = own.resolve("run");
        Hindo.run("count", text, "--out", counted);

        Map.of(
                        "[verb]ている", List.of("読んでいる", "泳いでいる", "書いている"),
                        "ている", List.of("でいる", "でいる", "ている"),
                        "[verb]でいる", List.of("読んでいる", "泳いでいる"),
                        "[verb]た", List.of("読んだら"),
                        "[verb]ちゃう", List.of("飛んじゃう", "食べちゃう"),
                        "[verb]てる", List.of("遊んで", "見てる"),
                        "[noun]て", List.<String>of())
                .forEach((typed, found) -> assertThat(table("word", counted, typed))
                        .as(typed)
                        .filteredOn(row -> row[0].equals("line"))
                        .extracting(row -> row[7])
                        .containsExactlyInAnyOrderElementsOf(found));
    }

    @Test
    void aPatternListsWhatFillsIt() {
        assertThat(table("word", run, "手", "を", "[verb]"))
                .filteredOn(row -> row[0].equals("filler"))
                .extracting(row -> row[1] + " " + row[4] + " " + row[10])
                .containsExactlyInAnyOrder(
                        "打つ " + searched("手 を 打"), "なる " + searched("手 を な"), "見る " + searched("手 を 見"));
    }

    @Test
    void theGlossarysPhrasesHaveTheCountsOfAPlainSearch() throws IOException {
        Path glossary = Files.writeString(folder.resolve("edict"), GLOSSARY);

        assertThat(table("phrases", run, "--glossary", glossary))
                .extracting(row -> row[1] + " " + row[3] + " " + row[5])
                .containsExactlyInAnyOrder(
                        "手を打つ " + searched("手 を 打"), "気になる " + searched("気 に な"), "記者会見 " + searched("記者 会見"));
    }

    @ParameterizedTest
    @CsvSource({"2", "3", "5"})
    void ngramsHaveTheCountsOfAPlainSearch(int length) {
        Map<String, Long> expected = new HashMap<>();
        for (String article : ARTICLES) {
            List<String> words = List.of(article.strip().split(" "));
            for (int end = length; end <= words.size(); end++) {
                List<String> sequence = words.subList(end - length, end);
                if (Collections.disjoint(sequence, List.of("。", "、"))) {
                    expected.merge(String.join(" ", sequence), 1L, Long::sum);
                }
            }
        }

        assertThat(table("phrases", run, "--ngrams", length).stream()
                        .collect(Collectors.toMap(row -> row[1], row -> Long.valueOf(row[3]))))
                .isNotEmpty()
                .isEqualTo(expected);
    }

    @Test
    void linesAreSortedByEitherContextAndHaveNoLimitInATable() {
        List<String[]> byRight = lines("--sort", "right", "--lines", 5000);

        assertThat(byRight)
                .hasSize(Integer.parseInt(searched("を").split(" ", -1)[0]))
                .extracting(row -> row[8])
                .isSorted();
        assertThat(lines("--sort", "left", "--lines", 50))
                .extracting(row -> new StringBuilder(row[6]).reverse().toString())
                .isSorted();
        assertThat(Hindo.run("word", run, "を", "--lines", 5000).err()).contains("at most 1000 without --tsv");
    }

    @Test
    void aSeedDrawsTheSameLinesAgainAndNoSeedTakesEachFromAnotherArticle() {
        assertThat(lines("--seed", 7)).hasSize(10).containsExactlyElementsOf(lines("--seed", 7));
        assertThat(lines("--seed", 7).toArray()).isNotEqualTo(lines("--seed", 8).toArray());
        assertThat(lines("--lines", 50)).hasSize(50).extracting(row -> row[9]).doesNotHaveDuplicates();
    }

    @Test
    void whatCannotBeSearchedForIsRefusedWithItsCause() {
        assertThat(Hindo.run("word", run, "手 [vreb]").err()).contains("[vreb] is no kind of word", "verb");
        assertThat(Hindo.run("word", run, "* ".repeat(61)).err()).contains("at most 60 letters");
        assertThat(Hindo.run("word", run, "記者会見", "--class", "name").err()).contains("single words");
        assertThat(Hindo.run("phrases", run, "--ngrams", 11).err()).contains("from 2 to 10");
        assertThat(Hindo.run("phrases", "open-news", "--ngrams", 2).err()).contains("no text to search");
    }

    @Test
    void theReadyListHasItsPhrasesWithoutACorpus() {
        assertThat(table("phrases", "open-news", "--top", 30))
                .extracting(row -> row[1])
                .contains("気になる", "携帯電話");
        assertThat(Hindo.run("word", "open-news", "記者会見").out()).startsWith("記者会見, phrase");
    }

    /** The occurrences of a pattern at the start of a word, and the articles that they are in. */
    private static String searched(String plain) {
        Pattern pattern = Pattern.compile(" " + plain);
        List<Long> counts = ARTICLES.stream()
                .map(text -> pattern.matcher(text).results().count())
                .toList();
        return counts.stream().mapToLong(count -> count).sum() + " "
                + counts.stream().filter(count -> count > 0).count();
    }

    private static List<String[]> lines(Object... options) {
        return table("word", run, "を", List.of(options)).stream()
                .filter(row -> row[0].equals("line"))
                .toList();
    }

    private static List<String[]> table(Object... arguments) {
        List<Object> all = new ArrayList<>(List.of(arguments));
        all.add("--tsv");
        return Hindo.run(all.toArray())
                .out()
                .lines()
                .skip(1)
                .map(row -> row.split("\t", -1))
                .toList();
    }
}
