package hindo.run.folder;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.article.ReadResult;
import hindo.core.sentence.SplitArticle;
import hindo.core.task.Article;
import org.junit.jupiter.api.Test;

class StoredSentenceTest {
    private final StoredSentence second = new StoredSentence(
            new Article.Place("news.jsonl", 0, -1, 0),
            "",
            "",
            2,
            split("雨", "3人が来た。").spans().get(1).sentence().key());

    private static SplitArticle split(String headline, String body) {
        return SplitArticle.of(new ReadResult.Text(headline, body, "", "", "", "", false));
    }

    @Test
    void isFoundWhereMoreSentencesAreCutBeforeIt() {
        SplitArticle article = split("【速報】雨", "3人が来た。");

        assertThat(second.in(article).map(article::textOf)).contains("3人が来た。");
    }

    @Test
    void isNotTakenForAnEarlierOneWithOtherNumbers() {
        SplitArticle article = split("", "5人が来た。3人が来た。");

        assertThat(second.in(article).map(article::textOf)).contains("3人が来た。");
    }

    @Test
    void isAbsentFromAnArticleThatHasChanged() {
        assertThat(second.in(split("雨", "誰も来なかった。"))).isEmpty();
    }
}
