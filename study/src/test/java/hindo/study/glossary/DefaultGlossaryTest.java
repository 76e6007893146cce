package hindo.study.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import hindo.core.storage.Fetcher;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefaultGlossaryTest {
    private final AtomicInteger requests = new AtomicInteger();
    private final List<String> notices = new ArrayList<>();
    private HttpServer server;

    @TempDir
    Path folder;

    private DefaultGlossary serving(int status, byte[] body) throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", exchange -> {
            requests.incrementAndGet();
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        return DefaultGlossary.of(Map.of(
                "HINDO_EDICT", folder.resolve("edict").toString(),
                "XDG_CACHE_HOME", folder.resolve("cache").toString(),
                "HINDO_JMDICT_URL", "http://127.0.0.1:" + server.getAddress().getPort() + "/JMdict_e.gz"));
    }

    private Path find(DefaultGlossary glossary) throws IOException {
        return glossary.find(Fetcher.withDefaults(), notices::add);
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void prefersAnInstalledEdict() throws IOException {
        Path edict = Files.writeString(folder.resolve("edict"), "猫 [ねこ] /(n) cat/");

        assertThat(find(serving(200, new byte[1]))).isEqualTo(edict);
        assertThat(requests).hasValue(0);
    }

    @Test
    void fetchesJmdictOnceAndSaysSo() throws IOException {
        byte[] jmdict = GlossaryTest.gzip(GlossaryTest.jmdict(
                "<entry><r_ele><reb>パン</reb></r_ele><sense><pos>&n;</pos><gloss>bread</gloss></sense></entry>"));
        DefaultGlossary glossary = serving(200, jmdict);

        assertThat(find(glossary)).hasBinaryContent(jmdict);
        assertThat(find(glossary)).isEqualTo(folder.resolve("cache/hindo/JMdict_e.gz"));
        assertThat(requests).hasValue(1);
        assertThat(notices).singleElement().asString().contains(glossary.url());
    }

    @Test
    void cachesNothingThatIsNoGlossary() throws IOException {
        DefaultGlossary glossary = serving(200, "<html>Log in</html>".getBytes(UTF_8));

        assertThatThrownBy(() -> find(glossary)).hasMessageContainingAll("sent something else", "--glossary");
        assertThat(folder.resolve("cache/hindo")).isEmptyDirectory();
    }

    @Test
    void namesTheWaysOutWhenTheDownloadFails() throws IOException {
        DefaultGlossary glossary = serving(404, new byte[1]);

        assertThatThrownBy(() -> find(glossary)).hasMessageContainingAll("answered 404", "--glossary", "edict");
        assertThat(folder.resolve("cache/hindo")).isEmptyDirectory();
    }
}
