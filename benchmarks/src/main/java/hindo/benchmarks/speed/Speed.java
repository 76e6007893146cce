package hindo.benchmarks.speed;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;

/** Hindo against the plain Java pipeline and a Python script, on pages of real size. */
public final class Speed {
    private static final int PAGES = 15_000;

    private Speed() {}

    public static void print(Path data, PrintStream out) throws IOException, InterruptedException {
        Path warc = Corpora.warc("real-size", file -> {
            RealSizePages pages = new RealSizePages(data);
            for (int i = 0; i < PAGES; i++) {
                file.page("https://news.example/articles/" + i, pages.page(i));
            }
        });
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
                        System.getProperty("hindo.dictionary"),
                        warc)));
        Measured python = row(
                out,
                "Python, lxml and MeCab",
                Measured.of(List.of("/usr/bin/python3", Measured.ROOT.resolve("benchmarks/baseline.py"), warc)));
        out.printf(
                "Per CPU second, on two threads: %.2f times plain Java, %.2f times Python%nTwo threads are %.2f times as fast as one%n",
                plain.cpuSeconds() / two.cpuSeconds(),
                python.cpuSeconds() / two.cpuSeconds(),
                one.seconds() / two.seconds());
        out.printf("%-24s %s%n", "the samples", Measured.count(Measured.ROOT.resolve("samples")));
    }

    private static Measured row(PrintStream out, String name, Measured run) {
        out.printf("%-24s %s %5.0f pages a CPU second%n", name, run, PAGES / run.cpuSeconds());
        return run;
    }
}
