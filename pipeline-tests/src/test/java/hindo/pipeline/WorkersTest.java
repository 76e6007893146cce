package hindo.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.aws.work.LongLivedWorker;
import hindo.core.storage.FetchPolicy;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.events.FunctionCode;
import hindo.pipeline.stack.events.Packaged;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.gateway.Faults;
import hindo.pipeline.stack.servers.Await;
import hindo.pipeline.stack.servers.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code hindo aws work}, from the CLI and from the image. */
class WorkersTest {
    private Pipeline pipeline;
    private Corpus corpus;

    @BeforeEach
    void deploy() throws Exception {
        pipeline = new Pipeline();
        corpus = Corpus.small(pipeline);
        pipeline.start(Stack.QUEUEING);
    }

    @AfterEach
    void close() {
        if (pipeline != null) {
            pipeline.close();
        }
    }

    @Test
    void twoWorkersAndTheFunctionShareAQueueAndOneWorkerIsKilled(@TempDir Path folder) throws IOException {
        List<Warc.Row> rows = Collections.nCopies(3, corpus.rows()).stream()
                .flatMap(List::stream)
                .toList();
        Path selection = Files.writeString(folder.resolve("thrice.csv"), Warc.selection(rows));
        pipeline.aws("select", "news", selection).exits(0, "as 7 tasks");

        // Each worker takes two tasks and is held before its markers, so the function surely gets the other three.
        CompletableFuture<Void> released = new CompletableFuture<>();
        Faults.Rule held = pipeline.onMarkers()
                .by(Stack.USER)
                .inject((call, real) -> released.isDone()
                        ? real.serve(call)
                        : Fault.instead(released::join).strike(call, real));
        Child doomed = pipeline.spawn("work", "--threads", 1, "--lease-seconds", 6);
        Child survivor = workerOfTheImage();
        Await.until("both workers to hold their tasks", () -> held.struck() >= 4);
        Packaged function = pipeline.start(Stack.PROCESSING);
        Await.until("the function to finish tasks", () -> function.output().contains("\"outcome\":\"FINISHED\""));
        doomed.kill();
        released.complete(null);

        pipeline.aws("run", "news", selection, "--out", folder.resolve("run")).exits(0);

        Corpus.assertSameLists(folder.resolve("run"), Corpus.count(selection, "--warc-base", corpus.base()));
        Ran.awaiting(survivor).exits(0, "\"outcome\":\"FINISHED\"", "\"event\":\"stopped\"");
    }

    @Test
    void aWorkerKeepsItsLeasesAndOnSigtermHandsItsTasksBack() throws IOException {
        pipeline.aws("select", "news", corpus.selection()).exits(0);
        CompletableFuture<Void> released = new CompletableFuture<>();
        // Fewer reads than the smallest task has, so that none can finish in whatever order the messages come.
        Faults.Rule held = pipeline.onWarcReads().skip(30).inject(Fault.before(released::join));
        Child worker = pipeline.spawn("work", "--threads", 1, "--lease-seconds", 3);
        Await.until(
                "leases to be renewed past their end",
                () -> held.struck() > 0 && pipeline.stack().meter().total("sqs:ChangeMessageVisibility") >= 8);
        assertThat(pipeline.waitingIn("TaskQueue"))
                .as("it holds two of the three")
                .isOne();

        worker.process().toHandle().destroy();

        Ran.awaiting(worker).exits(0, "Finished 0 tasks");
        released.complete(null);
        assertThat(pipeline.waitingIn("TaskQueue")).isEqualTo(3);
        assertThat(pipeline.aws("status", "news").exits(0, "0 of 3 done").output())
                .containsPattern("Articles +[1-9]");

        pipeline.aws("work", "--requests-per-second", 10_000).exits(0, "Finished 3 tasks");
        pipeline.aws("status", "news").exits(0, "3 of 3 done", "of 233 read");
    }

    @Test
    void aWorkerWhoseTimeIsUpLeavesItsTasksInTheQueue() throws IOException {
        pipeline.aws("select", "news", corpus.selection()).exits(0);
        hindo.aws.stack.Stack stack = hindo.aws.stack.Stack.find(
                pipeline.resources(Stack.USER).clients(),
                pipeline.stack().template().stackName());
        LongLivedWorker.Settings slowAndBrief = new LongLivedWorker.Settings(
                1, FetchPolicy.DEFAULT.withRequestsPerSecond(2), Duration.ofMinutes(1), Duration.ofSeconds(3));

        assertThat(LongLivedWorker.drain(stack, slowAndBrief, () -> false)).isZero();

        assertThat(pipeline.waitingIn("TaskQueue")).isEqualTo(3);
        assertThat(pipeline.stack().meter().of(Stack.USER, "s3:GetObject"))
                .as("reads at two a second")
                .isLessThan(30);
    }

    /** The image's own entry point, on the files that the Dockerfile copies. */
    private Child workerOfTheImage() throws IOException {
        FunctionCode image = FunctionCode.of(pipeline.stack().template(), Stack.PROCESSING);
        Map<String, String> environment = new HashMap<>(image.environment());
        environment.putAll(pipeline.stack().environment(Stack.USER));
        environment.putAll(Map.of(
                "HINDO_STACK",
                pipeline.stack().template().stackName(),
                "HINDO_THREADS",
                "1",
                "PATH",
                Path.of(Child.JAVA).getParent() + File.pathSeparator + System.getenv("PATH")));
        return Child.start(
                image.taskRoot(),
                environment,
                List.of("sh", image.taskRoot().resolve("start").toString(), "work"));
    }
}
