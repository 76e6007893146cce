package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Made-up articles in two WARC files, with ten reprints under other headlines and three pages in English. */
record Corpus(Path folder, List<Warc.Row> rows) {
    static final List<String> FILES = List.of("crawl/a.warc.gz", "crawl/b.warc.gz");

    static Corpus of(Path folder, int articles) throws IOException {
        try (Warc first = new Warc(folder, FILES.get(0));
                Warc second = new Warc(folder, FILES.get(1))) {
            for (int i = 0; i < articles; i++) {
                Story story = Story.madeUp(i);
                (i % 2 == 0 ? first : second).page(story.url(), story.html());
                if (i < 10) {
                    second.page(story.url() + "?copy", new Story("", story.date(), "別の見出し", story.text()).html());
                }
                if (i < 3) {
                    first.page(
                            "https://site0.example/en/" + i,
                            "<html><body><p>Nothing happened today.</p></body></html>");
                }
            }
            List<Warc.Row> rows = new ArrayList<>(first.rows());
            rows.addAll(second.rows());
            return new Corpus(folder, rows);
        }
    }

    Path selection(List<Warc.Row> chosen) throws IOException {
        return Files.writeString(Files.createTempFile(folder.getParent(), "selection", ".csv"), Warc.selection(chosen));
    }

    /** The lists of a plain count of the files. */
    String expectedLists() throws IOException {
        Path run = folder.resolveSibling("expected");
        assertThat(Hindo.run("count", folder, "--out", run).exit()).isZero();
        return lists(run);
    }

    static String lists(Path run) throws IOException {
        return Files.readString(run.resolve("top.csv"))
                + Files.readString(run.resolve("words.tsv"))
                + Files.readString(run.resolve("other-words.tsv"));
    }

    static long count(Path run, String word) {
        return RunFolder.read(run).words().stream()
                .filter(row -> row.word().equals(word))
                .mapToLong(WordRow::count)
                .sum();
    }
}
