package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    /** By rank: 台風 5, 猫 4, 子ども 3, 犬 1. In study order 台風 is third, as one site has it all. */
    private static final String ARTICLES = """
            {"url":"https://a.example/","text":"猫と猫と子どもと子どもと犬です。"}
            {"url":"https://b.example/","text":"猫と猫と子どもですね、ですよね。"}
            {"url":"https://c.example/","text":"台風、台風、台風、台風、台風です。"}
            """;

    @TempDir
    static Path folder;

    static Path run;

    /** Ten study words: 猫 4, 子供 2, 鯨 2, 台風 1, 犬 1. */
    static Path text;

    @BeforeAll
    static void count() throws IOException {
        run = folder.resolve("run");
        text = Files.writeString(folder.resolve("text.txt"), "猫と猫と猫とネコ。子供と子供。鯨と鯨。台風と犬。田中の123はABCです。");
        Hindo.run("count", Files.writeString(folder.resolve("news.jsonl"), ARTICLES), "--out", run);
    }

    @Test
    void printsTheSharesAndTheWordsBeyondThem() {
        assertThat(Hindo.run("coverage", run, text, "--sizes", "1,3").out().replace(text.toString(), "text.txt"))
                .isEqualToNormalizingNewlines("""
                The text has 10 study words (5 different) in 1 article.

                By rank               covered
                first 1                 10.0%
                first 3                 70.0%

                What the first 3 cover, and the words needed for 95% and 98%:

                   words  covered  learn 95%  learn 98%   list 95%   list 98%  text
                      10    70.0%          2          2          -          -  text.txt

                The commonest of its 2 words to learn beyond the first 3:

                  count    rank  word
                      2       -  鯨 (くじら)
                      1       4  犬 (いぬ)
                """);
    }

    @Test
    void measuresTheUsualThreeSizes() {
        assertThat(Hindo.run("coverage", run, text).out())
                .containsPattern(
                        "first 1,000 +80.0%.*\\Rfirst 2,000 +80.0%.*\\Rfirst 5,000 +80.0%  \\(the list has only 4\\)");
    }

    @Test
    void measuresInStudyOrder() {
        assertThat(Hindo.run("coverage", run, text, "--sizes", 1, "--order", "study")
                        .out())
                .containsPattern("first 1 +40.0%");
    }

    @Test
    void addsKnownWordsWhetherOrNotTheListHasThem() throws IOException {
        Path known = Files.writeString(folder.resolve("known.txt"), "クジラ\n台風\n");

        assertThat(Hindo.run("coverage", run, text, "--sizes", 2, "--known", known)
                        .out())
                .containsPattern("known words alone +30.0%\\Rfirst 2 +50.0% +70.0%")
                .contains("子供 (こども)")
                .doesNotContain("鯨");
    }

    @Test
    void listsUnknownWordsAtAnyRank() throws IOException {
        Path known = Files.writeString(folder.resolve("whale.txt"), "クジラ\n台風\n");

        assertThat(Hindo.run("coverage", run, text, "--known", known).out())
                .containsPattern("its 3 words to learn:\\s+count +rank +word\\s+4 +2  猫 .*\\s+2 +3  子供 .*\\s+1 +4  犬");
    }

    /** The first article has 猫 48 times in 50 words, which is 96%. */
    private static Path twoArticles() throws IOException {
        return Files.writeString(folder.resolve("two.jsonl"), """
                {"url":"https://a.example/1","title":"=猫\\tと猫","text":"%s犬と鯨です。"}
                {"url":"https://a.example/2","text":"台風と子どもと子どもですね。"}
                """.formatted("猫と".repeat(46)));
    }

    @Test
    void givesEachArticleARowForScripts() throws IOException {
        Path known = Files.writeString(folder.resolve("cat.txt"), "猫\n");

        String table = Hindo.run("coverage", run, twoArticles(), "--sizes", 3, "--known", known, "--tsv")
                .out();

        assertThat(table.lines()
                        .map(line -> line.substring(line.indexOf('\t') + 1).replace('\t', '|')))
                .containsExactly(
                        "url|title|words|different|known|first_3|learn_95|learn_98|list_95|list_98",
                        "https://a.example/1|'=猫 と猫|50|3|96.00|96.00|0|1|0|4",
                        "https://a.example/2||3|2|0.00|100.00|2|2|3|3");
    }

    @Test
    void givesEachFileARow() throws IOException {
        assertThat(Hindo.run("coverage", run, twoArticles(), text, "--per", "file")
                        .out())
                .containsPattern(
                        "53 +98.1% +0 +0 +3 +4 .*two.jsonl\\s+10 +80.0% +1 +1 +- +- .*text.txt\\s+63 +95.2%.*all together");
    }

    @Test
    void aTextWithNoJapaneseIsUnusable() throws IOException {
        Hindo coverage = Hindo.run("coverage", run, Files.writeString(folder.resolve("english.txt"), "Cats and dogs."));

        assertThat(coverage.exit()).isEqualTo(2);
        assertThat(coverage.out()).isEmpty();
        assertThat(coverage.err()).contains("english.txt: not Japanese");
    }

    @Test
    void namesAUserDictionaryThatItNeeds() throws IOException {
        Path dictionary = Files.writeString(
                folder.resolve("mine.csv"), "猫鯨,5146,5146,-5000,猫鯨,名詞,普通名詞,一般,*,*,*,ネコクジラ,猫鯨,*,A,*,*,*\n");
        Path story = Files.writeString(folder.resolve("story.txt"), "猫鯨だったのですね。");
        Path own = folder.resolve("own");
        Hindo.run("count", story, "--out", own, "--user-dictionary", dictionary);

        assertThat(Hindo.run("coverage", own, story).err()).contains("mine.csv", "--user-dictionary");
        Hindo given = Hindo.run("coverage", own, story, "--user-dictionary", dictionary);
        assertThat(given.err()).isEmpty();
        assertThat(given.out()).containsPattern("first 1,000 +100.0%");
    }
}
