package hindo.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.SQSBatchResponse;
import com.amazonaws.services.lambda.runtime.events.SQSEvent;
import hindo.aws.work.LambdaBatch;
import hindo.aws.work.TaskProcessor;
import hindo.aws.work.TaskQueue;
import hindo.aws.work.TaskQueue.Delivery;
import hindo.aws.work.UsageByRun;
import hindo.core.storage.FetchPolicy;
import hindo.core.testing.Archives;
import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.InProcess;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.gateway.Faults;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;

/** Runs of whole files: a month of CC-NEWS, and an S3 prefix. */
class WholeFilesTest {
    private static final int CHECKS_BEFORE_A_DEADLINE = 60;

    /** With so many forms in a block, the last are stored as characters outside the BMP. */
    private static final int FORMS_BEYOND_THE_SURROGATES = 64_000;

    @TempDir
    Path folder;

    @Test
    void aLongFileOutlastsMoreDeadlinesThanAMessageHasReceives() throws Exception {
        Path base = folder.resolve("base");
        List<String> files = IntStream.range(0, 4)
                .mapToObj(day -> "crawl-data/CC-NEWS/2026/11/CC-NEWS-2026110" + day + ".warc.gz")
                .toList();
        for (int file = 0; file < files.size(); file++) {
            try (Warc warc = new Warc(base, files.get(file))) {
                for (int i = 0; i < (file == 1 ? 600 : 20); i++) {
                    Story story = Story.madeUp(1000 * file + i);
                    warc.page(story.url(), story.html());
                }
            }
        }
        Files.write(
                base.resolve("crawl-data/CC-NEWS/2026/11/warc.paths.gz"),
                Warc.gzip(String.join("\n", files).getBytes(UTF_8)));
        List<String> news = List.of("--news", "2026-11", "--files", "2", "--site", "site0.example,site1.example");
        try (Pipeline pipeline = new Pipeline()) {
            pipeline.stack().commonCrawl().upload(base);
            pipeline.start(Stack.QUEUEING);
            pipeline.aws("select", "november", news).exits(0, "2 files", "as 2 tasks");
            Faults.Rule dropped = pipeline.onWarcReads().skip(2).times(1).inject(Fault.brokenBody());

            workInShortCalls(pipeline, call -> {});

            assertThat(pipeline.stack().meter().of(Stack.PROCESSING, "sqs:SendMessage"))
                    .isGreaterThan(5);
            assertThat(dropped.struck()).isOne();
            assertThat(pipeline.waitingIn("DeadLetterQueue")).isZero();
            pipeline.aws("run", "november", news, "--out", folder.resolve("run"))
                    .exits(0);
            Corpus.assertSameLists(folder.resolve("run"), Corpus.count(news, "--warc-base", base));
        }
    }

    @Test
    void aFileThatIsReplacedBetweenTwoCallsIsCountedInItsNewVersionOnly() throws Exception {
        Path before = monthOfOneFile("before", 1000, 600);
        Path after = monthOfOneFile("after", 5000, 30);
        List<String> news = List.of("--news", "2026-11", "--files", "1");
        try (Pipeline pipeline = new Pipeline()) {
            pipeline.stack().commonCrawl().upload(before);
            pipeline.start(Stack.QUEUEING);
            pipeline.aws("select", "november", news).exits(0);

            workInShortCalls(pipeline, call -> {
                if (call == 2) {
                    pipeline.stack().commonCrawl().upload(after);
                }
            });

            pipeline.aws("run", "november", news, "--out", folder.resolve("run"))
                    .exits(0);
            Corpus.assertSameLists(folder.resolve("run"), Corpus.count(news, "--warc-base", after));
        }
    }

    private Path monthOfOneFile(String name, int firstStory, int stories) throws IOException {
        Path base = folder.resolve(name);
        String file = "crawl-data/CC-NEWS/2026/11/CC-NEWS-20261101.warc.gz";
        try (Warc warc = new Warc(base, file)) {
            for (int i = firstStory; i < firstStory + stories; i++) {
                warc.page(Story.madeUp(i).url(), Story.madeUp(i).html());
            }
        }
        Files.write(base.resolve("crawl-data/CC-NEWS/2026/11/warc.paths.gz"), Warc.gzip(file.getBytes(UTF_8)));
        return base;
    }

    private static String latinWord(int number) {
        return Integer.toString(number, 26)
                .chars()
                .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 26)))
                .collect(Collectors.joining("", "xq", ""));
    }

    /** The function's own batch code, with a deadline that comes after so much work instead of by the clock. */
    private static void workInShortCalls(Pipeline pipeline, IOConsumer<Integer> beforeCall) throws IOException {
        AtomicInteger calls = new AtomicInteger();
        hindo.aws.stack.Resources resources = pipeline.resources(Stack.PROCESSING);
        try (TaskProcessor processor =
                new TaskProcessor(resources, FetchPolicy.DEFAULT.withRequestsPerSecond(1000), 1, 1)) {
            LambdaBatch batch = new LambdaBatch(processor, new TaskQueue(resources, Duration.ZERO));
            pipeline.stack()
                    .events(Stack.PROCESSING)
                    .to(new InProcess<>(SQSEvent.class, (event, context) -> {
                        Uncheck.accept(beforeCall, calls.getAndIncrement());
                        AtomicInteger checks = new AtomicInteger();
                        List<Delivery> deliveries = event.getRecords().stream()
                                .map(message -> new Delivery(
                                        message.getMessageId(), message.getReceiptHandle(), message.getBody(), 1))
                                .toList();
                        return new SQSBatchResponse(batch
                                .process(
                                        deliveries,
                                        new UsageByRun(),
                                        () -> checks.incrementAndGet() > CHECKS_BEFORE_A_DEADLINE)
                                .stream()
                                .map(failed -> new SQSBatchResponse.BatchItemFailure(failed.id()))
                                .toList());
                    }))
                    .awaitIdle()
                    .close();
        }
    }

    @Test
    void archivesAndTablesUnderAPrefixCountAsOnOneMachine() throws Exception {
        Map<String, byte[]> files = Map.of(
                "a.zip", Archives.zip(Archives.entry("猫.txt", "猫が庭を歩いている。"), Archives.entry("a.pdf", "%PDF-1.7")),
                "b.tar.zst", Archives.zstd(Archives.tar(Archives.entry("b.txt", "犬が外で鳴いている。"))),
                "c.csv", "id,本文\n1,馬が道を走っている。\n".getBytes(UTF_8),
                "unnamed", "[{\"本文\": \"牛が草を食べている。\"}]".getBytes(UTF_8),
                "d.srt", "1\n00:00:01,000 --> 00:00:02,000\n羊が丘で眠っている。\n".getBytes(UTF_8));
        try (Pipeline pipeline = new Pipeline().startBoth()) {
            files.forEach((name, content) -> pipeline.resources(Stack.TEST)
                    .bucket()
                    .put("inputs/mixed/" + name, RequestBody.fromBytes(content), Map.of()));
            List<Object> input = List.of("s3://" + pipeline.output("Bucket") + "/inputs/mixed", "--text-field", "本文");
            Path out = folder.resolve("run");

            pipeline.aws("run", "mixed", input, "--out", out).exits(0, "Selected 5 files");

            Corpus.assertSameLists(out, Corpus.count(input));
            assertThat(Files.readString(out.resolve(RunFiles.WORDS)))
                    .contains("\t猫\t", "\t犬\t", "\t馬\t", "\t牛\t", "\t羊\t");
            assertThat(RunFolder.manifest(out).articles().skipped()).containsEntry("unsupported", 1L);
        }
    }

    @Test
    void aPrefixCountsAsOnOneMachineWithEverySettingAndAnArticleTooLargeForOneItem() throws Exception {
        Path dictionary = Files.writeString(
                folder.resolve("町の言葉.csv"), "調査の結果,5146,5146,-9000,調査の結果,名詞,普通名詞,一般,*,*,*,チョウサノケッカ,調査の結果,*,A,*,*,*\n");
        List<Object> settings = List.of(
                "--selector",
                "h1, p:first-of-type",
                "--split",
                "A",
                "--user-dictionary",
                dictionary,
                "--text-field",
                "body",
                "--top",
                9);
        try (Pipeline pipeline = new Pipeline().startBoth()) {
            pipeline.upload("inputs/mine/a page+1.html", Story.madeUp(1).html());
            pipeline.upload(
                    "inputs/mine/more/lines.jsonl",
                    "{\"body\": \"選挙管理委員会は新しい制度を調べた。\"}\n{\"body\": \"町は調査の結果を発表した。\"}\n");
            pipeline.upload(
                    "inputs/mine/book.txt",
                    IntStream.range(0, FORMS_BEYOND_THE_SURROGATES)
                            .mapToObj(i -> "これは" + latinWord(i) + "というものです。")
                            .collect(Collectors.joining()));
            pipeline.upload("inputs/mine-not/other.txt", "これは数えない文章です。");
            String prefix = "s3://" + pipeline.output("Bucket") + "/inputs/mine";
            Path out = folder.resolve("run");
            Faults.Rule secondPiece = pipeline.on("dynamodb:BatchWriteItem")
                    .when(call -> call.text().matches("(?s).*/FORMS/\\d+/[1-9].*"))
                    .inject(Fault.before(() -> {}));

            pipeline.aws("run", "mine", prefix, settings, "--out", out).exits(0, "Selected 3 files");

            Path local = Corpus.count(prefix, settings);
            Corpus.assertSameLists(out, local);
            assertThat(secondPiece.struck()).isPositive();
            assertThat(Files.readString(out.resolve(RunFiles.WORDS))).contains("\t調査の結果\t", "\t委員\t");
            assertThat(Files.readAllLines(out.resolve(RunFiles.OTHER_WORDS)))
                    .hasSizeGreaterThan(FORMS_BEYOND_THE_SURROGATES);
            RunSettings recorded = RunFolder.manifest(out).settings();
            assertThat(recorded)
                    .usingRecursiveComparison()
                    .ignoringFields("warcBase")
                    .isEqualTo(RunFolder.manifest(local).settings());
            assertThat(recorded.userDictionaries())
                    .map(RunSettings.UserDictionary::name)
                    .containsExactly("町の言葉.csv");
        }
    }
}
