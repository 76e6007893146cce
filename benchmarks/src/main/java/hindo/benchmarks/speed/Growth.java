package hindo.benchmarks.speed;

import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.run.folder.CorpusFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Time and memory as the input grows, in a 512 MB heap. */
public final class Growth {
    /** The mean length of a Wikinews article. */
    private static final int CHARACTERS = 750;

    private static final int LONG_TEXT_CHARACTERS = 18_500_000;

    private Growth() {}

    public static void print(Path data, PrintStream out) throws IOException, InterruptedException {
        NewsText text = new NewsText(data.resolve("text"));
        Measured small = row(out, "65,000 articles", articles(text, 0, 65_000, 10));
        Measured.withoutRepeats();
        printMerge(out, small, articles(text, 65_000, 65_000, 10));
        row(out, "65,000 on 10,000 sites", articles(text, 0, 65_000, 10_000));
        Path line = Measured.scratch().resolve("one-line.txt");
        Files.writeString(line, text.article(0, LONG_TEXT_CHARACTERS, 1).text().replace("\n", ""));
        row(out, "one line of " + Files.size(line) / 1_000_000 + " MB", line);
        Measured large = row(out, "650,000 articles", articles(text, 0, 650_000, 10));
        Measured.withoutRepeats();
        out.printf(
                "Ten times the articles take %.1f times the time, and %.1f times the CPU time%n",
                large.seconds() / small.seconds(), large.cpuSeconds() / small.cpuSeconds());
    }

    /** Counts a second input, and merges its run with the last one. */
    private static void printMerge(PrintStream out, Measured firstCount, Path secondInput)
            throws IOException, InterruptedException {
        Path first = keepRun("first");
        Measured secondCount = row(out, "65,000 more", secondInput);
        Measured merge = row(out, "merging the two runs", first, keepRun("second"));
        out.printf(
                "Merging takes %.2f of the time of counting both%n",
                merge.seconds() / (firstCount.seconds() + secondCount.seconds()));
    }

    /** Searches a corpus of 65,000 articles. */
    public static void printSearches(Path data, PrintStream out) throws IOException, InterruptedException {
        row(out, "65,000 articles", articles(new NewsText(data.resolve("text")), 0, 65_000, 10));
        for (String wanted : List.of("揺れた", "手を打つ", "手 を [verb]", "気 * なる", "[noun] を [verb]", "する", "の")) {
            out.printf(
                    "%s  word %s%n", Measured.of(List.of(Measured.LAUNCHER, "word", Measured.run(), wanted)), wanted);
        }
        for (List<?> option :
                List.of(List.of("--glossary", data.resolve("study/JMdict_e.gz")), List.of("--ngrams", 3))) {
            List<Object> command = new ArrayList<>(List.of(Measured.LAUNCHER, "phrases", Measured.run()));
            command.addAll(option);
            out.printf("%s  phrases %s%n", Measured.of(command), option.get(0));
        }
    }

    private static Path keepRun(String name) throws IOException {
        Path kept = Measured.scratch().resolve(name);
        Measured.delete(kept);
        Files.move(CorpusFolder.of(Measured.run()).path(), CorpusFolder.of(kept).path());
        return Files.move(Measured.run(), kept);
    }

    /** Every article of the test data as a page, in eight WARC files, by way of a selection. */
    public static void printCorpus(Path data, PrintStream out) throws IOException, InterruptedException {
        List<Story> stories = Story.read(data.resolve("text"));
        List<Warc.Row> rows = new ArrayList<>();
        for (int file = 0; file < 8; file++) {
            try (Warc warc = new Warc(Measured.scratch(), "corpus/" + file + ".warc.gz")) {
                for (int i = file; i < stories.size(); i += 8) {
                    rows.add(warc.page(stories.get(i).url(), stories.get(i).html()));
                }
            }
        }
        Path selection = Files.writeString(Measured.scratch().resolve("corpus.csv"), Warc.selection(rows));
        row(out, "the corpus by selection", selection, "--warc-base", Measured.scratch());
    }

    private static Path articles(NewsText text, int first, int articles, int sites) throws IOException {
        return Corpora.warc(articles + "-from-" + first + "-on-" + sites, warc -> {
            for (int i = first; i < first + articles; i++) {
                Story story = text.article(i, CHARACTERS, sites);
                warc.page(story.url(), story.html());
            }
        });
    }

    private static Measured row(PrintStream out, String name, Object... input)
            throws IOException, InterruptedException {
        Measured run = Measured.count(input);
        Manifest manifest = RunFolder.manifest(Measured.run());
        out.printf(
                "%-24s %s; %,d counted, %,d words%n",
                name,
                run,
                manifest.articles().counted(),
                manifest.words().study() + manifest.words().other());
        return run;
    }
}
