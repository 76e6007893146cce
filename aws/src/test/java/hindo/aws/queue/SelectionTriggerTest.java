package hindo.aws.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectionTriggerTest {
    @ParameterizedTest
    @CsvSource({
        "selections/news.csv, news",
        "selections/Unsaved/2026/12/31/0a1b.csv, 0a1b",
        "selections/三月 の ニュース.csv, 三月 の ニュース",
        "selections/news.csv.metadata,",
        "selections/0a1b-manifest.csv,",
        "selections/.csv,",
        "results/news.csv,"
    })
    void aRunIsNamedForItsFile(String key, String name) {
        assertThat(SelectionTrigger.runName(key)).isEqualTo(Optional.ofNullable(name));
    }
}
