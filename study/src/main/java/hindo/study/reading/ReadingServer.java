package hindo.study.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import hindo.core.UnusableInputException;
import hindo.core.input.Plan;
import hindo.study.record.ReadingRecord;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Serves the reading page. Every path begins with a secret, so no other page or user can read or change anything. The
 * record keeps the secret and the port, so that a bookmark lasts.
 */
public final class ReadingServer implements AutoCloseable {
    private static final int SECRET_BYTES = 16;
    private static final int LARGEST_MARK = 16 << 10;
    private static final int MOST_BATCHES = 1_000;
    private static final String JSON = "application/json";
    private static final String TEXT = "text/plain; charset=utf-8";
    private static final Map<String, String> HEADERS = Map.of(
            "Cache-Control", "no-store",
            "Referrer-Policy", "no-referrer",
            "X-Content-Type-Options", "nosniff",
            "Content-Security-Policy", "frame-ancestors 'none'");

    private final Reading reading;
    private final ReadingSession session;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final String root;

    /** Any user of the machine can read a browser's command line, so that gets a path which works once. */
    private final String ticket = "/" + newSecret();

    private final AtomicBoolean isTicketUsed = new AtomicBoolean();

    /** Starts to serve. Each list of articles takes its {@code input} anew, since a fetch may have added to that. */
    public ReadingServer(Reading reading, ReadingRecord record, IOSupplier<Plan> input, InetAddress address)
            throws IOException {
        this.reading = reading;
        session = new ReadingSession(reading, record, input);
        if (record.setting("secret").isEmpty()) {
            renewSecret(record);
        }
        root = "/" + record.setting("secret").orElseThrow() + "/";
        server = bind(address, record.setting("port").map(Integer::parseInt).orElse(0));
        if (record.setting("port").isEmpty()) {
            record.set("port", Integer.toString(server.getAddress().getPort()));
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    /** Makes every earlier address useless to the servers that start from now on. */
    public static void renewSecret(ReadingRecord record) {
        record.set("secret", newSecret());
    }

    private static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    private static HttpServer bind(InetAddress address, int port) throws IOException {
        try {
            return HttpServer.create(new InetSocketAddress(address, port), 0);
        } catch (BindException taken) {
            return HttpServer.create(new InetSocketAddress(address, 0), 0);
        }
    }

    /** The page's address for a browser that reaches this machine at that host. */
    public String address(String host) {
        return "http://" + host + ":" + server.getAddress().getPort() + root;
    }

    /** An address that leads to the page once. */
    public String addressForOneUse(String host) {
        return address(host).replace(root, ticket);
    }

    private void handle(HttpExchange request) throws IOException {
        try (request) {
            Answer answer;
            try {
                answer = answer(request);
            } catch (UnusableInputException | JsonProcessingException wrong) {
                answer = Answer.text(400, String.valueOf(wrong.getMessage()));
            } catch (IOException | RuntimeException failure) {
                Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
                answer = Answer.text(
                        500,
                        String.valueOf(
                                Objects.requireNonNullElse(cause, failure).getMessage()));
            }
            HEADERS.forEach(request.getResponseHeaders()::set);
            request.getResponseHeaders().set("Content-Type", answer.type());
            request.sendResponseHeaders(
                    answer.status(), request.getRequestMethod().equals("HEAD") ? -1 : answer.body().length);
            request.getResponseBody().write(answer.body());
        }
    }

    private Answer answer(HttpExchange request) throws IOException {
        String path = request.getRequestURI().getRawPath();
        if (beginsWith(path, ticket) && !isTicketUsed.getAndSet(true)) {
            request.getResponseHeaders().set("Location", root);
            return Answer.text(303, "The page follows.");
        }
        if (!beginsWith(path, root)) {
            return Answer.text(403, "Open the whole address that hindo read has printed.");
        }
        String query = Objects.requireNonNullElse(request.getRequestURI().getRawQuery(), "");
        return switch (request.getRequestMethod() + " " + path.substring(root.length())) {
            case "GET " -> {
                StringWriter page = new StringWriter();
                reading.writePage(null, page);
                yield new Answer(
                        200, "text/html; charset=utf-8", page.toString().getBytes(UTF_8));
            }
            case "GET list" -> Answer.json(session.list(Math.max(1, Math.min(MOST_BATCHES, NumberUtils.toInt(query)))));
            case "GET article" -> Answer.json(session.article(query));
            case "GET state" -> Answer.json(session.state());
            case "GET picked.apkg" ->
                new Answer(200, "application/octet-stream", session.cards(NumberUtils.toInt(query)));
            case "POST mark" -> {
                session.mark(
                        new ObjectMapper().readTree(request.getRequestBody().readNBytes(LARGEST_MARK)));
                yield Answer.json(session.state());
            }
            default -> Answer.text(404, "There is nothing here.");
        };
    }

    /** Takes the same time however much of the secret is right. */
    private static boolean beginsWith(String path, String secret) {
        return MessageDigest.isEqual(
                secret.getBytes(UTF_8),
                path.substring(0, Math.min(path.length(), secret.length())).getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    @SuppressWarnings("ArrayRecordComponent") // it is only written out
    private record Answer(int status, String type, byte[] body) {
        static Answer text(int status, String text) {
            return new Answer(status, TEXT, text.getBytes(UTF_8));
        }

        static Answer json(Object json) {
            return new Answer(200, JSON, json.toString().getBytes(UTF_8));
        }
    }
}
