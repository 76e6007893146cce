package hindo.aws.queue;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.aws.Json;
import hindo.aws.table.RunRecord;
import hindo.core.task.Pointer;
import hindo.core.task.Task;
import hindo.core.task.TaskCutter;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TaskMessageTest {
    @Test
    void aTaskComesOutAsItWentInWhateverItsFilesAreCalled() {
        String name = "ニュース/\"𠮷\uffff\".warc.gz";
        Task task = new Task(
                5,
                false,
                List.of(
                        Pointer.range("s3://commoncrawl/" + name, name, name, 5_000_000_000L, 900),
                        Pointer.badRow("selection.csv", 3, "offset \"\u0001\" is no number")));

        String body = Json.write(TaskMessage.of("news", "id", task));

        assertThat(body).matches("[ -~]+");
        assertThat(TaskMessage.parse(body).orElseThrow().toTask(RunRecord.Request.DEFAULT))
                .isEqualTo(task);
    }

    @Test
    void aTaskOfTheLongestNamesStillFitsIntoAnItemAndAMessage() {
        String name = "語".repeat(500);
        List<Task> tasks = new ArrayList<>();
        TaskCutter cutter = new TaskCutter(tasks::add);
        for (int row = 0; row < Task.MAX_POINTERS; row++) {
            cutter.accept(Pointer.range("s3://commoncrawl/" + name + row, name + row, name, 0, 900));
        }
        cutter.finish();

        assertThat(tasks).flatMap(Task::pointers).hasSize(Task.MAX_POINTERS);
        assertThat(tasks)
                .allSatisfy(task -> assertThat(Json.write(TaskMessage.of("news", "id", task)))
                        .hasSizeLessThan(300_000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", "null", "{}", "{\"run\":\"a\",\"rows\":[]}"})
    void aForeignMessageIsNoTask(String body) {
        assertThat(TaskMessage.parse(body)).isEmpty();
    }
}
