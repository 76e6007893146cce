package hindo.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Common Crawl on loopback: the files of a folder by byte range, a CDX index with pages, and faults to order. */
public final class CrawlServer implements AutoCloseable {
    public static final int LINES_A_PAGE = 25;

    private static final ObjectMapper JSON = new ObjectMapper();

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true"); // else each answer waits 40 ms for an ACK
    }

    private final Path folder;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, List<Map<String, String>>> crawls = new TreeMap<>(Comparator.reverseOrder());
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private volatile Function<Request, Fault> faults = request -> Fault.NONE;

    public CrawlServer(Path folder) throws IOException {
        this.folder = folder;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setExecutor(threads);
        server.createContext("/", exchange -> {
            try (exchange) {
                serve(exchange);
            }
        });
        server.start();
    }

    /** Both the {@code --index-url} and the {@code --warc-base}. */
    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Lists a Japanese page with status 200. {@code changes} replace fields of its CDX line; "" removes one. */
    public void index(String crawl, Warc.Row row, Map<String, String> changes) {
        URI url = URI.create(row.url());
        Map<String, String> line = new HashMap<>(Map.of(
                "urlkey",
                surt(url.getHost()) + ")" + url.getRawPath(),
                "timestamp",
                "20240315030000",
                "url",
                row.url(),
                "mime-detected",
                "text/html",
                "status",
                "200",
                "length",
                Long.toString(row.length()),
                "offset",
                Long.toString(row.offset()),
                "filename",
                row.file(),
                "languages",
                "jpn"));
        line.putAll(changes);
        line.values().removeIf(String::isEmpty);
        crawls.computeIfAbsent(crawl, id -> new CopyOnWriteArrayList<>()).add(line);
    }

    public void faults(Function<Request, Fault> chosen) {
        faults = chosen;
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    private void serve(HttpExchange exchange) throws IOException {
        Request request;
        synchronized (requests) {
            request = new Request(
                    requests.size(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders()
                            .getOrDefault("Range", List.of(""))
                            .get(0),
                    exchange.getRequestHeaders().getFirst("User-Agent"),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    exchange.getRemoteAddress().getPort(),
                    System.nanoTime());
            requests.add(request);
        }
        Fault fault = faults.apply(request);
        String path = exchange.getRequestURI().getPath().substring(1);
        fault.headers().forEach(exchange.getResponseHeaders()::set);
        if (fault == Fault.HANG_UP) {
            throw new IOException("closing the connection without a reply");
        } else if (fault.status() != 0) {
            send(exchange, fault.status(), fault.body().getBytes(UTF_8), fault);
        } else if (path.equals("collinfo.json")) {
            send(
                    exchange,
                    200,
                    JSON.writeValueAsBytes(
                            crawls.keySet().stream().map(id -> Map.of("id", id)).toList()),
                    fault);
        } else if (path.endsWith("-index")) {
            search(exchange, crawls.getOrDefault(path.replace("-index", ""), List.of()), fault);
        } else if (Files.isRegularFile(folder.resolve(path))) {
            file(
                    exchange,
                    Files.readAllBytes(folder.resolve(path)),
                    fault.ignoresRange() ? "" : request.range(),
                    fault);
        } else {
            send(exchange, 404, new byte[0], fault);
        }
    }

    private static void search(HttpExchange exchange, List<Map<String, String>> crawl, Fault fault) throws IOException {
        Map<String, String> query = new HashMap<>();
        Arrays.stream(exchange.getRequestURI().getQuery().split("&"))
                .forEach(pair -> query.put(pair.split("=")[0], pair.split("=")[1]));
        List<Map<String, String>> found = crawl.stream()
                .filter(line -> line.get("urlkey").matches(surt(query.get("url")) + "[),].*"))
                .sorted(Comparator.comparing(line -> line.get("urlkey")))
                .toList();
        StringBuilder answer = new StringBuilder();
        if (query.containsKey("showNumPages")) {
            answer.append("{\"pages\": %s, \"pageSize\": 5}"
                    .formatted(Math.max(1, (found.size() + LINES_A_PAGE - 1) / LINES_A_PAGE)));
        } else {
            int from = Integer.parseInt(query.get("page")) * LINES_A_PAGE;
            for (Map<String, String> line : found.subList(from, Math.min(found.size(), from + LINES_A_PAGE))) {
                answer.append(JSON.writeValueAsString(line)).append('\n');
            }
        }
        String body = answer.isEmpty()
                ? "{\"message\": \"No Captures found for: " + query.get("url") + "\"}"
                : answer.toString();
        send(exchange, answer.isEmpty() ? 404 : 200, body.getBytes(UTF_8), fault);
    }

    private static void file(HttpExchange exchange, byte[] file, String range, Fault fault) throws IOException {
        if (range.isEmpty()) {
            send(exchange, 200, file, fault);
            return;
        }
        String[] bounds = range.substring("bytes=".length()).split("-", -1);
        int from = Integer.parseInt(bounds[0]);
        int to = bounds[1].isEmpty() ? file.length : Math.min(file.length, Integer.parseInt(bounds[1]) + 1);
        if (from >= to) {
            send(exchange, 416, new byte[0], fault);
            return;
        }
        exchange.getResponseHeaders().set("Content-Range", "bytes %s-%s/%s".formatted(from, to - 1, file.length));
        send(exchange, 206, Arrays.copyOfRange(file, from, to), fault);
    }

    private static void send(HttpExchange exchange, int status, byte[] body, Fault fault) throws IOException {
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body, 0, Math.min(body.length, fault.cutAfter()));
        exchange.getResponseBody().flush();
        if (body.length > fault.cutAfter()) {
            throw new IOException("dropping the connection");
        }
    }

    private static String surt(String host) {
        List<String> labels = Arrays.asList(host.replaceFirst("^www\\d*\\.", "").split("\\."));
        Collections.reverse(labels);
        return String.join(",", labels);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    /** A request as it arrived. {@code number} counts from 0, and {@code range} is empty if it had none. */
    public record Request(
            int number,
            String target,
            String range,
            String userAgent,
            String authorization,
            int clientPort,
            long nanos) {}

    /** How to answer wrongly. */
    public record Fault(int status, Map<String, String> headers, String body, int cutAfter, boolean ignoresRange) {
        public static final Fault NONE = dropAfter(Integer.MAX_VALUE);
        public static final Fault HANG_UP = answer(-1, "");
        public static final Fault IGNORE_RANGE = new Fault(0, Map.of(), "", Integer.MAX_VALUE, true);

        public static Fault status(int status, int retryAfterSeconds) {
            return answer(status, "").with("Retry-After", Integer.toString(retryAfterSeconds));
        }

        public static Fault answer(int status, String body) {
            return new Fault(status, Map.of(), body, Integer.MAX_VALUE, false);
        }

        public static Fault dropAfter(int bytes) {
            return new Fault(0, Map.of(), "", bytes, false);
        }

        public Fault with(String header, String value) {
            return new Fault(status, Map.of(header, value), body, cutAfter, ignoresRange);
        }
    }
}
