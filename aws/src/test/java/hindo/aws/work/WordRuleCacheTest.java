package hindo.aws.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import hindo.aws.Clients;
import hindo.aws.storage.Bucket;
import hindo.core.article.Period;
import hindo.core.words.SplitMode;
import hindo.core.words.WordRule;
import hindo.run.folder.RunSettings;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordRuleCacheTest {
    @Test
    void closesTheRuleThatWasUsedLongestAgoUnlessATaskHasIt() throws IOException {
        try (Clients clients = Clients.ofEnvironment();
                WordRuleCache cache = new WordRuleCache(new Bucket(clients, "never-read"));
                WordRuleCache.Loan held = cache.borrow(words(SplitMode.A))) {
            WordRule older = useOnce(cache, SplitMode.B);
            WordRule newer = useOnce(cache, SplitMode.C);

            assertThatIllegalStateException().isThrownBy(() -> older.count("猫"));
            assertThat(held.rule().count("猫")).hasSize(1);
            assertThat(useOnce(cache, SplitMode.C)).isSameAs(newer);
            assertThat(useOnce(cache, SplitMode.B)).isNotSameAs(older);
        }
    }

    private static WordRule useOnce(WordRuleCache cache, SplitMode split) throws IOException {
        try (WordRuleCache.Loan loan = cache.borrow(words(split))) {
            return loan.rule();
        }
    }

    private static RunSettings words(SplitMode split) {
        return new RunSettings(
                1, split, List.of(), "", "text", List.of(), List.of(), List.of(), Period.ALWAYS, "", false);
    }
}
