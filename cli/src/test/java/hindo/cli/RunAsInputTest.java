package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunAsInputTest {
    private static final String WIRE = "政府は二十日の閣議で、地方の鉄道を支えるための新しい計画を正式に決定したと発表した。";

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    /** Both months print one long sentence, and each has three of the six footers of a site. */
    @BeforeAll
    static void countTwoMonths() throws IOException {
        Files.write(
                shared.resolve("june.jsonl"),
                List.of(
                        article("a.example/1", "2021-06-01", "猫が庭で遊んでいる。" + WIRE),
                        article("a.example/2", "2021-06-02", "犬が川で泳いでいる。"),
                        article("a.example/3", "2021-05-30", "鳥が空を飛んでいる。"),
                        article("b.example/1", "", "馬が草を食べている。")));
        Files.write(
                shared.resolve("july.jsonl"),
                List.of(
                        article("a.example/4", "2021-07-01", "魚が海で跳ねている。牛が山で寝ている。羊が丘を歩いている。" + WIRE),
                        article("a.example/5", "2021-07-02", "猿が木に登っている。"),
                        article("a.example/6", "2021-08-03", "熊が森で眠っている。"),
                        article("b.example/2", "2021-07-04", "犬が川で泳いでいる。")));
        Hindo.run("count", shared.resolve("june.jsonl"), "--top", 3, "--keep-repeats", "--out", shared.resolve("june"));
        Hindo.run("count", shared.resolve("july.jsonl"), "--out", shared.resolve("july"));
    }

    @Test
    void mergedRunsGiveTheListOfAllTheirInputs() throws IOException {
        Path merged = count("merged", shared.resolve("july"), shared.resolve("june"), "--no-keep-repeats");

        assertThat(Corpus.lists(merged)).isEqualTo(Corpus.lists(countFiles(List.of())));
        assertThat(Corpus.count(merged, "閣議")).isEqualTo(1);
        assertThat(Corpus.count(merged, "犬")).isEqualTo(1);
        assertThat(Corpus.count(merged, "転載")).isEqualTo(2);
    }

    @Test
    void aRunMergesWithFilesAndAMergedRunMergesAgain() throws IOException {
        Path mixed = count("mixed", shared.resolve("june.jsonl"), shared.resolve("july"));
        Path again = count("again", mixed, shared.resolve("june"), "--no-keep-repeats");

        assertThat(Corpus.lists(mixed)).isEqualTo(Corpus.lists(again)).isEqualTo(Corpus.lists(countFiles(List.of())));
    }

    @Test
    void aRunIsNarrowedAsItsInputsAre() throws IOException {
        List<String> narrowing = List.of("--site", "a.example", "--from", "2021/6", "--to", "2021年7月");

        Path narrow = count("narrow", shared.resolve("june"), shared.resolve("july"), narrowing, "--no-keep-repeats");

        assertThat(Corpus.lists(narrow)).isEqualTo(Corpus.lists(countFiles(narrowing)));
        assertThat(RunFolder.manifest(narrow).articles().skipped())
                .containsEntry("other-site", 2L)
                .containsEntry("other-month", 2L);
        assertThat(RunFolder.manifest(narrow).command()).containsSequence("--from", "2021-06", "--to", "2021-07");
    }

    @Test
    void aRunAndItsInputsAreNarrowedAlikeByUrlOrFileName() throws IOException {
        List<String> narrowing = List.of("--include", "june.*l", "--include", "b.example/", "--exclude", "example/1");

        Path narrow = count("named", shared.resolve("june"), shared.resolve("july"), narrowing, "--no-keep-repeats");

        assertThat(Corpus.lists(narrow)).isEqualTo(Corpus.lists(countFiles(narrowing)));
        assertThat(RunFolder.manifest(narrow).articles().skipped()).containsEntry("excluded", 5L);
        assertThat(RunFolder.manifest(narrow).command()).containsSequence(narrowing);
    }

    @Test
    void anArchiveIsNarrowedByTheNamesInItAndTheCitationSaysSo(@TempDir Path own) throws IOException {
        Path archive = own.resolve("a.zip");
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", true))) {
            Files.writeString(zip.getPath("sport.txt"), "選手が試合で走った。");
            Files.writeString(zip.getPath("tech.txt"), "電池が長く持つ。");
        }

        Hindo.run("count", archive, "--exclude", "sport", "--out", own.resolve("run"));

        assertThat(own.resolve("run/words.tsv")).content().contains("電池").doesNotContain("選手");
        assertThat(own.resolve("run/report.html")).content().contains("without “sport” in the address");
    }

    @Test
    void anArticleWithNoDateIsInNoPeriod() {
        Path dated = count("dated", shared.resolve("june"), "--to", "2021");

        assertThat(Corpus.count(dated, "馬")).isZero();
        assertThat(Corpus.count(dated, "鳥")).isEqualTo(1);
    }

    @Test
    void aPeriodThatIsNoneIsRefused() {
        assertThat(refusal(shared.resolve("june"), "--from", "2021-03-15")).contains("--from takes a month");
        assertThat(refusal(shared.resolve("june"), "--from", "2021-07", "--to", "2021-06"))
                .contains("is after --to");
    }

    @Test
    void runsOfOneSplitModeKeepItAndOthersAreRefused() {
        Path longest = count("c", shared.resolve("july.jsonl"), "--split", "C");

        assertThat(RunFolder.manifest(count("kept", longest)).settings().split())
                .hasToString("C");
        assertThat(refusal(shared.resolve("july"), longest)).contains("split mode C", "same --split");
        assertThat(refusal(longest, "--split", "B")).contains("split mode C");
    }

    @Test
    void aRunThatCannotBeMergedIsToldWhy() throws IOException {
        assertThat(refusal(shared.resolve("july"), edited("\"rule\" : \"", "\"rule\" : \"0.")))
                .contains("word rule 0.", "Count its inputs again");
        assertThat(refusal(edited("\"partial\" : false", "\"partial\" : true")))
                .contains("it is partial", "Complete it");
        assertThat(refusal(edited("\"format_version\" : 3", "\"format_version\" : 1")))
                .contains("format 1");
        Path bare = edited("", "");
        FileUtils.deleteDirectory(new File(bare + ".corpus"));
        assertThat(refusal(bare)).contains("corpus is absent", "--data");
    }

    @Test
    void theUsersOwnFilesInARunFolderAreNamed() throws IOException {
        Path run = edited("", "");
        Files.writeString(run.resolve("diary.txt"), "亀が池にいる。");

        Hindo count = Hindo.run("count", run, "--out", folder.resolve("again"));

        assertThat(count.err().lines().filter(line -> line.startsWith("Passed over")))
                .singleElement()
                .asString()
                .contains("/diary.txt: of a run folder only the run is read");
    }

    @Test
    void completeRunsThatEachLostARecordMergeIntoACompleteRun() throws IOException {
        Path one = Files.write(
                folder.resolve("1.jsonl"),
                List.of(article("a.example/1", "", "猫が遊ぶ。"), "{\"text", article("a.example/3", "", "鳥が飛ぶ。")));
        Path two = Files.write(
                folder.resolve("2.jsonl"),
                List.of(article("a.example/2", "", "犬が泳ぐ。"), "{\"text", article("a.example/4", "", "馬が走る。")));

        Path merged = count("merged", count("one", one), count("two", two));

        assertThat(RunFolder.manifest(merged).partial()).isFalse();
        assertThat(RunFolder.manifest(merged).articles().skipped()).containsEntry("malformed", 2L);
    }

    @Test
    void namingTheSplitModeOfRunsKeepsTheirUserDictionaries() throws IOException {
        Path run = edited(
                "\"user_dictionaries\" : [ ]", "\"user_dictionaries\" : [{\"name\": \"my.dic\", \"sha256\": \"00\"}]");
        Object split = RunFolder.manifest(run).settings().split();

        assertThat(RunFolder.manifest(count("again", run, "--split", split))
                        .settings()
                        .userDictionaries())
                .hasSize(1);
    }

    @Test
    void rawCountsAreNotComparedWithDeduplicatedOnes() {
        Hindo compare = Hindo.run("compare", shared.resolve("june"), shared.resolve("july"));

        assertThat(compare.exit()).isEqualTo(2);
        assertThat(compare.err()).contains("repeated sentences kept against counted once");
    }

    @Test
    void anotherTopOnlyWritesTheListAgain() throws IOException {
        Path run = count("run", shared.resolve("july.jsonl"));
        Object written = Files.getLastModifiedTime(run.resolve("words.tsv"));

        count("run", shared.resolve("july.jsonl"), "--top", 2);
        assertThat(Files.readAllLines(run.resolve("top.csv"))).hasSize(3);
        assertThat(RunFolder.manifest(run))
                .isEqualTo(RunFolder.manifest(count("fresh", shared.resolve("july.jsonl"), "--top", 2)));

        count("run", run, "--top", 4);
        assertThat(Files.readAllLines(run.resolve("top.csv"))).hasSize(5);
        assertThat(Files.getLastModifiedTime(run.resolve("words.tsv"))).isEqualTo(written);
        assertThat(run.resolve(".hindo")).doesNotExist();
    }

    private Path countFiles(List<String> options) {
        return count("files", shared.resolve("june.jsonl"), shared.resolve("july.jsonl"), options);
    }

    private Path count(String name, Object... arguments) {
        Hindo count = Hindo.run("count", flat(arguments), "--out", folder.resolve(name));
        assertThat(count.exit()).as(count.err()).isZero();
        return folder.resolve(name);
    }

    private String refusal(Object... arguments) {
        Hindo count = Hindo.run("count", flat(arguments), "--out", folder.resolve("refused"));
        assertThat(count.exit()).as(count.err()).isEqualTo(2);
        assertThat(folder.resolve("refused")).doesNotExist();
        return count.err();
    }

    private Path edited(String text, String replacement) throws IOException {
        Path copy = Files.createTempDirectory(folder, "run");
        FileUtils.copyDirectory(shared.resolve("july").toFile(), copy.toFile());
        FileUtils.copyDirectory(shared.resolve("july.corpus").toFile(), new File(copy + ".corpus"));
        Path manifest = copy.resolve("manifest.json");
        Files.writeString(manifest, Files.readString(manifest).replace(text, replacement));
        return copy;
    }

    private static List<Object> flat(Object... arguments) {
        return Stream.of(arguments)
                .<Object>flatMap(
                        argument -> argument instanceof List<?> several ? several.stream() : Stream.of(argument))
                .toList();
    }

    private static String article(String url, String date, String text) {
        return "{\"url\": \"https://%s\", \"date\": \"%s\", \"text\": \"%s\\n%s\"}"
                .formatted(url, date, text, "無断の転載を禁じます。");
    }
}
