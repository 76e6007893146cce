package hindo.benchmarks.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Hindo against the plain Java pipeline and a Python script, on pages of real size from one site and from many. */
public final class Speed {
    private static final int PAGES = 15_000;
    private static final int PAGES_WEIGHED = 1_000;

    private Speed() {}

    public static void print(Path data, Predicate<String> wanted, PrintStream out)
            throws IOException, InterruptedException {
        if (wanted.test("one site")) {
            RealSizePages pages = new RealSizePages(data);
            printHeading("one site", pages::page, out);
            Path warc = Corpora.warc("real-size", file -> {
                for (int i = 0; i < PAGES; i++) {
                    file.page("https://news.example/articles/" + i, pages.page(i));
                }
            });
            compare(
                    warc,
                    "article h1, .article_body p",
                    "//article//h1 | //div[contains(@class, 'article_body')]//p",
                    out);
        }
        if (wanted.test("many sites")) {
            ManySitePages pages = new ManySitePages(data);
            printHeading(pages.description(), pages::page, out);
            Path warc = Corpora.warc("many-sites", file -> {
                for (int i = 0; i < PAGES; i++) {
                    file.page(pages.url(i), pages.page(i));
                }
            });
            compare(warc, "[" + ManySitePages.MARK + "]", "//@" + ManySitePages.MARK + "/..", out);
        }
    }

    private static void printHeading(String markup, IntFunction<String> page, PrintStream out) {
        double bytes = IntStream.range(0, PAGES_WEIGHED)
                .map(number -> page.apply(number).getBytes(UTF_8).length)
                .average()
                .orElseThrow();
        out.printf("%,d pages of about %.0f kB, in the markup of %s%n", PAGES, bytes / 1000, markup);
    }

    /** The CSS selector tells plain Java where the text is, and the XPath tells Python. */
    private static void compare(Path warc, String css, String xpath, PrintStream out)
            throws IOException, InterruptedException {
        Measured one = row(out, "hindo count --threads 1", Measured.count(warc, "--threads", 1));
        Measured two = row(out, "hindo count --threads 2", Measured.count(warc, "--threads", 2));
        long counted = Measured.withoutRepeats().articles().counted();
        if (counted != PAGES) {
            throw new IOException("Hindo counted only " + counted + " pages");
        }
        Measured plain = row(
                out,
                "plain Java",
                Measured.of(List.of(
                        "java",
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PlainBaseline.class.getName(),
                        System.getProperty("hindo.published"),
                        warc,
                        css)));
        Measured python = row(
                out,
                "Python, lxml and MeCab",
                Measured.of(List.of("/usr/bin/python3", Measured.ROOT.resolve("benchmarks/baseline.py"), warc, xpath)));
        out.printf(
                "Per CPU second, on two threads: %.2f times plain Java, %.2f times Python%nTwo threads are %.2f times as fast as one%n",
                plain.cpuSeconds() / two.cpuSeconds(),
                python.cpuSeconds() / two.cpuSeconds(),
                one.seconds() / two.seconds());
    }

    private static Measured row(PrintStream out, String name, Measured run) {
        out.printf("%-24s %s %5.0f pages a CPU second%n", name, run, PAGES / run.cpuSeconds());
        return run;
    }
}
