package hindo.pipeline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.benchmarks.speed.RealSizePages;
import hindo.core.testing.SharedData;
import hindo.core.testing.Warc;
import hindo.pipeline.Pipeline;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.FunctionCode;
import hindo.pipeline.stack.events.Packaged;
import hindo.pipeline.stack.servers.Workshop;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ThreadUtils;

/**
 * The packaged processing function on pages of real size, from a cold start and with no limit on its rate. Lambda gives
 * one core for 1,769 MB, so a second of CPU stands for 1.73 GB-seconds.
 */
final class FunctionSpeed {
    private static final int PAGES = 2000;
    private static final int ROUNDS = 5;
    private static final double GIGABYTES_FOR_A_CORE = 1769 / 1024.0;
    private static final String USUAL_INLINING =
            "-XX:MaxInlineLevel=15 -XX:FreqInlineSize=325 -XX:InlineSmallCode=2500";

    private FunctionSpeed() {}

    static void print(PrintStream out) throws IOException {
        Path base = Workshop.folder("base");
        RealSizePages pages = new RealSizePages(SharedData.path(""));
        List<Warc.Row> rows = new ArrayList<>();
        for (int from = 0; from < PAGES; from += 100) {
            try (Warc warc = new Warc(base, AwsBenchmarks.warcName("CC-MAIN-2021-10", from))) {
                for (int i = from; i < from + 100; i++) {
                    rows.add(warc.page(AwsBenchmarks.url(i), pages.page(i)));
                }
            }
        }
        String selection = Warc.selection(
                Collections.nCopies(ROUNDS, rows).stream().flatMap(List::stream).toList());
        out.printf(
                "%,d articles in pages of %d kB%n",
                PAGES * ROUNDS, pages.page(0).getBytes(UTF_8).length / 1000);
        out.println(" ".repeat(65) + "cold start: s, CPU s   articles a CPU s   a GB-second   peak MB");
        for (String flags : List.of("", USUAL_INLINING, "-XX:TieredStopAtLevel=1")) {
            try (Pipeline pipeline = new Pipeline(Map.of("RecordsPerTask", "1000"))) {
                pipeline.stack().commonCrawl().upload(base);
                pipeline.startAsDeployed(Stack.QUEUEING);
                pipeline.upload("selections/speed.csv", selection);
                pipeline.stack().events(Stack.QUEUEING).awaitIdle().close();
                out.println(measure(pipeline, flags));
            }
        }
    }

    private static String measure(Pipeline pipeline, String flags) throws IOException {
        Stack stack = pipeline.stack();
        FunctionCode image = FunctionCode.of(stack.template(), Stack.PROCESSING);
        Map<String, String> environment = stack.environment(Stack.PROCESSING);
        environment.put("_JAVA_OPTIONS", image.environment().get("_JAVA_OPTIONS") + " " + flags);
        Packaged function = new Packaged(
                image,
                environment,
                stack.template().properties(Stack.PROCESSING).get("MemorySize").asInt());

        long start = System.nanoTime();
        function.warmUp();
        double coldSeconds = AwsBenchmarks.secondsSince(start);
        double coldCpu = AwsBenchmarks.cpuSeconds(function);
        stack.events(Stack.PROCESSING).to(function);
        while (pipeline.waitingIn("TaskQueue") > 0) {
            ThreadUtils.sleepQuietly(Duration.ofSeconds(2));
        }
        stack.events(Stack.PROCESSING).awaitIdle();

        double rate = PAGES * ROUNDS / AwsBenchmarks.cpuSeconds(function);
        pipeline.aws("status", "speed").exits(0, "counted", "%,d of %<,d read".formatted(PAGES * ROUNDS));
        return "%-70s %6.1f %6.1f %18.0f %13.0f %,9d"
                .formatted(
                        flags.isEmpty() ? "the image's own" : flags,
                        coldSeconds,
                        coldCpu,
                        rate,
                        rate / GIGABYTES_FOR_A_CORE,
                        AwsBenchmarks.peakMegabytes(function));
    }
}
