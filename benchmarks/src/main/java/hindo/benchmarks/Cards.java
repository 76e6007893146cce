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
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import org.jsoup.Jsoup;

/**
 * Counts Wikinews and the livedoor corpus, exports their deck with Debian's EDICT, and looks at the notes in the file.
 */
final class Cards {
    private static final int MEANING = 2;
    private static final int EXAMPLE = 3;
    private static final Pattern DERIVED = Pattern.compile("<li>(cf\\. |\\P{ASCII}+ \\([^<]*\\) \\+ )");

    private Cards() {}

    static void print(Path data, PrintStream out) throws IOException, SQLException {
        Path work = Files.createTempDirectory("hindo-cards");
        try {
            String input = data.resolve("text").toString();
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
                    DefaultGlossary.DEBIAN_EDICT.toString());
            print(notes(deck, work.resolve("collection.anki2")), out);
        } finally {
            PathUtils.deleteDirectory(work);
        }
    }

    private static void print(List<List<String>> notes, PrintStream out) {
        Predicate<String> hasSenses = meaning -> meaning.contains("<li>");
        Predicate<String> isDerived = meaning -> DERIVED.matcher(meaning).find();
        out.printf("%,d notes%n", notes.size());
        share("with a meaning", notes, MEANING, hasSenses, out);
        share("  from its parts or a relative", notes, MEANING, isDerived, out);
        share(
                "with only \"place name\"",
                notes,
                MEANING,
                hasSenses.negate().and(meaning -> meaning.contains("place name")),
                out);
        share("with an example", notes, EXAMPLE, example -> !example.isEmpty(), out);
        List<Integer> lengths = notes.stream()
                .map(note -> Jsoup.parse(note.get(EXAMPLE))
                        .text()
                        .replaceAll(" |\\[.*?]", "")
                        .length())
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
