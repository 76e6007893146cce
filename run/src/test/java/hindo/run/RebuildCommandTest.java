package hindo.run;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.run.folder.RunSettings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RebuildCommandTest {
    @ParameterizedTest
    @CsvSource({
        "x/news/, x/news",
        "../corpus/a.jsonl, ../corpus/a.jsonl",
        "./-n.txt, ./-n.txt",
        "/home/someone/corpus, corpus",
        "https://a.example/p.php?id=7&page=2, https://a.example/p.php?id=7&page=2",
        "https://a.example/a.warc?Expires=1&Signature=abc, https://a.example/a.warc",
        "https://a.example/a.warc?k=0123456789abcdef0123456789abcdef, https://a.example/a.warc",
        "https://me:secret@a.example/a.warc, https://a.example/a.warc"
    })
    void aCommandKeepsTheWayToAnInputAndNothingPrivate(String given, String shown) {
        assertThat(new RebuildCommand(List.of(), List.of(given), RunSettings.DEFAULT, List.of()).shown(given))
                .isEqualTo(shown);
    }

    @Test
    void aPathUnderTheCurrentFolderIsRelativeToIt() {
        String given = Path.of("x/news").toAbsolutePath().toString();

        assertThat(new RebuildCommand(List.of(), List.of(given), RunSettings.DEFAULT, List.of()).shown(given))
                .isEqualTo("x/news");
    }
}
