package hindo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFolder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that people bring, through the commands. The files under {@code inputs} are model-written. */
class InputFormatsTest {
    private static final String MARKET = "朝の市場では、漁師が新鮮な魚を並べていた。";
    private static final String LIBRARY = "図書館は来週から夜九時まで開くことになった。";
    private static final String VILLAGE = "山の村で今年も田植えが始まった。";

    @TempDir
    Path folder;

    private static Path input(String name) {
        try {
            return Path.of(Objects.requireNonNull(InputFormatsTest.class.getResource("/inputs/" + name))
                    .toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private Path out() {
        return folder.resolve("out");
    }

    private String wordsOf(Path input) throws IOException {
        Path run = folder.resolve("of-" + input.getFileName());
        assertThat(Hindo.run("count", input, "--out", run).exit()).isZero();
        return Files.readString(run.resolve("words.tsv"));
    }

    private static Hindo piping(Path input, Object... arguments) throws IOException {
        InputStream own = System.in;
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(input)));
        try {
            return Hindo.run(arguments);
        } finally {
            System.setIn(own);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"array.json", "array-ascii.json", "articles.csv"})
    void anArrayOrTableGivesTheListOfTheSameJsonLines(String name) throws IOException {
        assertThat(wordsOf(input(name))).contains("漁師").isEqualTo(wordsOf(input("a.jsonl")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"texts.zip", "c.wacz", "p.warc.zst"})
    void anArchiveGivesItsArticles(String name) throws IOException {
        assertThat(Hindo.run("text", input(name)).out()).contains(MARKET, LIBRARY, VILLAGE);
        assertThat(Hindo.run("count", input(name), "--out", out()).exit()).isZero();
        assertThat(RunFolder.manifest(out()).articles().counted()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "a.arc.gz, an ARC file; convert it to WARC",
        "binary.mhtml, an MHTML or mail file; save it as HTML",
        "qp.mhtml, an MHTML or mail file; save it as HTML",
        "articles.xlsx, an Office document; save it as plain text"
    })
    void aFormatThatIsNotReadIsRefusedByItsNameOrItsContent(String name, String refusal) throws IOException {
        Hindo named = Hindo.run("count", input("a.jsonl"), input(name), "--out", out());
        assertThat(named.exit()).isEqualTo(2);
        assertThat(named.err()).contains(name + ": it is " + refusal);
        assertThat(out()).doesNotExist();

        Hindo piped = piping(input(name), "text", "-");
        assertThat(piped.exit()).isEqualTo(2);
        assertThat(piped.err()).contains("Cannot read stdin: it is " + refusal);
    }

    @Test
    void aCutFileGivesItsIntactLinesMarkedAsPartial() throws IOException {
        assertThat(Hindo.run("count", input("cut.jsonl.gz"), "--out", out()).exit())
                .isEqualTo(1);
        assertThat(out().resolve("words.tsv")).doesNotExist();

        Hindo.run("count", input("cut.jsonl.gz"), "--allow-partial", "--out", out());
        assertThat(RunFolder.manifest(out()).articles().counted()).isEqualTo(96);
        assertThat(RunFolder.manifest(out()).missing()).containsExactly("cut.jsonl.gz ends early");
    }

    @Test
    void aSavedPageCountsWithoutItsFolder() throws IOException {
        Hindo count = Hindo.run("count", input("saved"), "--out", out());

        assertThat(RunFolder.manifest(out()).articles().read()).isEqualTo(1);
        assertThat(count.err()).contains("saved/article_files/f.txt: it is a part of a saved page");
    }

    @Test
    void eachFileOfAFolderIsReadOrNamed() {
        Hindo text = Hindo.run("text", input("ch"));
        assertThat(text.out()).contains(MARKET, LIBRARY, VILLAGE);
        assertThat(text.err()).contains("ch/3.txt");

        Hindo.run("count", input("a.jsonl"), "--out", out());
        assertThat(Hindo.run("coverage", out(), input("ch")).err()).contains("ch/3.txt");
    }

    @Test
    @EnabledOnOs(OS.LINUX) // other systems refuse such names
    void filesNamedInShiftJisAreCounted() throws IOException {
        Path texts = Files.createDirectory(folder.resolve("texts"));
        Path inner = Files.createDirectory(Path.of(URI.create(texts.toUri() + "%95%5C%8E%86")));
        Files.writeString(Path.of(URI.create(inner.toUri() + "%94%4C.txt")), MARKET);
        Files.writeString(Path.of(URI.create(inner.toUri() + "%8C%A2.txt")), LIBRARY);
        Files.writeString(Path.of(URI.create(inner.toUri() + "%92%B9+1.pdf")), "%PDF-1.4");

        Hindo count = Hindo.run("count", texts, "--out", out());

        assertThat(count.err()).contains("texts/表紙/鳥+1.pdf");
        assertThat(RunFolder.manifest(out()).articles().counted()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.jsonl", "array.json", "articles.csv", "c.wacz", "p.warc.zst", "texts.zip"})
    void standardInputIsToldByItsContent(String name) throws IOException {
        assertThat(piping(input(name), "text", "-").out())
                .contains(MARKET)
                .isEqualTo(Hindo.run("text", input(name)).out());
    }

    @Test
    void standardInputIsCountedAndCovered() throws IOException {
        assertThat(piping(input("a.jsonl"), "count", "-", "--out", out()).exit())
                .isZero();
        assertThat(out().resolve("words.tsv")).hasContent(wordsOf(input("a.jsonl")));
        assertThat(piping(input("ch/1.txt"), "coverage", out(), "-").out()).contains("100");
    }

    @Test
    void anotherStandardInputOfTheSameSizeIsAnotherRun() throws IOException {
        piping(Files.writeString(folder.resolve("1"), "猫が歩いた。"), "count", "-", "--out", out());

        Hindo second = piping(Files.writeString(folder.resolve("2"), "犬が歩いた。"), "count", "-", "--out", out());

        assertThat(second.exit()).isEqualTo(2);
        assertThat(out().resolve("words.tsv")).content(UTF_8).contains("猫").doesNotContain("犬");
    }

    @Test
    void anInputThatSiteTookAsAHostIsNamedWithTheRemedy() {
        Path file = input("a.jsonl");
        for (List<Path> before : List.of(List.<Path>of(), List.of(input("array.json")))) {
            Hindo count = Hindo.run("count", before, "--site", "s0.example", file, "--out", out());
            assertThat(count.exit()).isEqualTo(2);
            assertThat(count.err()).contains("Put the inputs first: " + file + " --site s0.example");
        }
    }

    @Test
    void anArchivePastALimitIsRefused() throws IOException {
        byte[] zip = Files.readAllBytes(input("texts.zip"));
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x40; // the first entry claims a gigabyte

        Hindo count = Hindo.run("count", Files.write(folder.resolve("a.zip"), zip), "--out", out());

        assertThat(count.exit()).isEqualTo(2);
        assertThat(count.err()).contains("a.zip is over the limit of 256 MiB").doesNotContain("Exception");
    }

    @Test
    void anotherTextColumnIsReadOnceItIsNamed() throws IOException {
        Path table = Files.writeString(folder.resolve("a.csv"), "番号,本文\n1," + MARKET + "\n");

        assertThat(Hindo.run("text", table).err())
                .contains("a.csv: it is not a selection, and has no column", "--text-field");
        assertThat(Hindo.run("text", table, "--text-field", "本文").out()).isEqualTo(MARKET + "\n");
    }
}
