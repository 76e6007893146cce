package hindo.aws.queue;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.aws.Json;
import hindo.aws.table.RunRecord;
import hindo.core.task.Pointer;
import hindo.core.task.Task;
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

    @ParameterizedTest
    @ValueSource(strings = {"hello", "null", "{}", "{\"run\":\"a\",\"rows\":[]}"})
    void aForeignMessageIsNoTask(String body) {
        assertThat(TaskMessage.parse(body)).isEmpty();
    }
}
