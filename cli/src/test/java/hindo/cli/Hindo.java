package hindo.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What a command gave. */
record Hindo(int exit, String out, String err) {

    /** Runs a command in this process. */
    static Hindo run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = HindoCommand.run(
                new PrintWriter(out), new PrintWriter(err), words(arguments).toArray(String[]::new));
        return new Hindo(exit, out.toString(), err.toString());
    }

    /** Starts a command as a process of its own under {@code LC_ALL=C}, with all its output going to {@code log}. */
    static Process start(Path log, Object... arguments) throws IOException {
        return process(log, List.of(), arguments)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** The same process before it starts, with more flags for Java, and only its messages going to {@code log}. */
    static ProcessBuilder process(Path log, List<String> flags, Object... arguments) {
        Stream<String> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:ErrorFile=" + log.resolveSibling("hs_err.log"),
                "-Djava.io.tmpdir=" + log.getParent(),
                "-Dhindo.dictionary=" + System.getProperty("hindo.dictionary"),
                "-cp",
                System.getProperty("java.class.path"));
        ProcessBuilder process = new ProcessBuilder(Stream.concat(
                        java, Stream.concat(words(flags, Main.class.getName()), words(arguments)))
                .toList());
        process.environment().put("LC_ALL", "C");
        return process.redirectError(log.toFile());
    }

    private static Stream<String> words(Object... arguments) {
        return Arrays.stream(arguments)
                .flatMap(argument -> argument instanceof List<?> several ? several.stream() : Stream.of(argument))
                .map(Object::toString);
    }
}
