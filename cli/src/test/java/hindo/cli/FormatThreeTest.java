package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commit f0c355d counted three of the samples into this run and its corpus, with word rule 2.1. */
class FormatThreeTest {
    private static final Path RUN = Path.of("src/test/resources/format-3");

    @TempDir
    Path folder;

    @Test
    void itsCorpusIsSearched() {
        assertThat(Hindo.run("word", RUN, "図書館 [particle]").out()).contains("【図書館");
        assertThat(Hindo.run("export", "conllu", RUN, "--out", folder.resolve("out.conllu"))
                        .exit())
                .isZero();
    }

    @Test
    void itIsCopiedWholeAndNarrowed() throws IOException {
        Hindo.run("count", RUN, "--out", folder.resolve("all"));
        Hindo.run("count", RUN, "--exclude", "library", "--out", folder.resolve("some"));

        assertThat(Files.readString(folder.resolve("all/words.tsv")))
                .isEqualTo(Files.readString(RUN.resolve("words.tsv")));
        assertThat(RunFolder.manifest(folder.resolve("some")).articles().counted())
                .isEqualTo(2);
    }
}
