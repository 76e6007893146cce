package hindo.core.crawl;

import hindo.core.CodePointOrder;
import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.input.SelectionRow;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/** Keeps one capture for each URL, and of the URLs those with the least hash, in whatever order they come. */
final class UrlSample {
    /** The URLs are held in memory, and at ten requests a second this many take eight hours to fetch. */
    static final int MOST_URLS = 300_000;

    private final NavigableMap<String, Capture> byHash = new TreeMap<>();
    private final int limit;

    UrlSample(int limit) {
        this.limit = limit;
    }

    void add(Capture capture) {
        byHash.merge(new Digest().add(capture.url()).hex(), capture, BinaryOperator.minBy(Capture.LATEST_FIRST));
        if (limit > 0 && byHash.size() > limit) {
            byHash.pollLastEntry();
        }
        if (byHash.size() > MOST_URLS) {
            throw new UnusableInputException(String.format(
                    Locale.ROOT,
                    "The selection is over the limit of %,d pages for a run without AWS. Give a lower --limit, or use hindo aws run",
                    MOST_URLS));
        }
    }

    /** The rows in the order of their files and offsets, so that the server can answer neighbours from its cache. */
    List<SelectionRow> rows() {
        return byHash.values().stream()
                .sorted(Comparator.comparing(Capture::file, CodePointOrder::compare)
                        .thenComparingLong(Capture::offset))
                .map(capture -> new SelectionRow(capture.url(), capture.file(), capture.offset(), capture.length()))
                .toList();
    }
}
