package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Archives;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ordinary files that are easily misread without any failure. They are model-written. */
class MisreadFilesTest {
    @TempDir
    Path folder;

    private static Path input(String name) throws URISyntaxException {
        return Path.of(Objects.requireNonNull(MisreadFilesTest.class.getResource("/inputs/losses/" + name))
                .toURI());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            quote-swallows-rows.tsv, 朝は雨だった。¶"元気です¶公園で犬と遊んだ。¶駅で友達を待った。¶画面は27"¶家で本を読んだ。
            stray-quote.tsv, 朝は雨だった。¶"雨の日"という映画を見た。¶公園で犬と遊んだ。
            html-in-text.jsonl, 公園で\u00A0犬と遊んだ。¶駅で待った。
            speech-colon.srt, 問題はひとつ：お金がない¶そうだね今日は帰ろう¶私は元気です
            novel-with-note.txt, 第一章¶彼女は《氷の魔女》と呼ばれていた。¶その剣の名は《夜明け》という。
            """)
    void givesAllOfTheTextAndNothingElse(String name, String lines) throws URISyntaxException {
        Hindo text = Hindo.run("text", input(name));

        assertThat(text.exit()).isZero();
        assertThat(text.out().lines().map(String::strip).filter(line -> !line.isEmpty()))
                .containsExactly(lines.split("¶", -1));
    }

    @Test
    void anEraLetterAndATimeBeforeTheYearGiveAMonth() throws URISyntaxException {
        Hindo count = Hindo.run(
                "count",
                input("serial-date.csv"),
                "--from",
                "2024-03",
                "--to",
                "2024-03",
                "--out",
                folder.resolve("run"));

        assertThat(count.err()).contains("2 of 5 articles", "3 other-month");
    }

    @ParameterizedTest
    @CsvSource({"known-text.txt, known-lesson-first.csv, 政府 学校 猫, 病院", "lute-text.txt, lute-terms.csv, 図書館 取り扱い 発表, 延長"
    })
    void knownWordsComeFromTheirColumnAndByTheirStatus(String text, String table, String known, String unknown)
            throws URISyntaxException {
        Hindo coverage = Hindo.run("coverage", "open-news", input(text), "--known", input(table));

        assertThat(coverage.err()).contains("Known words: 3 read");
        assertThat(coverage.out()).contains(unknown).doesNotContain(known.split(" ", -1));
    }

    @Test
    void theRunsInAFolderAreNamedAsPassedOver() throws IOException {
        Path all = Files.createDirectory(folder.resolve("all"));
        Path text = Files.writeString(all.resolve("a.txt"), "猫が庭を歩いた。");
        Hindo.run("count", text, "--out", all.resolve("june"));
        Files.createDirectories(all.resolve("later/july/.hindo"));
        Files.writeString(Files.createDirectory(all.resolve("june/data")).resolve("b.txt"), "犬が外で鳴いた。");

        Hindo count = Hindo.run("count", all, "--out", folder.resolve("run"));

        assertThat(count.exit()).isZero();
        assertThat(count.err())
                .contains("1 of 1 articles", "Passed over all/june, all/later/july: a run's results are not text");
    }

    @Test
    void theReportOfARunInAnArchiveIsNoArticle() throws IOException {
        Path zip = Files.write(
                folder.resolve("a.zip"),
                Archives.zip(
                        Archives.entry("june/data/a.txt", "鳥が空を飛んだ。"),
                        Archives.entry("report.html", "<p>猫が庭を歩いた。</p>"),
                        Archives.entry("june/report.html", "<p>犬が外で鳴いた。</p>"),
                        Archives.entry("june/other-words.tsv", "word\n")));

        Hindo text = Hindo.run("text", zip);

        assertThat(text.out()).isEqualToIgnoringNewLines("鳥が空を飛んだ。猫が庭を歩いた。");
        assertThat(text.err()).contains("june/report.html: it is a result of a run");
    }

    @Test
    void aTemporaryFolderThatCannotBeUsedIsNamed() throws Exception {
        Path deck = Path.of(
                Objects.requireNonNull(getClass().getResource("released.apkg")).toURI());
        Path edict = Files.writeString(folder.resolve("edict"), "庭 [にわ] /(n) garden/(P)/\n");
        Path run = folder.resolve("run");
        Hindo.run("count", input("known-text.txt"), "--out", run);
        List<Object> export = List.of("export", "anki", run, "--no-examples", "--glossary", edict);
        Path absent = folder.resolve("absent");
        Path log = folder.resolve("log");

        for (List<Object> options : List.of(
                List.<Object>of("--out", folder.resolve("new.apkg"), "--known", deck),
                List.<Object>of("--out", Files.copy(deck, folder.resolve("old.apkg"))))) {
            Process process = Hindo.process(log, List.of("-Djava.io.tmpdir=" + absent), export, options)
                    .start();

            assertThat(process.waitFor()).isEqualTo(1);
            assertThat(log)
                    .content()
                    .contains("in the temporary folder " + absent)
                    .doesNotContain("damaged");
        }
    }
}
