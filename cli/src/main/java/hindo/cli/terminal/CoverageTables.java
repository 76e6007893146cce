package hindo.cli.terminal;

import hindo.study.coverage.Coverage;
import hindo.study.coverage.Coverage.TextWord;
import hindo.study.coverage.ListOrder;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** What {@code hindo coverage} prints. */
public record CoverageTables(Coverage coverage, ListOrder order, List<Integer> sizes, PrintWriter out) {

    /** The share of the text that each size covers, and that together with the known words. */
    public void printShares(long articles, int listSize, boolean withKnown) {
        out.printf(
                "The text has %,d study words (%,d different) in %,d article%s.%n%n",
                coverage.occurrences(), coverage.words().size(), articles, articles == 1 ? "" : "s");
        out.printf(
                "%-20s %8s%s%n",
                order == ListOrder.RANK ? "By rank" : "In study order", "covered", withKnown ? "  with known" : "");
        if (withKnown) {
            out.printf("%-20s %8s %10.1f%%%n", "known words alone", "", coverage.percent(TextWord::known));
        }
        for (int size : new TreeSet<>(sizes)) {
            out.printf(
                    "%-20s %7.1f%%",
                    "first %,d".formatted(size), coverage.percent(word -> word.isAmongFirst(size, order)));
            if (withKnown) {
                out.printf(" %10.1f%%", coverage.percent(word -> word.known() || word.isAmongFirst(size, order)));
            }
            out.println(size > listSize ? "  (the list has only %,d)".formatted(listSize) : "");
        }
    }

    /** The commonest words that are neither within the largest size nor known. */
    public void printBeyond(int most) {
        int size = Collections.max(sizes);
        List<TextWord> rest = coverage.words().stream()
                .filter(word -> !word.known() && !word.isAmongFirst(size, order))
                .toList();
        if (rest.isEmpty()) {
            out.printf("%nNo word of the text is left to learn beyond the first %,d.%n", size);
            return;
        }
        out.printf("%nThe commonest of its %,d words to learn beyond the first %,d:%n%n", rest.size(), size);
        out.printf("%7s %7s  %s%n", "count", "rank", "word");
        for (TextWord word : rest.subList(0, Math.min(most, rest.size()))) {
            String rank = word.row().map(row -> Integer.toString(row.rank())).orElse("-");
            out.printf("%7d %7s  %s (%s)%n", word.count(), rank, word.word(), word.reading());
        }
    }
}
