package hindo.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.gateway.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run whose input was damaged has no list, in the CLI or the console, until the input is put right. */
class RepairTest {
    private static final String FILE = "news.warc.gz";

    private Pipeline pipeline;
    private String inputs;

    @TempDir
    Path folder;

    @BeforeEach
    void deploy() throws IOException {
        pipeline = new Pipeline().startBoth();
        inputs = "s3://" + pipeline.output("Bucket") + "/inputs/";
    }

    @AfterEach
    void close() {
        if (pipeline != null) {
            pipeline.close();
        }
    }

    @Test
    void damagedRecordsAreReadAgainAndAnArticleThatIsGoneByThenDoesNotCount() throws IOException {
        List<Warc.Row> rows = writeWarc();
        byte[] whole = Files.readAllBytes(folder.resolve(FILE));
        Path selection = Files.writeString(
                folder.resolve("articles.csv"),
                Warc.selection(rows).replace("/articles/7\"", "/articles/7?page=1,2&X-Amz-Signature=secret\""));
        Object[] command = {"run", "news", selection, "--warc-base", inputs, "--out", folder.resolve("run")};
        upload(damaged(whole, rows, Set.of(3, 4)));

        pipeline.aws(command).exits(1, "2 of 30 records are missing or damaged");
        assertThat(ConsoleTest.top(pipeline, "news")).singleElement().asString().contains("INCOMPLETE");

        upload(damaged(whole, rows, Set.of(20)));
        pipeline.on("dynamodb:DeleteItem").by(Stack.USER).times(1).inject(Fault.error(400, "AccessDeniedException"));
        pipeline.aws("retry", "news").exits(1);
        pipeline.aws(command).exits(0);

        assertThat(folder.resolve("run/selection.csv"))
                .content()
                .contains("/articles/7?page=1,2\"")
                .doesNotContain("secret");
        Corpus.assertSameLists(folder.resolve("run"), Corpus.count(selection, "--warc-base", inputs));
        assertThat(ConsoleTest.top(pipeline, "news"))
                .as("one lost record is allowed")
                .anyMatch(row -> row.contains(",発表,はっぴょう,29,"));
    }

    @Test
    void aFileThatWasCutShortIsReadAgain() throws IOException {
        List<Warc.Row> rows = writeWarc();
        byte[] whole = Files.readAllBytes(folder.resolve(FILE));
        Object[] command = {"run", "news", inputs, "--out", folder.resolve("run")};
        upload(Arrays.copyOf(whole, (int) rows.get(25).offset() + 100));

        pipeline.aws(command).exits(1, FILE + " ends early");
        pipeline.aws("status", "news").exits(1, "incomplete", "hindo aws retry news");
        assertThat(ConsoleTest.top(pipeline, "news")).singleElement().asString().contains("INCOMPLETE");

        upload("<html><body>ただいまメンテナンス中です。</body></html>".getBytes(UTF_8));
        pipeline.aws(command).exits(1, FILE + " is not what its name says");

        upload(Arrays.copyOf(whole, (int) rows.get(10).offset()));
        pipeline.aws(command).exits(0);
        Corpus.assertSameLists(folder.resolve("run"), Corpus.count(inputs));
    }

    @Test
    void aFileThatIsReplacedWhileItIsReadStartsAgain() throws IOException {
        List<Warc.Row> rows = writeWarc();
        byte[] whole = Files.readAllBytes(folder.resolve(FILE));
        upload(whole);
        pipeline.onWarcReads().by(Stack.PROCESSING).times(1).inject((call, real) -> {
            Reply half = Fault.brokenBody().strike(call, real);
            upload(Arrays.copyOfRange(whole, (int) rows.get(24).offset(), whole.length));
            return half;
        });

        pipeline.aws("select", "news", inputs).exits(0);
        pipeline.stack().events(Stack.PROCESSING).awaitIdle();

        assertThat(pipeline.stack().meter().of(Stack.PROCESSING, "dynamodb:DeleteItem"))
                .isPositive();
        pipeline.aws("status", "news").exits(0, "1 of 1 done", "6 of 6 read");
    }

    private List<Warc.Row> writeWarc() throws IOException {
        try (Warc warc = new Warc(folder, FILE)) {
            for (int i = 0; i < 30; i++) {
                warc.page(Story.madeUp(i).url(), Story.madeUp(i).html());
            }
            return warc.rows();
        }
    }

    private static byte[] damaged(byte[] whole, List<Warc.Row> rows, Set<Integer> records) {
        byte[] bytes = whole.clone();
        for (int record : records) {
            int start = (int) rows.get(record).offset();
            Arrays.fill(bytes, start + 60, start + 120, (byte) 0xff);
        }
        return bytes;
    }

    private void upload(byte[] content) throws IOException {
        pipeline.stack()
                .commonCrawl()
                .account()
                .put(Stack.TEST, pipeline.output("Bucket") + "/inputs/" + FILE, content);
    }
}
