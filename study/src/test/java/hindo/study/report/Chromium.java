package hindo.study.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import hindo.core.testing.SharedData;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One tab of a headless Chromium, over its DevTools protocol, which needs no driver. */
final class Chromium implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String LISTENING = "DevTools listening on ";
    private static final int PATIENCE_SECONDS = 120;

    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final List<JsonNode> events = new ArrayList<>();
    private final Process process;
    private final WebSocket socket;
    private String session = "";
    private int calls;

    /** Starts the browser that {@code HINDO_CHROMIUM} names, or else the one on the PATH. */
    Chromium(Path profile) throws IOException {
        Optional<Path> program = find();
        SharedData.require(program.isPresent(), "Chromium is not on the PATH, and HINDO_CHROMIUM does not name it");
        List<String> command = new ArrayList<>(List.of(
                program.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--hide-scrollbars",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
        if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
            command.add("--no-sandbox");
        }
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(address(), new Listener())
                    .join();
            String tab = call("Target.createTarget", Map.of("url", "about:blank"))
                    .path("targetId")
                    .asText();
            session = call("Target.attachToTarget", Map.of("targetId", tab, "flatten", true))
                    .path("sessionId")
                    .asText();
        } catch (RuntimeException | AssertionError failure) {
            process.destroy();
            throw failure;
        }
        Stream.of("Page", "Runtime", "Log", "Network").forEach(domain -> call(domain + ".enable", Map.of()));
    }

    JsonNode call(String method, Map<String, ?> parameters) {
        int id = ++calls;
        Map<String, Object> message = session.isEmpty()
                ? Map.of("id", id, "method", method, "params", parameters)
                : Map.of("id", id, "method", method, "params", parameters, "sessionId", session);
        socket.sendText(JSON.valueToTree(message).toString(), true).join();
        JsonNode answer = await(received -> received.path("id").asInt() == id);
        if (answer.has("error")) {
            throw new AssertionError(method + " failed: " + answer);
        }
        return answer.path("result");
    }

    /** Takes the first message that passes the test, and waits for one if need be. */
    JsonNode await(Predicate<JsonNode> wanted) {
        try {
            while (events.stream().noneMatch(wanted)) {
                String message = inbox.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
                if (message == null) {
                    throw new AssertionError("Chromium stopped answering");
                }
                events.add(JSON.readTree(message));
            }
        } catch (IOException | InterruptedException failure) {
            throw new AssertionError(failure);
        }
        JsonNode found = events.stream().filter(wanted).findFirst().orElseThrow();
        events.remove(found);
        return found;
    }

    /** The parameters of each event of this name since {@link #forgetEvents}. */
    List<JsonNode> events(String method) {
        return events.stream()
                .filter(event -> event.path("method").asText().equals(method))
                .map(event -> event.path("params"))
                .toList();
    }

    void forgetEvents() {
        events.clear();
    }

    /**
     * Asks first, so that the browser removes its temporary files. A helper that outlived it would write to the
     * profile.
     */
    @Override
    public void close() {
        List<ProcessHandle> all = Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList();
        try {
            socket.sendText("{\"id\": 0, \"method\": \"Browser.close\"}", true).join();
            process.onExit().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        } finally {
            all.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private URI address() {
        CompletableFuture<URI> address = new CompletableFuture<>();
        Thread reader = new Thread(() -> {
            StringBuilder said = new StringBuilder();
            try (BufferedReader output = process.inputReader()) {
                output.lines().forEach(line -> {
                    said.append(line).append('\n');
                    if (line.startsWith(LISTENING)) {
                        address.complete(URI.create(line.substring(LISTENING.length())));
                    }
                });
            } catch (IOException | UncheckedIOException ended) {
                said.append(ended);
            }
            address.completeExceptionally(new IOException("Chromium ended: " + said));
        });
        reader.setDaemon(true);
        reader.start();
        return address.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    private static Optional<Path> find() {
        Stream<Path> onPath = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                        .map(name -> Path.of(folder, name)));
        String named = System.getenv("HINDO_CHROMIUM");
        return (named == null ? onPath : Stream.of(Path.of(named)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                inbox.add(message.toString());
                message.setLength(0);
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
