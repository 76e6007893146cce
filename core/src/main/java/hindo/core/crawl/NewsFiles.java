package hindo.core.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.UnusableInputException;
import hindo.core.input.SelectionRow;
import hindo.core.input.WarcBase;
import hindo.core.read.Compression;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import java.io.IOException;
import java.io.InputStream;
import java.time.YearMonth;
import java.util.List;
import java.util.stream.IntStream;

/** Some of the files of one month of CC-NEWS, which has a listing of its files but no index of its pages. */
public record NewsFiles(YearMonth month, int files) {

    /** The options that ask for these files. */
    public List<String> arguments() {
        return List.of("--news", month.toString(), "--files", Integer.toString(files));
    }

    /**
     * Cuts the month into {@code files} equal stretches and takes the middle file of each, or all if there are fewer.
     */
    public List<SelectionRow> select(WarcBase base, Fetcher fetcher) throws IOException {
        List<String> all = list(base, fetcher);
        int count = Math.min(files, all.size());
        return IntStream.range(0, count)
                .mapToObj(stretch -> all.get((int) ((2L * stretch + 1) * all.size() / (2L * count))))
                .map(SelectionRow::wholeFile)
                .toList();
    }

    /** The month's files in order of time, since each name holds its time of capture. */
    private List<String> list(WarcBase base, Fetcher fetcher) throws IOException {
        String listing = base.resolve("crawl-data/CC-NEWS/" + month.toString().replace('-', '/') + "/warc.paths.gz");
        try {
            String paths = fetcher.answer(listing, answer -> {
                try (InputStream plain = Compression.unwrap(answer)) {
                    String text = new String(plain.readAllBytes(), UTF_8);
                    if (text.isBlank() || text.contains("<")) {
                        throw new IOException("the server sent a web page or nothing in place of the list of files");
                    }
                    return text;
                }
            });
            return paths.lines()
                    .map(String::strip)
                    .filter(path -> !path.isEmpty())
                    .sorted()
                    .toList();
        } catch (FetchFailedException failure) {
            if (failure.isMissing()) {
                throw new UnusableInputException(
                        "CC-NEWS has no files for " + month + ". It began in 2016-08; try an earlier or later month",
                        failure);
            }
            throw failure;
        }
    }
}
