package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTest {
    private static final List<String> ARTICLES = List.of(
            "{\"url\": \"https://a.example/1\", \"date\": \"2021-03-01\", \"text\": \"地震で建物が大きく揺れた。子どもは外へ逃げた。\"}",
            "{\"url\": \"https://a.example/2\", \"date\": \"2021-04-01\", \"text\": \"あの方は駅の方へ歩いた。田中さんも行った。\"}",
            "{\"url\": \"https://b.example/1\", \"date\": \"2021-05-01\", \"text\": \"=地震のたびに橋がゆれて、船も揺れている。\"}");

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    private static Path run;

    @BeforeAll
    static void count() throws IOException {
        run = shared.resolve("run");
        Hindo.run("count", Files.write(shared.resolve("news.jsonl"), ARTICLES), "--out", run);
    }

    @ParameterizedTest
    @CsvSource({"揺れた, 揺れる", "ゆれません, 揺れる", "揺れている, 揺れる", "子供, 子ども", "じしん, 地震", "大きかった, 大きい", "田中, 田中"})
    void takesAnySpellingOrInflection(String asked, String headword) {
        assertThat(Hindo.run("word", run, asked).out()).startsWith(headword + " (");
    }

    @Test
    void showsRatesNeighboursAndLines() {
        List<String> rows = Hindo.run("word", run, "揺れた", "--tsv", "--neighbours", 1, "--min-articles", 1)
                .out()
                .lines()
                .toList();

        assertThat(rows).allMatch(row -> row.split("\t", -1).length == 11);
        assertThat(rows.stream()
                        .map(row -> row.split("\t", -1))
                        .skip(1)
                        .limit(7)
                        .map(row -> row[0] + " " + row[1] + " " + row[4]))
                .containsExactly(
                        "word 揺れる 3",
                        "month 2021-03 1",
                        "month 2021-04 0",
                        "month 2021-05 2",
                        "site b.example 2",
                        "site a.example 1",
                        "neighbour いる 1");
        assertThat(rows.subList(8, rows.size()))
                .containsExactly(
                        "line\t2021-03\t\t\t\t\t地震で建物が大きく\t揺れ\tた。\thttps://a.example/1\t",
                        "line\t2021-05\t\t\t\t\t'=地震のたびに橋が\tゆれ\tて、船も揺れている。\thttps://b.example/1\t",
                        "line\t2021-05\t\t\t\t\t'=地震のたびに橋がゆれて、船も\t揺れ\tている。\thttps://b.example/1\t");
    }

    /** 地震 occurs 5 times and 津波 4 times. They make 3 pairs, so logDice is 14 + log2(2 * 3 / (5 + 4)). */
    @Test
    void neighboursAreWithinAWindowAndInSeveralArticles() throws IOException {
        List<String> texts = List.of("地震で津波と津波が出た。", "津波は、「地震」の次だ。", "地震の津波が町に来た。", "地震と猫と猫。地震が終わってから猫と犬を見た。");
        Path counted = folder.resolve("waves");
        Hindo.run(
                "count",
                Files.write(
                        folder.resolve("waves.jsonl"),
                        texts.stream().map("{\"text\": \"%s\"}"::formatted).toList()),
                "--out",
                counted);

        assertThat(neighbours(counted)).containsExactly("津波 3 13.42 3");
        assertThat(neighbours(counted, "--min-articles", 1))
                .contains("猫 2 13.00 1")
                .noneMatch(row -> row.startsWith("犬"));
        assertThat(neighbours(counted, "--min-articles", 1, "--window", 7)).contains("犬 1 12.42 1");
    }

    private static List<String> neighbours(Path counted, Object... options) {
        return Hindo.run("word", counted, "地震", "--tsv", List.of(options))
                .out()
                .lines()
                .map(row -> row.split("\t", -1))
                .filter(row -> row[0].equals("neighbour"))
                .map(row -> String.join(" ", row[1], row[4], row[5], row[10]))
                .toList();
    }

    @Test
    void findsALatinWordInAnyLetterCase() throws IOException {
        Path counted = folder.resolve("latin");
        Hindo.run("count", Files.writeString(folder.resolve("latin.txt"), "新しいiPhoneを買った。"), "--out", counted);

        assertThat(Hindo.run("word", counted, "IPHONE").out()).contains("新しい【iPhone】を");
    }

    @Test
    void aReadingChoosesAmongWordsOfOneSpelling() {
        assertThat(Hindo.run("word", run, "方", "--reading", "かた").out()).contains("あの【方】は駅の方へ");
        assertThat(Hindo.run("word", run, "方", "--reading", "ホウ").out()).contains("あの方は駅の【方】へ");
        assertThat(Hindo.run("word", run, "方").out()).contains("Or did you mean: 方");
    }

    @Test
    void aClassChoosesAmongWordsOfOneSpellingAndReading() throws IOException {
        Path text = Files.writeString(folder.resolve("より.txt"), "昨日より暑い。東京より遠い。今後はより多くの人が来る。");
        Path both = folder.resolve("both");
        Hindo.run("count", text, "--out", both);

        assertThat(Hindo.run("word", both, "より").out()).contains("より, particle", "より 1 (--class word)");
        assertThat(Hindo.run("word", both, "より", "--class", "word").out()).contains("より, adverb", "今後は【より】多く");
        assertThat(Hindo.run("word", both, "より", "--class", "name").err()).contains("no word より in the class name");
    }

    @Test
    void saysWhenThereIsNoSuchWordOrPhrase() {
        assertThat(Hindo.run("word", run, "恐竜").err()).contains("has no word 恐竜");
        assertThat(Hindo.run("word", run, "地震対策").err()).contains("nothing that matches 地震対策");
    }

    @Test
    void findsTheLinesOfAMergedRunInRecordsAndFiles() throws IOException {
        Corpus corpus = Corpus.of(folder.resolve("warc"), 3);
        Hindo.run(
                "count",
                corpus.selection(corpus.rows()),
                "--warc-base",
                corpus.folder(),
                "--out",
                folder.resolve("crawl"));
        Hindo.run("count", run, folder.resolve("crawl"), "--out", folder.resolve("both"));

        assertThat(Hindo.run("word", folder.resolve("both"), "地震").out()).contains("【地震】で建物が");
        assertThat(Hindo.run("word", folder.resolve("both"), "調査").out()).contains("【調査】", "https://site");
    }

    @Test
    void needsNoInputsAndWithoutACorpusShowsOnlyTheRow() throws IOException {
        Path input = Files.write(folder.resolve("mine.jsonl"), ARTICLES);
        Path mine = folder.resolve("mine");
        Hindo.run("count", input, "--out", mine);
        Files.delete(input);

        Hindo gone = Hindo.run("word", mine, "揺れる");
        assertThat(gone.out()).contains("2021-05", "地震で建物が大きく【揺れ】た。");
        assertThat(gone.err()).isEmpty();

        FileUtils.deleteDirectory(
                RunFolder.corpus(mine, RunFolder.manifest(mine)).orElseThrow().toFile());
        Hindo bare = Hindo.run("word", mine, "揺れる");
        assertThat(bare.out()).contains("count 3");
        assertThat(bare.err()).contains("has no corpus");
    }

    @Test
    void aLineMarksTheWordThatWasCountedAfterAnyStop() throws IOException {
        Path text = Files.writeString(folder.resolve("curry.txt"), "カレーを食べました！それはとても辛いと思いました。");
        Hindo.run("count", text, "--out", folder.resolve("curry"));
        assertThat(Hindo.run("word", folder.resolve("curry"), "辛い").out()).contains("辛い (つらい)", "それはとても【辛い】と思いました。");
    }
}
