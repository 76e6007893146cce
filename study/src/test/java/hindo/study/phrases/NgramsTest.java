package hindo.study.phrases;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.local.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class NgramsTest {
    private static final Corpus CORPUS =
            new Corpus(Path.of(System.getProperty("hindo.root"), "cli/src/test/resources/format-3.corpus"));

    @Test
    void withTooLittleRoomTheCommonestAreStillAllThereAndExact() throws IOException {
        Ngrams all = CORPUS.scan(corpus -> Ngrams.of(corpus, 2, 16, Integer.MAX_VALUE));
        Ngrams some = CORPUS.scan(corpus -> Ngrams.of(corpus, 2, 9, 60));

        assertThat(all.leastCount()).isEqualTo(1);
        assertThat(some.leastCount()).isGreaterThan(1);
        assertThat(some.rows())
                .isNotEmpty()
                .isEqualTo(all.rows().stream()
                        .filter(row -> row.count() >= some.leastCount())
                        .toList());
    }
}
