package hindo.pipeline.benchmarks;

import hindo.pipeline.Pipeline;
import hindo.pipeline.Ran;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.Packaged;
import hindo.pipeline.stack.gateway.Reply;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The built CLI and queueing function on a prefix of 125,000 objects. The listing's pages are generated, since the S3
 * server reads all of a folder for each one; all else is served as in the tests.
 */
final class LargePrefix {
    private static final int OBJECTS = 125_000;
    private static final int PAGE = 1000;

    private LargePrefix() {}

    static void print(PrintStream out) throws IOException {
        try (Pipeline pipeline = new Pipeline(Map.of("RecordsPerTask", "1000"))) {
            pipeline.on("s3:ListBucket")
                    .inject((call, real) ->
                            page(Integer.parseInt(call.parameters().getOrDefault("continuation-token", "0"))));
            Packaged function = pipeline.startAsDeployed(Stack.QUEUEING);

            long start = System.nanoTime();
            Ran.awaiting(pipeline.spawn("select", "prefix", "s3://commoncrawl/many/"))
                    .exits(0);

            out.printf(
                    "%,d objects were listed and became %,d messages in %.0f s. The function used %.0f s of CPU%n",
                    OBJECTS,
                    pipeline.waitingIn("TaskQueue"),
                    AwsBenchmarks.secondsSince(start),
                    AwsBenchmarks.cpuSeconds(function));
        }
    }

    private static Reply page(int first) {
        String objects = IntStream.range(first, first + PAGE)
                .mapToObj(
                        "<Contents><Key>many/CC-NEWS-20261101000000-%06d.warc.gz</Key><ETag>\"0\"</ETag><Size>1000000</Size></Contents>"
                                ::formatted)
                .collect(Collectors.joining());
        String more = first + PAGE < OBJECTS
                ? "<IsTruncated>true</IsTruncated><NextContinuationToken>" + (first + PAGE) + "</NextContinuationToken>"
                : "<IsTruncated>false</IsTruncated>";
        return Reply.xml(200, "<ListBucketResult>" + more + objects + "</ListBucketResult>");
    }
}
