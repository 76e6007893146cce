package hindo.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.testing.Story;
import hindo.pipeline.stack.Stack;
import hindo.pipeline.stack.athena.Finished;
import hindo.pipeline.stack.gateway.Fault;
import hindo.pipeline.stack.servers.Trino;
import hindo.pipeline.stack.servers.Workshop;
import hindo.run.folder.RunFolder;
import hindo.run.rank.RankingSql;
import hindo.run.rank.RankingStep;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** A run of model-written pages and answers in two slices, whose ranking is stopped once on the way. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SlicedRankingTest {
    private static final int SLICES = 2;
    private static final String FOOTER = "掲載している文章や写真を許可なく複製したり、ほかのサイトへ転載したりすることは、固くお断りしております。";

    /**
     * An operator that holds rows, or reads a table. Merging sorted slices of rows and keeping the first few do
     * neither.
     */
    private static final Pattern HOLDS_ROWS = Pattern.compile(
            "(?m)^\\W*(Window|RowNumber|TopNRanking|Aggregate|MarkDistinct|Sort|\\w*Join|\\w*Scan\\w*)\\[");

    private Pipeline pipeline;
    private Path out;
    private List<Finished> queries;

    @BeforeAll
    void runOnce() throws Exception {
        pipeline = new Pipeline(Map.of("SliceCharacters", "12000")).startBoth();
        for (int file = 0; file < 3; file++) {
            pipeline.upload("inputs/mixed/" + file + ".jsonl", String.join("\n", articles(file)));
        }
        out = Workshop.folder("sliced");
        Object[] command = {
            "run", "mixed", "s3://" + pipeline.output("Bucket") + "/inputs/mixed/", "--data", "--out", out
        };
        pipeline.stack().athena().keepPlans();
        pipeline.on("athena:StartQueryExecution")
                .when(call -> call.text().contains("-repeated-1-"))
                .times(1)
                .inject(Fault.error(400, "InvalidRequestException"));
        pipeline.aws(command).exits(1);
        pipeline.aws(command).exits(0, "over " + SLICES + " slices");
        queries = pipeline.stack().athena().finished();
    }

    /** Each file has stories with a footer, stories that the next file has too, short notices and equal answers. */
    private static List<String> articles(int file) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (int i = 20 * file; i < 20 * file + 24; i++) {
            Story story = Story.madeUp(i);
            rows.add(Map.of("url", story.url(), "date", story.date(), "text", story.text() + "\n関連リンク\n" + FOOTER));
        }
        "犬猫鳥馬牛豚".substring(2 * file, 2 * file + 2).chars().forEach(animal -> {
            rows.add(Map.of("url", "https://zoo.example/" + animal, "text", (char) animal + "がいます。\n" + FOOTER));
            rows.add(Map.of("text", "値段が高い。"));
        });
        return rows.stream()
                .map(row -> new ObjectMapper().valueToTree(row).toString())
                .toList();
    }

    @AfterAll
    void close() {
        if (pipeline != null) {
            pipeline.close();
        }
    }

    @Test
    void givesWhatOneSliceGivesOnOneMachine() throws Exception {
        pipeline.actAs(Stack.USER);
        Corpus.assertSameLists(out, Corpus.count("s3://" + pipeline.output("Bucket") + "/inputs/mixed/"));
        assertThat(RunFolder.manifest(out).articles().duplicate()).isEqualTo(8);
        assertThat(RunFolder.read(out).words())
                .anyMatch(row -> row.word().equals("値段") && row.count() == 6)
                .anyMatch(row -> row.word().equals("豚"));
    }

    @Test
    void worksOutEachStepOnceThoughItWasStopped() {
        long steps = Stream.of(RankingStep.values())
                .mapToLong(step -> step.output() == RankingStep.Output.IS_FOR_ALL ? 1 : SLICES)
                .sum();
        assertThat(queries)
                .as("the steps, the check of the export, its dealing and the compaction of each slice")
                .hasSize((int) steps + 2 + SLICES);
    }

    @Test
    void noQueryHoldsRowsOnOneNodeButTheTotalsOfTheParts() {
        assertThat(queries.stream()
                        .flatMap(query -> operatorsOnOneNode(query.plan())
                                .map(operator -> query.unloadTo().replaceFirst(".*/\\w+-(\\w+)-.*", "$1 ") + operator)))
                .containsOnly("part_sizes Window", "piece_sizes Window");
    }

    @Test
    void eachStepReadsOneSliceOfWhatIsStored() {
        Pattern shards = Pattern.compile(
                "(?:shard:string:PARTITION_KEY\\s+:: \\[|folder:string:PARTITION_KEY\\s+:: \\[(?=.*-blocks-))(.*)]");
        assertThat(queries.subList(2, queries.size()))
                .allSatisfy(query -> assertThat(
                                shards.matcher(query.plan()).results().map(read -> read.group(1)))
                        .isNotEmpty()
                        .allMatch(read -> read.matches("\\[[\\w-]+]")));
    }

    @Test
    void tasksOfManyBlocksFillTheSlicesEvenly() throws Exception {
        String fourTasksOfEightBlocks = """
                WITH markers AS (SELECT task, sequence(1, 8) AS block_ids FROM UNNEST(sequence(0, 3)) AS tasks (task)),
                items AS (
                  SELECT task, block_id, 'articles' AS kind,
                    CAST(ROW(ROW('a/b/c/0'), ROW('')) AS ROW(pk ROW(s VARCHAR), text ROW(s VARCHAR))) AS item
                  FROM markers CROSS JOIN UNNEST(block_ids) AS named (block_id))
                """;
        String dealing = RankingSql.file("aws/block-pieces").replace("{slices}", "16");
        int[] blocksBySlice = new int[16];
        try (Connection trino = Trino.connect();
                ResultSet pieces = trino.createStatement().executeQuery(fourTasksOfEightBlocks + dealing)) {
            while (pieces.next()) {
                blocksBySlice[pieces.getInt("slice")]++;
            }
        }
        assertThat(blocksBySlice).containsOnly(2);
    }

    private static Stream<String> operatorsOnOneNode(String plan) {
        return Stream.of(plan.split("(?m)^Fragment "))
                .filter(fragment -> fragment.matches("(?s)\\d+ \\[(SINGLE|COORDINATOR_ONLY)].*"))
                .flatMap(fragment -> HOLDS_ROWS.matcher(fragment).results())
                .map(operator -> operator.group(1));
    }
}
