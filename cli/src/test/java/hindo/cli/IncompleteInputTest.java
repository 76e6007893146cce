package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Warc;
import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IncompleteInputTest {
    @TempDir
    Path folder;

    private Corpus corpus;
    private Path warc;
    private byte[] whole;
    private Path out;

    @BeforeEach
    void writeCorpus() throws IOException {
        corpus = Corpus.of(folder.resolve("warc"), 20);
        warc = corpus.folder().resolve(Corpus.FILES.get(0));
        whole = Files.readAllBytes(warc);
        out = folder.resolve("out");
    }

    @Test
    void oneDamagedRecordIsOnlySkipped() throws IOException {
        zeroRecords(1);

        assertThat(Hindo.run(countSelection()).exit()).isZero();
        assertThat(RunFolder.manifest(out).articles().skipped()).containsEntry("malformed", 1L);
    }

    @Test
    void moreDamagedRecordsGiveNoListUntilTheSameCommandFindsThemWhole() throws IOException {
        String expected = corpus.expectedLists();
        zeroRecords(2);
        List<Object> command = countSelection();

        Hindo incomplete = Hindo.run(command);
        assertThat(incomplete.exit()).isEqualTo(1);
        assertThat(incomplete.err()).contains("2 of 33 records are missing or damaged");
        assertThat(out.resolve("words.tsv")).doesNotExist();

        Files.write(warc, whole);
        assertThat(Hindo.run(command).exit()).isZero();
        assertThat(Corpus.lists(out)).isEqualTo(expected);
    }

    @Test
    void aFileThatEndsEarlyIsCountedAgainOnceItIsWhole() throws IOException {
        String expected = corpus.expectedLists();
        Files.write(warc, Arrays.copyOf(whole, (int) corpus.rows().get(9).offset() + 30));
        List<Object> command = List.of("count", corpus.folder(), "--out", out);

        Hindo partial = Hindo.run(command, "--allow-partial");
        assertThat(partial.exit()).isEqualTo(1);
        assertThat(RunFolder.manifest(out).missing()).containsExactly("warc/crawl/a.warc.gz ends early");

        Files.write(warc, whole);
        Hindo repaired = Hindo.run(command);
        assertThat(repaired.err()).contains("counting starts again");
        assertThat(repaired.exit()).isZero();
        assertThat(Corpus.lists(out)).isEqualTo(expected);
    }

    @Test
    void anIncompleteRunIsNotDroppedForOtherInputsOfTheSameName() throws IOException {
        Files.write(warc, Arrays.copyOf(whole, whole.length - 30));
        Hindo.run("count", corpus.folder(), "--allow-partial", "--out", out);
        Corpus other = Corpus.of(folder.resolve("elsewhere/warc"), 4);

        assertThat(Hindo.run("count", other.folder(), "--out", out).exit()).isEqualTo(2);
        assertThat(RunFolder.manifest(out).partial()).isTrue();
    }

    private List<Object> countSelection() throws IOException {
        return List.of("count", corpus.selection(corpus.rows()), "--warc-base", corpus.folder(), "--out", out);
    }

    private void zeroRecords(int count) throws IOException {
        byte[] damaged = whole.clone();
        for (Warc.Row row : corpus.rows().subList(8, 8 + count)) {
            Arrays.fill(damaged, (int) row.offset(), (int) (row.offset() + row.length()), (byte) 0);
        }
        Files.write(warc, damaged);
    }
}
