package hindo.benchmarks.extraction;

import hindo.core.extract.Extractor;
import hindo.core.extract.MainText;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jsoup.Jsoup;

/** Scores main-text extraction on real pages. */
public final class ExtractionScores {
    private static final int ROUNDS = 100;

    private final List<LabelledPage> pages = new ArrayList<>();

    ExtractionScores(Path... pageFolders) throws IOException {
        for (Path folder : pageFolders) {
            pages.addAll(LabelledPage.readAll(folder));
        }
    }

    /** Prints the figures for {@code pages/} and {@code pages-2/} under the data folder. */
    public static void print(Path dataFolder, PrintStream out) throws IOException {
        ExtractionScores scores = new ExtractionScores(dataFolder.resolve("pages"), dataFolder.resolve("pages-2"));
        List<LabelledPage> articles = scores.articles();
        out.printf(
                Locale.ROOT,
                "Extraction: mean F1 on %d articles from %d sites%n",
                articles.size(),
                articles.stream().map(LabelledPage::site).distinct().count());
        for (Disguise disguise : Disguise.values()) {
            DoubleSummaryStatistics f1 = scores.f1(disguise);
            out.printf(Locale.ROOT, "  %.3f  %s (lowest %.3f)%n", f1.getAverage(), disguise.description, f1.getMin());
        }
        out.printf(
                Locale.ROOT,
                "  %.3f  trafilatura, as published (recorded with the pages)%n",
                articles.stream()
                        .mapToDouble(LabelledPage::trafilaturaF1)
                        .average()
                        .orElseThrow());
        out.printf(Locale.ROOT, "  Articles lost: %d%n", scores.articlesLost());
        out.printf(
                Locale.ROOT,
                "  Other pages skipped: %d of %d%n",
                scores.othersSkipped(),
                scores.pages.size() - articles.size());
        out.printf(
                Locale.ROOT,
                "  CPU time a page, warm: %.2f ms (Jsoup.parse alone: %.2f ms)%n",
                scores.millisecondsPerPage(ExtractionScores::extract),
                scores.millisecondsPerPage(Jsoup::parse));
    }

    DoubleSummaryStatistics f1(Disguise disguise) {
        return articles().stream()
                .mapToDouble(page -> TrigramScore.f1(
                        page.expected(), extract(disguise.apply(page.html())).text()))
                .summaryStatistics();
    }

    long articlesLost() {
        return countEmpty(LabelledPage::isArticle);
    }

    long othersSkipped() {
        return countEmpty(page -> !page.isArticle());
    }

    /** The best of many rounds, of which the first warm the compiler up. */
    private double millisecondsPerPage(Consumer<String> work) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = clock.getCurrentThreadCpuTime();
            pages.forEach(page -> work.accept(page.html()));
            best = Math.min(best, clock.getCurrentThreadCpuTime() - start);
        }
        return best / 1e6 / pages.size();
    }

    private long countEmpty(Predicate<LabelledPage> kind) {
        return pages.stream()
                .filter(kind)
                .filter(page -> extract(page.html()).isEmpty())
                .count();
    }

    private List<LabelledPage> articles() {
        return pages.stream().filter(LabelledPage::isArticle).toList();
    }

    private static MainText extract(String html) {
        return Extractor.automatic().extract(html).mainText();
    }
}
