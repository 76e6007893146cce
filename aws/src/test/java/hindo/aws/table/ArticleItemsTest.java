package hindo.aws.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.task.Article;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

class ArticleItemsTest {
    private static final RunRecord RUN = new RunRecord(
            "news",
            "id",
            RunRecord.State.QUEUED,
            false,
            RunRecord.Request.DEFAULT,
            "",
            1,
            1,
            1_800_000_000,
            Optional.empty(),
            "",
            "",
            "",
            RunRecord.FORMAT);

    @Test
    void anOrdinaryArticleIsOneItemWithoutItsEmptyValues() {
        assertThat(ArticleItems.of(RUN, article("", "猫\tねこ\n犬\tいぬ\t2")))
                .singleElement()
                .satisfies(item -> {
                    assertThat(item)
                            .containsOnlyKeys(
                                    "pk",
                                    "sk",
                                    "source",
                                    "site",
                                    "fingerprint",
                                    "variant",
                                    "tokens",
                                    "words",
                                    "expires");
                    assertThat(item.get("pk").s()).isEqualTo("id/7/42");
                    assertThat(item.get("expires").n()).isEqualTo("1800000000");
                });
    }

    @Test
    void aBooksWordsAreCutBetweenLinesIntoItemsUnder400Kilobytes() {
        String words = IntStream.range(0, 20_000)
                .mapToObj(line -> "語".repeat(30) + line)
                .collect(Collectors.joining("\n"));

        List<Map<String, AttributeValue>> items = ArticleItems.of(RUN, article("猫".repeat(2048), words));

        assertThat(items).hasSize(6).allSatisfy(item -> assertThat(bytes(item)).isLessThan(400 * 1024));
        assertThat(items.get(0).get("pieces").n()).isEqualTo("6");
        assertThat(items.stream().map(item -> item.get("words").s()).collect(Collectors.joining("\n")))
                .isEqualTo(words);
    }

    private static Article article(String url, String words) {
        return new Article(7, 42, "a.warc.gz", url, "example.jp", "", "f".repeat(24), "v".repeat(8), 3, words);
    }

    private static int bytes(Map<String, AttributeValue> item) {
        return item.entrySet().stream()
                .mapToInt(entry -> (entry.getKey()
                                + Objects.requireNonNullElse(
                                        entry.getValue().s(), entry.getValue().n()))
                        .getBytes(UTF_8)
                        .length)
                .sum();
    }
}
