package hindo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.testing.CrawlServer;
import hindo.run.folder.RunFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types every command of the learner's guide, with the self-contained archive, no Java and an empty home folder. */
class LearnersGuideIT {
    private static final Path ROOT = Path.of(System.getProperty("hindo.root"));
    private static final Pattern COMMANDS = Pattern.compile("(?s)```sh\n(.*?)```");
    private static final int ARTICLES = 5;
    private static final String JMDICT = "<JMdict><entry><k_ele><keb>会社</keb></k_ele><r_ele><reb>かいしゃ</reb></r_ele>"
            + "<sense><gloss>company</gloss></sense></entry></JMdict>";

    private final List<JsonNode> servedLists = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void everyCommandWorks() throws IOException, InterruptedException, GeneralSecurityException {
        Path archive = Path.of(System.getProperty("hindo.selfContained"));
        Path work = Files.createDirectory(folder.resolve("ダウンロード"));
        Files.createSymbolicLink(work.resolve(archive.getFileName()), archive);
        Path site = Files.createDirectory(folder.resolve("site"));
        String output;
        try (CrawlServer server = new CrawlServer(site)) {
            publish(site, server.url());
            String commands = COMMANDS.matcher(Files.readString(ROOT.resolve("docs/learners.md")))
                    .results()
                    .map(block -> block.group(1).replace("https://news.example/", server.url()))
                    .collect(Collectors.joining());
            output = type(commands, work, server.url() + "JMdict");
        }

        assertThat(output)
                .contains("Saved 5 new articles", "0 of 5 articles are new", "【")
                .doesNotContain("Exception", "WARN");
        assertThat(Stream.of("news.apkg", "ranks.zip", "today.apkg").map(work::resolve))
                .allMatch(file -> file.toFile().length() > 1000);
        assertThat(servedLists).hasSize(3).allMatch(list -> list.get("articles").size() == ARTICLES);
        assertThat(work.resolve("today.html"))
                .content()
                .contains(servedLists.get(0).get("articles").findValuesAsText("title"));
        assertThat(RunFolder.manifest(work.resolve("my-list")).articles().counted())
                .isEqualTo(ARTICLES);
        Path roots = work.resolve(Path.of(System.getProperty("hindo.archive")).getFileName())
                .resolve("runtime/lib/security/cacerts");
        assertThat(KeyStore.getInstance(roots.toFile(), "changeit".toCharArray())
                        .size())
                .as("root certificates for https")
                .isGreaterThan(50);
    }

    /** The site has real pages where the test data is present, and the samples elsewhere. */
    private static void publish(Path site, String url) throws IOException {
        Path real = Path.of(System.getProperty("hindo.data"), "pages/html");
        List<Path> pages;
        try (Stream<Path> files = Files.list(Files.isDirectory(real) ? real : ROOT.resolve("samples"))) {
            pages = files.filter(file -> file.toString().endsWith(".html"))
                    .sorted()
                    .limit(ARTICLES)
                    .toList();
        }
        StringBuilder items = new StringBuilder();
        for (Path page : pages) {
            Files.copy(page, site.resolve(page.getFileName()));
            items.append("<item><link>").append(url).append(page.getFileName()).append("</link></item>");
        }
        Files.writeString(site.resolve("rss.xml"), "<rss version=\"2.0\"><channel>" + items + "</channel></rss>");
        Files.writeString(site.resolve("JMdict"), JMDICT);
    }

    private String type(String commands, Path work, String jmdictUrl) throws IOException, InterruptedException {
        Path tools = Files.createDirectory(folder.resolve("bin"));
        for (String tool : List.of("tar", "gzip", "dirname", "uname", "locale")) {
            Files.createSymbolicLink(
                    tools.resolve(tool),
                    Stream.of(System.getenv("PATH").split(":"))
                            .map(place -> Path.of(place, tool))
                            .filter(Files::isExecutable)
                            .findFirst()
                            .orElseThrow());
        }
        Path script = Files.writeString(folder.resolve("guide.sh"), commands);
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-ex", script.toString())
                .directory(work.toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment().put("PATH", tools.toString());
        shell.environment()
                .put("HOME", Files.createDirectory(folder.resolve("home")).toString());
        shell.environment().put("HINDO_EDICT", folder.resolve("absent").toString());
        shell.environment().put("HINDO_JMDICT_URL", jmdictUrl);
        Process process = shell.start();
        StringBuilder output = new StringBuilder();
        for (String line : (Iterable<String>) process.inputReader(UTF_8).lines()::iterator) {
            output.append(line).append('\n');
            if (line.matches("http://127\\.0\\.0\\.1:\\d+/\\w+/")) {
                readAndStop(line, process);
            }
        }
        assertThat(process.waitFor()).as(output.toString()).isZero();
        return output.toString();
    }

    /** Gets the list of a page that is being served, and then stops its command as Ctrl-C does. */
    private void readAndStop(String address, Process shell) throws IOException {
        try (InputStream list = URI.create(address + "list?1").toURL().openStream()) {
            servedLists.add(new ObjectMapper().readTree(list));
        } finally {
            shell.children().forEach(ProcessHandle::destroy);
        }
    }
}
