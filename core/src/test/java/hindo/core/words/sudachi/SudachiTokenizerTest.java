package hindo.core.words.sudachi;

import static com.worksap.nlp.sudachi.Tokenizer.SplitMode.C;
import static org.assertj.core.api.Assertions.assertThat;

import com.worksap.nlp.sudachi.Config;
import com.worksap.nlp.sudachi.Dictionary;
import com.worksap.nlp.sudachi.DictionaryFactory;
import com.worksap.nlp.sudachi.Morpheme;
import com.worksap.nlp.sudachi.PathAnchor;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import hindo.core.testing.SharedData;
import hindo.core.testing.Story;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The tuning must not change a token. Stock is Sudachi's default configuration less its yomigana plugin, on the
 * dictionary as its makers publish it.
 */
class SudachiTokenizerTest {
    private static final String WITHOUT_YOMIGANA = """
            {"allowEmptyMorpheme": false, "inputTextPlugin": [
              {"class": "com.worksap.nlp.sudachi.DefaultInputTextPlugin"},
              {"class": "com.worksap.nlp.sudachi.ProlongedSoundMarkInputTextPlugin"}]}
            """;

    /** Every so manyth article is compared. {@code -Dhindo.stride=1} compares them all. */
    private static final int STRIDE = Integer.getInteger("hindo.stride", 50);

    private static final Path PUBLISHED =
            WordSettings.defaults().systemDictionary().getParent().resolveSibling("published.dic");

    private static final Dictionary STOCK;
    private static final Tokenizer TUNED;

    static {
        Path file = WordSettings.defaults().systemDictionary();
        try {
            STOCK = new DictionaryFactory().create(stockSettings());
            TUNED = SudachiTokenizer.open(file, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Config stockSettings() throws IOException {
        return Config.fromJsonString(WITHOUT_YOMIGANA, PathAnchor.classpath())
                .systemDictionary(PUBLISHED)
                .withFallback(Config.defaultConfig());
    }

    @ParameterizedTest
    @ValueSource(strings = {"text/wikinews.jsonl", "text/livedoor", "text-2/wikipedia.jsonl"})
    void givesStockTokensForRealText(String corpus) throws IOException {
        List<Story> stories = Story.read(SharedData.path(corpus));
        assertThat(stories).isNotEmpty();
        for (int i = 0; i < stories.size(); i += STRIDE) {
            stories.get(i)
                    .text()
                    .lines()
                    .filter(line -> line.length() < 5_000)
                    .forEach(SudachiTokenizerTest::assertSameTokens);
        }
    }

    @Property(seed = "1", tries = 10_000)
    void givesStockTokensForGeneratedText(@ForAll("awkward") String text) {
        assertSameTokens(text);
    }

    @Property(seed = "1", tries = 5_000)
    void givesStockTokensForRunsOfKatakana(@ForAll("katakana") String text) {
        assertSameTokens(text);
    }

    /** One entry has ids that differ, and one leaves its cost to Sudachi. */
    @Test
    void givesStockTokensWithAUserDictionary(@TempDir Path folder) throws IOException {
        Path system = WordSettings.defaults().systemDictionary();
        Path source = Files.writeString(folder.resolve("user.csv"), """
                鯖活,5146,4790,6000,鯖活,名詞,普通名詞,一般,*,*,*,サバカツ,鯖活,*,*,*,*,*
                橋直し,5139,5139,-32768,橋直し,名詞,普通名詞,一般,*,*,*,ハシナオシ,橋直し,*,*,*,*,*
                ぴえっ,1294,1294,9000,ぴえっ,動詞,一般,*,*,五段-ラ行,連用形-促音便,ピエッ,ぴえる,*,*,*,*,*
                """);
        Config settings = stockSettings()
                .addUserDictionary(new BinaryDictionary(UserDictionaries.read(
                        source, SudachiTokenizer.map(source), new BinaryDictionary(SudachiTokenizer.map(PUBLISHED)))));
        List<String> pieces = List.of("鯖活", "橋直し", "ぴえっ", "た", "さん", "動", "の", "ピ", "3", "。");
        Random random = new Random(1);
        int userWords = 0;
        try (Dictionary stock = new DictionaryFactory().create(settings);
                Tokenizer tuned = SudachiTokenizer.open(system, List.of(source))) {
            for (int i = 0; i < 1000; i++) {
                String text =
                        random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
                List<Morpheme> tokens = stock.create().tokenize(C, text);
                assertThat(describe(tuned, text)).as(text).isEqualTo(describe(tokens));
                userWords += (int) tokens.stream()
                        .filter(token -> token.getDictionaryId() == 1)
                        .count();
            }
        }
        assertThat(userWords).isGreaterThan(500);
    }

    @Test
    void looksUpEntriesThatNeverWinInASentence() {
        List<String> readings = TUNED.whileOpen(() ->
                TUNED.lookUp("市場").stream().map(id -> TUNED.entry(id).reading()).toList());

        assertThat(readings).contains("シジョウ", "イチバ");
    }

    @Test
    void namesTheDictionaryAlikeInBothLayouts() throws IOException {
        try (Tokenizer published = SudachiTokenizer.open(PUBLISHED, List.of())) {
            assertThat(published.version()).isEqualTo(TUNED.version()).isEqualTo("SudachiDict core 20260116");
        }
    }

    @Test
    void doesNotTakeAnotherEditionForTheCoreDictionary() {
        assertThat(SudachiTokenizer.describe("20260116", 359_000_000))
                .isEqualTo("Sudachi dictionary 20260116 of 359000000 bytes");
    }

    @Provide
    Arbitrary<String> awkward() {
        return AwkwardText.wellFormed();
    }

    /** Whole words, unknown names and fragments, between neighbours that favour a name, a verb or a noun. */
    @Provide
    Arbitrary<String> katakana() {
        return Combinators.combine(
                        Arbitraries.of("", "お", "の", "田中", "東京", "「", "3", "・"),
                        Arbitraries.of("サッカー", "キング", "ホテル", "サービス", "ショボ", "サボ", "ヌペロヴ", "ア", "ッ", "ー", "ン")
                                .list()
                                .ofMinSize(1)
                                .ofMaxSize(3),
                        Arbitraries.of("", "氏", "さん", "市", "する", "って", "った", "な", "い", "・", "！"))
                .as((before, pieces, after) -> before + String.join("", pieces) + after);
    }

    private static void assertSameTokens(String text) {
        assertThat(describe(TUNED, text))
                .as(text)
                .isEqualTo(describe(STOCK.create().tokenize(C, text)));
    }

    private static List<?> describe(Tokenizer tokenizer, String text) {
        List<List<?>> tokens = new ArrayList<>();
        tokenizer.tokenize(Stream.of(text).filter(some -> !some.isEmpty()), (sentence, segments) -> {
            for (int i = 0; i < segments.size(); i++) {
                Tokenizer.Entry entry = segments.entry(i);
                tokens.add(List.of(
                        segments.begin(i),
                        segments.end(i),
                        segments.entryId(i),
                        entry.tags(),
                        entry.dictionaryForm(),
                        entry.normalizedForm()));
            }
        });
        return tokens;
    }

    private static List<?> describe(List<Morpheme> tokens) {
        return tokens.stream()
                .map(token -> List.of(
                        token.begin(),
                        token.end(),
                        token.getDictionaryId() < 0 ? Tokenizer.UNLISTED : token.getWordId(),
                        token.partOfSpeech(),
                        token.dictionaryForm(),
                        token.normalizedForm()))
                .toList();
    }
}
