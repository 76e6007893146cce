package hindo.core.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.Limits;
import hindo.core.sentence.Sentence;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Vocabulary;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlockTest {
    private static final Article.Place PLACE = new Article.Place("crawl/a.warc.gz", 4096, -1, 2);
    private static final Article.Hashes HASHES = new Article.Hashes("f", "w", "v");

    private static Block block(long task, String url, List<List<String>> sentences) {
        Vocabulary forms = new Vocabulary();
        List<Article.Bag> bags = new ArrayList<>();
        for (List<String> words : sentences) {
            int n = bags.size();
            bags.add(new Article.Bag(
                    new Sentence(-n * 0x1234567890abcdL, n % 2 == 0, n % 3 == 0, n % 5 == 0),
                    words.stream()
                            .mapToInt(word ->
                                    forms.number(new WordForm(word, word, WordClass.WORD, PartOfSpeech.NOUN, word)))
                            .toArray()));
        }
        BlockBuilder builder = new BlockBuilder(task);
        builder.add(new Article(7, PLACE, url, "", "", HASHES, bags), forms);
        return builder.build();
    }

    private static List<List<String>> words(Block block) {
        List<String> forms = block.lines(Block.Kind.FORMS);
        return BlockFormat.articles(block).get(0).sentences().stream()
                .map(bag -> Arrays.stream(bag.forms())
                        .mapToObj(form -> BlockFormat.form(forms.get(form)).lemma())
                        .toList())
                .toList();
    }

    @Test
    void givesAnArticleBackWithTheCommonestWordFirstInEachBag() {
        Block block = block(0, "https://a.example/\t\ud800", List.of(List.of("猫", "犬", "犬"), List.of(), List.of("鳥")));
        Article article = BlockFormat.articles(block).get(0);

        assertThat(words(block)).containsExactly(List.of("犬", "犬", "猫"), List.of(), List.of("鳥"));
        assertThat(article)
                .isEqualTo(
                        new Article(7, PLACE, "https://a.example/\uFFFD\uFFFD", "", "", HASHES, article.sentences()));
        assertThat(article.sentences())
                .map(Article.Bag::sentence)
                .containsExactly(
                        new Sentence(0, true, true, true),
                        new Sentence(-0x1234567890abcdL, false, false, false),
                        new Sentence(-2 * 0x1234567890abcdL, true, false, false));
    }

    @Test
    void doesNotTellTheOrderOfWords() {
        assertThat(block(0, "", List.of(List.of("犬", "が", "猫", "を", "追う"))))
                .isEqualTo(block(0, "", List.of(List.of("猫", "が", "犬", "を", "追う"))));
    }

    @Test
    void otherContentOrAnotherTaskGivesAnotherId() {
        assertThat(List.of(
                        block(0, "", List.of(List.of("犬"))).id(),
                        block(1, "", List.of(List.of("犬"))).id(),
                        block(0, "", List.of(List.of("猫"))).id()))
                .doesNotHaveDuplicates()
                .allMatch(id -> id >= 0);
    }

    @Test
    void anArticleWithTheMostFormsAllowedComesInPiecesThatFitAnItem() {
        List<List<String>> sentences = IntStream.range(0, Limits.ARTICLE_WORDS / 100)
                .mapToObj(sentence -> IntStream.range(0, 100)
                        .mapToObj(word -> "語" + (1_000_000 + 100 * sentence + word))
                        .toList())
                .toList();
        Block block = block(0, "", sentences);

        assertThat(words(block)).isEqualTo(sentences);
        assertThat(block.pieces()).allSatisfy(piece -> {
            byte[] stored = piece.text().getBytes(UTF_8);
            assertThat(stored.length).isLessThanOrEqualTo(300_000);
            assertThat(new String(stored, UTF_8)).isEqualTo(piece.text());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"ぁゖこーひー", "!vwxyz\"\\", "えーwi-fi 𠮷ヴ"})
    void anyReadingSurvives(String reading) {
        WordForm form = new WordForm("語", reading, WordClass.WORD, PartOfSpeech.NOUN, "ご");
        assertThat(BlockFormat.form(BlockFormat.formLine(form))).isEqualTo(form);
    }
}
