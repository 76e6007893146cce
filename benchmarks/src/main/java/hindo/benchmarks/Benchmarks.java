package hindo.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.benchmarks.extraction.ExtractionScores;
import hindo.benchmarks.speed.Commands;
import hindo.benchmarks.speed.FirstScreen;
import hindo.benchmarks.speed.Growth;
import hindo.benchmarks.speed.MostlyForeign;
import hindo.benchmarks.speed.Repeats;
import hindo.benchmarks.speed.Speed;
import hindo.benchmarks.words.WordScores;
import hindo.benchmarks.words.WordSpeed;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Runs the benchmark that is named on the command line. */
public final class Benchmarks {
    private static final String USAGE = """
            Usage: benchmarks/run aws|%s [ROWS]
              ROWS            A regular expression for the rows of commands ('samples.*anki') or speed ('many sites').
              HINDO_DATA      The folder of the test data.
              HINDO_LAUNCHER  Another build's bin/hindo, to time in place of this one's.
            """;

    private Benchmarks() {}

    private static Map<String, Benchmark> all(Predicate<String> wantedRows) {
        Map<String, Benchmark> all = new TreeMap<>();
        all.put("quality", (data, out) -> {
            ExtractionScores.print(data, out);
            WordScores.print(data, out);
        });
        all.put("repeats", Repeats::print);
        all.put("cards", Cards::print);
        all.put("study-order", StudyOrder::print);
        all.put("corpus", Growth::printCorpus);
        all.put("commands", (data, out) -> Commands.print(data, wantedRows, out));
        all.put("speed", (data, out) -> Speed.print(data, wantedRows, out));
        all.put("growth", Growth::print);
        all.put("search", Growth::printSearches);
        all.put("first-screen", FirstScreen::print);
        all.put("foreign", MostlyForeign::print);
        all.put("word-speed", WordSpeed::print);
        return all;
    }

    public static void main(String[] arguments) throws Exception {
        Locale.setDefault(Locale.ROOT);
        Map<String, Benchmark> all =
                all(Pattern.compile(arguments.length == 2 ? arguments[1] : "").asPredicate());
        Benchmark benchmark = arguments.length == 1 || arguments.length == 2 ? all.get(arguments[0]) : null;
        Path data = Path.of(System.getProperty("hindo.data"));
        if (benchmark == null || !Files.isDirectory(data)) {
            System.err.print(USAGE.formatted(String.join("|", all.keySet())));
            System.err.println(Files.isDirectory(data) ? "" : "The test data is not at " + data);
            System.exit(2);
        } else {
            benchmark.print(data, new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
        }
    }

    @FunctionalInterface
    private interface Benchmark {
        void print(Path data, PrintStream out) throws Exception;
    }
}
