package hindo.study.examples;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.sentence.AnalysedArticle;
import hindo.study.WordIndex;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExampleChoiceTest {
    private static List<String> examples(WordIndex list, List<Path> known, String body) {
        return examples(Sentences.choice(list, known), body);
    }

    private static List<String> examples(ExampleChoice choice, String body) {
        choice.consider(Lists.article(body));
        return choice.choices().stream()
                .map(found -> found.example()
                        .map(example -> new StringBuilder(example.sentence())
                                .insert(example.end(), '>')
                                .insert(example.begin(), '<')
                                .toString())
                        .orElse(""))
                .toList();
    }

    private static List<String> examples(String body, String... rows) {
        return examples(Lists.of(rows), List.of(), body);
    }

    @ParameterizedTest
    @CsvSource({"猫 ねこ, 猿 さる, 猫が<魚>を食べた。", "猿 さる, 猫 ねこ, 猿が<魚>を食べた。"})
    void prefersASentenceWhoseOtherWordsComeEarlier(String earlier, String later, String example) {
        List<String> rows = new ArrayList<>(List.of(earlier, "魚 さかな"));
        IntStream.range(0, 1000).forEach(filler -> rows.add("語" + filler + " ご"));
        rows.add(later);
        WordIndex list = Lists.of(rows.toArray(String[]::new));
        ExampleChoice choice =
                new ExampleChoice(list.rows().subList(1, 2), list::find, form -> false, Sentences.GLOSSARY);

        assertThat(examples(choice, "猿が魚を食べた。猫が魚を食べた。")).containsExactly(example);
    }

    @Test
    void countsKnownWordsAsEarlier(@TempDir Path folder) throws IOException {
        Path known = Files.writeString(folder.resolve("known.txt"), "猫");

        assertThat(examples(Lists.of("魚 さかな"), List.of(known), "猿が魚を食べた。猫が魚を食べた。"))
                .containsExactly("猫が<魚>を食べた。");
    }

    @Test
    void marksAVerbWithItsEndings() {
        assertThat(examples("猫は魚を食べられなかったらしい。", "食べる たべる verb")).containsExactly("猫は魚を<食べられなかった>らしい。");
    }

    @Test
    void neverShowsAnotherWordOfTheSameSpelling() {
        assertThat(examples("右の方に曲がった。", "方 かた", "方 ほう")).containsExactly("", "右の<方>に曲がった。");
    }

    @Test
    void prefersTheSpellingOnTheCard() {
        assertThat(examples("ネコが魚を食べた。猫が魚を食べた。", "猫;ネコ ねこ")).containsExactly("<猫>が魚を食べた。");
    }

    @Test
    void prefersANounThatStandsFree() {
        assertThat(examples("兄は大学病院に行った。兄は大学と病院に行った。", "大学 だいがく")).containsExactly("兄は<大学>と病院に行った。");
    }

    @Test
    void givesTwoCardsDifferentSentencesWhereItCan() {
        assertThat(examples("猫が魚を食べた。猫は魚を食べる。", "猫 ねこ", "魚 さかな")).containsExactly("<猫>が魚を食べた。", "猫は<魚>を食べる。");
    }

    @Test
    void sharesASentenceOnlyWhereACardHasNoOther() {
        assertThat(examples("猫が魚を食べた。", "猫 ねこ", "魚 さかな")).containsExactly("<猫>が魚を食べた。", "猫が<魚>を食べた。");
        assertThat(examples("猫が魚を食べた。猫がいた！", "猫 ねこ", "魚 さかな")).containsExactly("<猫>がいた！", "猫が<魚>を食べた。");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            an idiom                    | 腹 はら            | 兄の態度に腹が立った。             | 兄は腹を手で押さえた。
            an idiom in the passive     | 売る うる verb     | 店員に油を売られては困る。         | 店員は油を量って売った。
            an idiom with も for を     | 息 いき            | 兄は息もつかずに走った。           | 兄は息を止めて走った。
            an idiom with は put in     | 鼻 はな            | 兄の自慢は鼻にはつかない。         | 兄は鼻をかいた。
            a verb and its noun         | 打つ うつ verb     | 市にはもう打つ手がない。           | 選手がボールを打つ。
            a pronoun and its particle  | 誰 だれ pronoun    | 誰かが窓を開けた。                 | 誰が窓を開けたのか。
            a title                     | 海 うみ            | 兄は『海の歌』を読んだ。           | 兄は海の歌を歌った。
            a title in plain brackets   | 海 うみ            | 映画「海の歌」が始まった。         | 兄は「明日は海へ行きたい」と言った。
            a longer loanword           | バック ばっく      | 名場面をプレイバックした。         | 車がバックで入った。
            a name in two parts         | リアル りある      | 兄はリアル・スティールを見た。     | 兄はリアルを求めた。
            a noun joined to a name     | 商店 しょうてん    | 佐藤商店が店を閉めた。             | 町の商店が店を閉めた。
            a loanword in a compound    | ピンチ ぴんち      | 画像はピンチ操作で回る。           | 投手はピンチを逃れた。
            a longer name               | 経済 けいざい      | 帯広経済新聞が伝えた。             | 帯広の経済が伸びた。
            a product's name            | マジック まじっく  | 新型はマジック3を積んだ。          | 兄はマジックを見た。
            an aside                    | 税込 ぜいこみ      | 本の値段は千円（税込）だ。         | 本の値段は税込で千円だ。
            a suffix in doubt           | 下 か suffix       | 兄は画面下のボタンを押した。       | 兄は町をその監視下に置いた。
            a sexual compound           | 関係 かんけい      | 二人は肉体関係を持った。           | 二人は良い関係を保った。
            a sexual phrase             | 関係 かんけい      | 二人は体の関係を持った。           | 二人は仕事の関係を保った。
            a bare stem                 | 薄い うすい i-adjective | 兄は薄ガラスを買った。        | 兄は薄いガラスを買った。
            a verbal noun in a compound | 盛り もり          | 祭りの企画は盛り沢山だった。       | この店はご飯の盛りがよい。
            an adjective made a noun    | 厚い あつい i-adjective | 兄は板の厚さを測った。        | 兄は厚い板を買った。
            a verb made a noun          | 取り組む とりくむ verb | 兄は仕事の取り組み方を変えた。 | 兄は仕事に取り組みます。
            a verb that ends a compound | 崩す くずす verb   | 兄の趣味はブロック崩しです。       | 兄はブロックを崩した。
            a stem in a list of nouns   | つぶやく つぶやく verb | つぶやき、天気予報などの設定をします。 | 兄は一言をつぶやき、家を出た。
            a noun fused with は        | 実 じつ            | 通知エリアというものの実は設定も可能だ。 | 兄は実の親を探した。
            the purpose of going        | 試し ためし        | 兄は新型を試しに行ってみた。       | 兄は試しに新型を使った。
            a title without its brackets | 走る はしる verb  | 新作は「走ってポン」だ。兄は走ってポンを買った。 | 兄は走ってパンを買った。
            another reading             | 切れ きれ          | 兄は電池切れに気づいた。           | この包丁は切れがよい。
            a counter that changes      | 本 ほん counter    | 兄は鉛筆を3本買った。              | 兄は鉛筆を5本買った。
            the copula's ある           | ある ある verb     | 問題はそれだけではありません。     | 机の上に本があります。
            the copula's ない           | ない ない i-adjective | それは兄の本じゃない。          | 机の上に本がない。
            a sexual sentence           | 増える ふえる verb | セックスの悩みが増えた。           | 仕事の悩みが増えた。
            an abusive sentence         | 兄 あに            | 兄はブスだと言った。               | 兄はバカンスだと言った。
            """)
    void neverShowsAWordIn(String fault, String row, String unfit, String fit) {
        assertThat(examples(unfit, row)).containsExactly("");
        assertThat(examples(fit, row).get(0).replaceAll("[<>]", "")).isEqualTo(fit);
    }

    @Test
    void speechLaterInAnArticleHidesNoTitle() {
        assertThat(MisleadingUses.titlesIn("映画『風の谷』が公開された。\n監督は「多くの人に見てほしい」と話した。"))
                .containsExactly("風の谷");
        assertThat(MisleadingUses.titlesIn("映画『風の谷』の監督は「多くの人に見てほしい」と話した。")).containsExactly("風の谷");
    }

    @Test
    void namesAnExamplesFileWithoutAHomeFolder() {
        ExampleChoice choice = Sentences.choice(Lists.of("猫 ねこ"), List.of());
        choice.consider(new AnalysedArticle(
                "", "backup/home/alice/a.txt", "", "", Lists.article("猫が魚を食べた。").body()));

        assertThat(choice.choices().get(0).example().orElseThrow().origin().input())
                .isEqualTo("~/a.txt");
    }

    @Test
    void anOffensiveWordMayHaveItsOwnExample() {
        assertThat(examples("警察は痴漢を捕まえた。", "警察 けいさつ", "痴漢 ちかん")).containsExactly("", "警察は<痴漢>を捕まえた。");
    }

    @ParameterizedTest
    @CsvSource({"使う つかう verb, 兄は車を<使ってない>。", "挑む いどむ verb, 兄は記録に<挑んで>いる。", "怒る おこる verb, 兄は母に<怒られてます>。"})
    void neverCutsAnEndingInTwo(String row, String example) {
        assertThat(examples(example.replaceAll("[<>]", ""), row)).containsExactly(example);
    }

    @Test
    void prefersAWordWithItsUsualPartner() {
        assertThat(examples("男は会社で料理を認めた。男は会社で容疑を認めた。女も会社で容疑を認めた。", "認める みとめる verb"))
                .containsExactly("男は会社で容疑を<認めた>。");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            no subject or object | 学生 がくせい    | 明日には町の学生でも予定される。 | 明日には町の学生も招待される。
            a repeated word      | 電車 でんしゃ    | 雪の影響で電車に影響が出た。     | 雪の影響で電車に被害が出た。
            a reason alone       | 電車 でんしゃ    | 兄は町まで電車で行くからです。   | 兄は町まで電車で行くそうです。
            a word of two readings | 電車 でんしゃ  | 兄は電車で縁を見ていた。         | 兄は電車で海を見ていた。
            a loose kanji        | 電車 でんしゃ    | 兄は電車で画面下を見ていた。     | 兄は電車で画面全体を見ていた。
            a causative          | 騒ぐ さわぐ verb | 兄は夜まで町を騒がせていた。     | 兄は夜まで町で騒いでいた。
            """)
    void prefersASentenceWithout(String fault, String row, String worse, String better) {
        assertThat(examples(worse + better, row).get(0).replaceAll("[<>]", "")).isEqualTo(better);
    }

    @Test
    void prefersASentenceThatSaysWhatItIsAbout() {
        assertThat(examples("兄がよく魚を食べる店だ。兄はよく魚を店で食べる。", "魚 さかな")).containsExactly("兄はよく<魚>を店で食べる。");
    }

    @Test
    void showsTheUsageThatIsCommonest() {
        assertThat(examples("兄は本をしまう。兄は寝てしまう。姉は本を読んでしまう。父は家を売ってしまう。", "しまう しまう verb")
                        .get(0))
                .containsPattern("[てで]<しまう>");
    }

    @Test
    void avoidsASitesStockSentence() {
        String stock = IntStream.range(0, 10)
                .mapToObj(number -> "このサイトには" + number + "本の記事があります。")
                .collect(Collectors.joining());

        assertThat(examples(stock + "記者は事故について長い記事を書いた。", "記事 きじ")).containsExactly("記者は事故について長い<記事>を書いた。");
    }

    @Test
    void givesNoExampleRatherThanOneFullOfFlaws() {
        assertThat(examples("でも…それで…まあ…猫（雑種）じゃないんです！", "猫 ねこ")).containsExactly("");
        assertThat(examples("でも猫（雑種）がいるんです！", "猫 ねこ")).containsExactly("でも<猫>（雑種）がいるんです！");
    }
}
