package hindo.benchmarks;

import hindo.cli.HindoCommand;
import hindo.study.glossary.DefaultGlossary;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.io.file.PathUtils;
import org.jsoup.Jsoup;

/** Counts Wikinews, exports its deck with Debian's EDICT, and looks at the notes in the file. */
final class Cards {
    private static final int MEANING = 2;
    private static final int EXAMPLE = 3;

    private Cards() {}

    static void print(Path data, PrintStream out) throws IOException, SQLException {
        Path work = Files.createTempDirectory("hindo-cards");
        try {
            String input = data.resolve("text/wikinews.jsonl").toString();
            String run = work.resolve("run").toString();
            Path deck = work.resolve("deck.apkg");
            hindo("count", input, "--out", run);
            hindo(
                    "export",
                    "anki",
                    run,
                    "--out",
                    deck.toString(),
                    "--glossary",
                    DefaultGlossary.DEBIAN_EDICT.toString(),
                    "--examples",
                    input);
            print(notes(deck, work.resolve("collection.anki2")), out);
        } finally {
            PathUtils.deleteDirectory(work);
        }
    }

    private static void print(List<List<String>> notes, PrintStream out) {
        Predicate<String> isPlace = "<i>place name</i>"::equals;
        Predicate<String> isDerived =
                meaning -> meaning.startsWith("cf. ") || meaning.matches("\\P{ASCII}+ \\(.*\\) \\+ .*");
        Predicate<String> isMeaning = isPlace.or(String::isEmpty).negate();
        out.printf("%,d notes%n", notes.size());
        share("with a meaning", notes, MEANING, isMeaning, out);
        share("  from the word's own entry", notes, MEANING, isMeaning.and(isDerived.negate()), out);
        share("  from its parts or a relative", notes, MEANING, isDerived, out);
        share("with only \"place name\"", notes, MEANING, isPlace, out);
        share("with an example", notes, EXAMPLE, example -> !example.isEmpty(), out);
        List<Integer> lengths = notes.stream()
                .map(note -> Jsoup.parse(note.get(EXAMPLE)).text().length())
                .filter(length -> length > 0)
                .sorted()
                .toList();
        out.printf("median example: %d characters%n", lengths.get(lengths.size() / 2));
    }

    private static void share(
            String name, List<List<String>> notes, int field, Predicate<String> holds, PrintStream out) {
        long count = notes.stream().map(note -> note.get(field)).filter(holds).count();
        out.printf("%-32s %,6d %5.1f%%%n", name, count, 100.0 * count / notes.size());
    }

    private static List<List<String>> notes(Path deck, Path collection) throws IOException, SQLException {
        try (FileSystem zip = FileSystems.newFileSystem(deck)) {
            Files.copy(zip.getPath("collection.anki2"), collection);
        }
        List<List<String>> notes = new ArrayList<>();
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + collection);
                Statement sql = database.createStatement();
                ResultSet rows = sql.executeQuery("SELECT flds FROM notes")) {
            while (rows.next()) {
                notes.add(List.of(rows.getString(1).split("\u001f", -1)));
            }
        }
        return notes;
    }

    private static void hindo(String... arguments) throws IOException {
        StringWriter messages = new StringWriter();
        if (HindoCommand.run(new PrintWriter(messages), new PrintWriter(messages), arguments) != 0) {
            throw new IOException(messages.toString());
        }
    }
}
