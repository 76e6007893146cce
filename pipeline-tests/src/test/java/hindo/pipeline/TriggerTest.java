package hindo.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.aws.storage.Bucket;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.gateway.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;

/** Selections that are simply put into the bucket. Nothing is counted here, so the queue shows what was sent. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TriggerTest {
    private static final String QUEUE = "TaskQueue";

    private Pipeline pipeline;
    private int queuedBefore;

    @BeforeAll
    void deploy() throws IOException {
        pipeline = new Pipeline(Map.of("MaxRecordsPerRun", "1500"));
        pipeline.start(Stack.QUEUEING);
    }

    @BeforeEach
    void look() {
        pipeline.stack().faults().clear();
        queuedBefore = pipeline.waitingIn(QUEUE);
    }

    @AfterAll
    void close() {
        if (pipeline != null) {
            pipeline.close();
        }
    }

    @Test
    void anUploadStartsARunNamedForIt() {
        upload("三月 news+1.csv", rows(1500));

        pipeline.aws("status", "三月 news+1").exits(0, "counting", "0 of 15 done");
        pipeline.aws("status").exits(0, "三月 news+1");
        assertThat(queued()).isEqualTo(15);
    }

    @Test
    void oneRowOverTheLimitIsRefusedBeforeAnythingIsSent() {
        upload("large.csv", rows(1501));

        pipeline.aws("status", "large").exits(1, "refused", "limit of 1,500 rows");
        assertThat(queued()).isZero();
    }

    @Test
    void wholeFilesCountTowardsTheLimitByTheirSize() throws IOException {
        pipeline.stack()
                .commonCrawl()
                .account()
                .put(Stack.TEST, "commoncrawl/crawl-data/large.warc.gz", new byte[3_000_000]);
        String file = ",crawl-data/large.warc.gz,,\n";

        upload("over.csv", rows(1498) + file);
        pipeline.aws("status", "over").exits(1, "refused", "A whole file counts as a row for each megabyte");
        assertThat(queued()).isZero();

        upload("within.csv", rows(1496) + file + ",crawl-data/absent.warc.gz,,\n");
        pipeline.aws("status", "within").exits(0, "counting");
    }

    @Test
    void aFileTooLargeToCopyIsRefused() {
        pipeline.on("s3:GetObject")
                .by(Stack.QUEUEING)
                .when(call -> call.method().equals("HEAD"))
                .inject((call, real) -> {
                    Map<String, String> headers = new HashMap<>(real.serve(call).headers());
                    headers.put("content-length", "6000000000");
                    return new Reply(200, headers, new byte[0]);
                });
        upload("huge.csv", rows(1));

        pipeline.aws("status", "huge").exits(1, "refused", "limit of 5 GB");
    }

    @Test
    void aRefusedFileLeavesItsReasonAndMayBeReplaced() {
        upload("mended.csv", "url,warc_filename\nhttps://example.jp/,a.warc.gz\n");
        pipeline.aws("status", "mended").exits(1, "lacks warc_record_offset, warc_record_length");
        upload("mended.csv", rows(0));
        pipeline.aws("status", "mended").exits(1, "has no rows");

        upload("mended.csv", rows(101));

        pipeline.aws("status", "mended").exits(0, "0 of 2 done");
    }

    @Test
    void aChangedFileDoesNotMixIntoTheRunOfItsName() throws IOException {
        upload("used.csv", rows(200));
        upload("used.csv", rows(200));
        upload("used.csv", rows(900));

        pipeline.aws("status", "used").exits(0, "0 of 2 done", "selections/used.csv was ignored");
        assertThat(queued()).isEqualTo(2);
        assertThat(pipeline.download(pipeline.record("used").selection())).isEqualTo(rows(200));
    }

    @Test
    void aLateEventForAnEarlierRunOfTheSameNameStartsNothing() {
        upload("again.csv", rows(0));
        pipeline.resources(Stack.TEST)
                .bucket()
                .put(
                        "selections/again.csv",
                        RequestBody.fromString(rows(100)),
                        Map.of(Bucket.RUN_ID, "an-earlier-run"));
        pipeline.stack().events(Stack.QUEUEING).awaitIdle();

        pipeline.aws("status", "again").exits(1, "has no rows");
        assertThat(queued()).isZero();
    }

    @Test
    void aSelectionFromAnOlderCommandIsRefusedWithTheReason() {
        pipeline.putOlderRun("older", "SELECTING");
        pipeline.resources(Stack.TEST)
                .bucket()
                .put("selections/older.csv", RequestBody.fromString(rows(100)), Map.of(Bucket.RUN_ID, "older-id"));
        pipeline.stack().events(Stack.QUEUEING).awaitIdle();

        assertThat(pipeline.record("older").note()).contains("The stack is of another version");
        assertThat(queued()).isZero();
        upload("older.csv", rows(1));
        pipeline.aws("status", "older").exits(0, "counting");
    }

    @Test
    void aStackOfAnotherFormatIsRefused() {
        pipeline.on("cloudformation:.*").inject((call, real) -> {
            Reply reply = real.serve(call);
            return new Reply(
                    200,
                    reply.headers(),
                    new String(reply.body(), UTF_8)
                            .replace(">Format<", ">Absent<")
                            .getBytes(UTF_8));
        });
        pipeline.aws("status").exits(2, "is of another version of Hindo", "Finish and download its runs");
    }

    @Test
    void athenasSideFilesStartNothing() {
        upload("side.csv.metadata", rows(10));
        upload("side-manifest.csv", rows(10));

        assertThat(pipeline.aws("status").exits(0).output()).doesNotContain("side");
        assertThat(queued()).isZero();
    }

    @Test
    void anUploadThatIsOnlyNamedLikeAQueryIsCounted() {
        upload("0a1b2c3d-0000-4000-8000-0123456789ab.csv", rows(1));

        assertThat(queued()).isOne();
    }

    @Test
    void aQueueingThatKeepsFailingReachesItsDestinationAndRetryFinishesIt() {
        pipeline.on("sqs:SendMessageBatch").by(Stack.QUEUEING).inject(Fault.error(400, "KMS.DisabledException"));
        upload("stuck.csv", rows(300));

        assertThat(pipeline.waitingIn("FailedTriggerQueue")).isOne();
        pipeline.aws("status", "stuck").exits(0, "queueing", "Queueing failed");
        pipeline.aws("aggregate", "stuck", "--allow-partial").exits(1, "Not all tasks of stuck are queued");

        pipeline.aws("retry", "stuck").exits(0, "Queued 3 unfinished tasks");
        assertThat(queued()).isEqualTo(3);
    }

    @Test
    void whatTheFunctionsCouldNotReadIsRefusedAtOnce(@TempDir Path folder) throws IOException {
        Path csv = Files.writeString(folder.resolve("mine.csv"), rows(1));

        pipeline.aws("select", "mine", csv, "--warc-base", "s3://elsewhere/").exits(2, "SourceBucket=elsewhere");
        pipeline.aws("select", "mine", csv, "--warc-base", folder).exits(2, "AWS cannot read the folder");
        pipeline.aws("select", "mine", csv, "--selector", "p[").exits(2, "p[");
        pipeline.aws("select", "mine", Files.writeString(folder.resolve("a.txt"), "本文"))
                .exits(2, "neither one selection CSV nor an s3:// prefix");
        pipeline.aws("select", "a/b", csv).exits(2, "cannot name a run");
        Ran.hindo("aws", "status", "--stack", "absent").exits(2, "There is no stack named absent in us-east-1");
    }

    private void upload(String name, String csv) {
        pipeline.upload("selections/" + name, csv);
        pipeline.stack().events(Stack.QUEUEING).awaitIdle();
    }

    private int queued() {
        return pipeline.waitingIn(QUEUE) - queuedBefore;
    }

    private static String rows(int count) {
        return Warc.selection(IntStream.range(0, count)
                .mapToObj(i -> new Warc.Row("https://example.jp/" + i, "a.warc.gz", i * 100L, 100))
                .toList());
    }
}
