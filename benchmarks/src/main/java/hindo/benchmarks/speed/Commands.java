package hindo.benchmarks.speed;

import hindo.study.glossary.DefaultGlossary;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Times each command but those of AWS as a whole process, in the default heap, as a user runs it. */
public final class Commands {
    /** In these tables, a word in capitals stands for a path or an address. */
    private static final List<String> WITHOUT_A_CORPUS = List.of(
            "--help",
            "completion",
            "fetch FEED --out OUT",
            "export anki open-news --glossary EDICT --out OUT.apkg",
            "export anki open-news --glossary JMDICT --out OUT.apkg");

    private static final String COUNT = "count CORPUS --out RUN";
    private static final String DECK = "export anki RUN --glossary EDICT --out OUT.apkg";
    private static final List<String> ON_A_CORPUS = List.of(
            COUNT,
            "count RUN --out OUT",
            "text CORPUS",
            "word RUN 会社",
            "word RUN する",
            "phrases RUN --glossary JMDICT",
            "coverage RUN ARTICLES",
            "compare RUN open-news",
            "export yomitan RUN --glossary JMDICT --out OUT.zip",
            "export conllu RUN --out OUT.conllu",
            DECK,
            "export anki RUN --glossary JMDICT --out OUT.apkg",
            "export anki RUN --no-examples --glossary EDICT --out OUT.apkg",
            "read ARTICLES --glossary EDICT --out OUT.html",
            "read ARTICLES --glossary JMDICT --out OUT.html",
            "read ARTICLES --glossary EDICT --deck OUT.apkg --out OUT.html",
            "read ARTICLES --glossary JMDICT --deck OUT.apkg --out OUT.html");

    /** The test data is more than a reading page takes, so {@code ARTICLES} is this many of livedoor's columns. */
    private static final int COLUMNS = 200;

    private final Map<String, Object> places = new HashMap<>();
    private final Path work;
    private final Predicate<String> wanted;
    private final PrintStream out;

    private Commands(Path work, Predicate<String> wanted, PrintStream out) {
        this.work = work;
        this.wanted = wanted;
        this.out = out;
    }

    /** Times the rows whose names are wanted, and the count that makes a run for them. */
    public static void print(Path data, Predicate<String> wanted, PrintStream out)
            throws IOException, InterruptedException {
        Path work = Measured.scratch().resolve("commands");
        FileUtils.deleteDirectory(work.toFile());
        Files.createDirectories(work);
        new Commands(work, wanted, out).timeAll(data);
    }

    private void timeAll(Path data) throws IOException, InterruptedException {
        Path samples = Measured.ROOT.resolve("samples");
        places.put("EDICT", DefaultGlossary.DEBIAN_EDICT);
        places.put("JMDICT", data.resolve("study/JMdict_e.gz"));
        try (FeedServer server = new FeedServer(samples)) {
            places.put("FEED", server.feed());
            time("no corpus", WITHOUT_A_CORPUS);
        }
        timeOn("samples", samples, samples);
        Path columns = Files.write(
                work.resolve("columns.jsonl"),
                Files.readAllLines(data.resolve("text/livedoor/dokujo-tsushin.jsonl"))
                        .subList(0, COLUMNS));
        Map<String, Measured> times = timeOn("test data", data.resolve("text"), columns);
        Measured count = times.get(COUNT);
        Measured deck = times.get(DECK);
        if (count != null && deck != null) {
            out.printf(
                    "A deck of 5,000 with examples takes %.2f of the CPU time of counting the test data%n",
                    deck.cpuSeconds() / count.cpuSeconds());
        }
    }

    private Map<String, Measured> timeOn(String group, Path corpus, Path articles)
            throws IOException, InterruptedException {
        places.putAll(Map.of("CORPUS", corpus, "ARTICLES", articles, "RUN", work.resolve(group)));
        return time(group, ON_A_CORPUS);
    }

    private Map<String, Measured> time(String group, List<String> commands) throws IOException, InterruptedException {
        List<String> chosen = commands.stream()
                .filter(command -> wanted.test(group + ": " + command))
                .toList();
        boolean needsRun = chosen.stream().anyMatch(command -> command.contains("RUN"));
        Map<String, Measured> times = new HashMap<>();
        for (String command : commands) {
            if (chosen.contains(command) || (needsRun && command.equals(COUNT))) {
                Measured time = Measured.inDefaultHeap(commandLine(command));
                out.printf("%s  %s: %s%n", time, group, command);
                times.put(command, time);
            }
        }
        return times;
    }

    /** Each command writes into a new folder, so that none finds work already done. */
    private List<Object> commandLine(String command) throws IOException {
        Path outputs = Files.createTempDirectory(work, "out");
        List<Object> line = new ArrayList<>(List.of(Measured.LAUNCHER));
        Stream.of(command.split(" "))
                .map(word -> word.startsWith("OUT") ? outputs.resolve(word) : places.getOrDefault(word, word))
                .forEach(line::add);
        return line;
    }
}
