package hindo.pipeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import hindo.core.testing.Warc;
import hindo.pipeline.Pipeline;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.FunctionCode;
import hindo.pipeline.stack.events.Packaged;
import hindo.pipeline.stack.servers.Workshop;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ThreadUtils;
import software.amazon.awssdk.services.sqs.SqsClient;

/**
 * The packaged queueing function on ten million rows, in a heap of 256 MB. The queue and table are the real servers.
 * The S3 server keeps objects in memory, so the 2 GB file comes from a plain file server.
 */
final class LargeSelection {
    private static final int ROWS = 10_000_000;
    private static final int FILES = 64_000;

    private LargeSelection() {}

    static void print(PrintStream out) throws IOException {
        Path csv = write(Workshop.folder("selection").resolve("large.csv"));
        HttpServer s3 = serve(csv);
        try (Pipeline pipeline =
                new Pipeline(Map.of("RecordsPerTask", "1000", "MaxRecordsPerRun", Integer.toString(ROWS)))) {
            Stack stack = pipeline.stack();
            Map<String, String> environment = stack.environment(Stack.QUEUEING);
            environment.put(
                    "AWS_ENDPOINT_URL_S3", "http://127.0.0.1:" + s3.getAddress().getPort());
            environment.put("_JAVA_OPTIONS", environment.get("JAVA_TOOL_OPTIONS") + " -Xmx256m");
            Packaged function = new Packaged(FunctionCode.of(stack.template(), Stack.QUEUEING), environment, 512);
            pipeline.upload("selections/large.csv", "stands for the large file");

            long start = System.nanoTime();
            stack.events(Stack.QUEUEING).to(function);
            while (!function.output().contains("\"state\"")
                    && stack.events(Stack.QUEUEING).errors().isEmpty()) {
                ThreadUtils.sleepQuietly(Duration.ofMillis(200));
            }

            assertThat(stack.events(Stack.QUEUEING).errors()).isEmpty();
            out.printf(
                    "%,d rows (%.1f GB) became %,d messages in %.0f s. The function used %.0f s of CPU and %,d MB resident%n",
                    pipeline.record("large").records(),
                    Files.size(csv) / 1e9,
                    pipeline.waitingIn("TaskQueue"),
                    AwsBenchmarks.secondsSince(start),
                    AwsBenchmarks.cpuSeconds(function),
                    AwsBenchmarks.peakMegabytes(function));
            stack.client(SqsClient.builder(), Stack.TEST)
                    .deleteQueue(request -> request.queueUrl(pipeline.output("QueueUrl")));
        } finally {
            s3.stop(0);
            Files.delete(csv);
        }
    }

    private static Path write(Path csv) throws IOException {
        List<String> files = IntStream.range(0, FILES)
                .mapToObj(file -> AwsBenchmarks.warcName("CC-MAIN-2021-21", file))
                .toList();
        String url = AwsBenchmarks.url(0).substring(0, 66);
        Random random = new Random(1);
        try (Writer text = Files.newBufferedWriter(csv)) {
            text.write(Warc.selection(List.of()));
            for (int row = 0; row < ROWS; row++) {
                text.write("\"" + url + (10_000_000 + row) + "\",\"" + files.get(random.nextInt(FILES)) + "\",\""
                        + random.nextInt(1_200_000_000) + "\",\"" + (10_000 + random.nextInt(30_000)) + "\"\n");
            }
        }
        return csv;
    }

    /** Every object is this file, and copying it succeeds. */
    private static HttpServer serve(Path csv) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.getResponseHeaders().set("ETag", "\"large-1\"");
                switch (exchange.getRequestMethod()) {
                    case "HEAD" -> {
                        exchange.getResponseHeaders().set("Content-Length", Long.toString(Files.size(csv)));
                        exchange.sendResponseHeaders(200, -1);
                    }
                    case "PUT" -> {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write("<CopyObjectResult/>".getBytes(UTF_8));
                    }
                    default -> {
                        exchange.sendResponseHeaders(200, Files.size(csv));
                        Files.copy(csv, exchange.getResponseBody());
                    }
                }
            }
        });
        server.start();
        return server;
    }
}
