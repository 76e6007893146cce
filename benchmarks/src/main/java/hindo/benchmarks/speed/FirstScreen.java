package hindo.benchmarks.speed;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import org.apache.commons.io.FileUtils;

/** How long {@code hindo read} takes from its start until the page has its list, as a folder grows. */
public final class FirstScreen {
    private static final int ARTICLES_A_DAY = 20;

    private FirstScreen() {}

    public static void print(Path data, PrintStream out) throws IOException, InterruptedException {
        ManySitePages pages = new ManySitePages(data);
        Path user = Measured.scratch().resolve("user");
        FileUtils.deleteDirectory(user.toFile());
        Path year = folder(pages, 365);
        out.printf("%5.1f s  a year, while JMdict is first parsed%n", seconds(year, data, user));
        out.printf("%5.1f s  a year, which is %,d articles%n", seconds(year, data, user), 365 * ARTICLES_A_DAY);
        out.printf("%5.1f s  two days%n", seconds(folder(pages, 2), data, user));
    }

    private static Path folder(ManySitePages pages, int days) throws IOException {
        Path folder = Files.createDirectories(Measured.scratch().resolve("days-" + days));
        for (int day = 0; day < days; day++) {
            int first = day * ARTICLES_A_DAY;
            Corpora.warc("days-" + days + "/" + LocalDate.of(2026, 12, 31).minusDays(day), warc -> {
                for (int i = first; i < first + ARTICLES_A_DAY; i++) {
                    warc.page(pages.url(i), pages.page(i));
                }
            });
        }
        return folder;
    }

    private static double seconds(Path folder, Path data, Path user) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                Measured.LAUNCHER.toString(),
                "read",
                folder.toString(),
                "--no-browser",
                "--glossary",
                data.resolve("study/JMdict_e.gz").toString());
        command.environment().put("XDG_DATA_HOME", user.toString());
        command.environment().put("XDG_CACHE_HOME", user.toString());
        long start = System.nanoTime();
        Process server = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
        try {
            String address = server.inputReader().readLine();
            for (String path : new String[] {"", "state", "list?1"}) {
                try (InputStream answer = URI.create(address + path).toURL().openStream()) {
                    answer.readAllBytes();
                }
            }
            return (System.nanoTime() - start) / 1e9;
        } finally {
            server.destroy();
            server.waitFor();
        }
    }
}
