package hindo.study.yomitan;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.words.Headwords;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import hindo.study.phrases.PhraseRow;
import hindo.study.testing.MadeUpRun;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadwordRanksTest {
    private static final List<String> ENTRIES = HeadwordRanks.of(
                    rows(
                            "1 する=900 する verb word 為る",
                            "2 この=800 この adnominal word 此の",
                            "3 日本=700 にほん noun place",
                            "4 明日=600 あした noun word",
                            "5 目=500 め noun word",
                            "6 子ども=400 こども noun word 子供",
                            "7 でも=300 でも conjunction word",
                            "8 〜目=200 め suffix word",
                            "9 今日=100 きょう noun word",
                            "10 今日=50 こんにち noun word",
                            "6959 ながら=9 ながら suffix word",
                            "11601 から=8 から conjunction word",
                            "11602 殻=7;から=1 から noun word",
                            "11603 タイ=6 たい noun place",
                            "11604 等=5 など suffix word",
                            "11605 楢=3;なら=1 なら noun word",
                            "11606 一=3 いち noun word",
                            "11607 楽天=2 らくてん noun word",
                            "11608 ますます=2 ますます adverb word",
                            "11609 ある〜=2 ある adnominal word 或る"),
                    rows(
                            "1 から=1000 から particle grammar",
                            "2 たい=850;タイ=1 たい auxiliary grammar",
                            "3 など=750 など particle grammar",
                            "4 1=600;一=50 1 noun numeral",
                            "5 ながら=500 ながら particle grammar",
                            "6 田中=450 たなか noun name",
                            "7 2012=350 2012 noun numeral",
                            "8 楽天=250 らくてん noun name",
                            "9 NHK=150 nhk noun latin",
                            "10 から=2 から auxiliary grammar",
                            "11 子供=1 こども noun name",
                            "12 ろう=1 ろう noun unknown"),
                    List.of(new PhraseRow(List.of("気になる"), "きになる", 450, 9)))
            .stream()
            .map(entry -> entry.getKey().term() + " " + entry.getKey().reading() + "=" + entry.getValue())
            .toList();

    /** A line ends with its lemma, unless that is its first spelling. */
    private static List<WordRow> rows(String... lines) {
        List<WordRow> rows = new ArrayList<>();
        for (String line : lines) {
            String[] columns = line.split(" ", -1);
            List<Spelling> spellings = Spelling.parse(columns[1]);
            int rank = Integer.parseInt(columns[0]);
            rows.add(new WordRow(
                    rank,
                    spellings.get(0).text(),
                    columns[2],
                    PartOfSpeech.ofLabel(columns[3]),
                    WordClass.ofLabel(columns[4]),
                    spellings.stream().mapToLong(Spelling::count).sum(),
                    BigDecimal.ONE,
                    1,
                    1,
                    null,
                    rank,
                    spellings,
                    Headwords.identity(
                            spellings.get(0).text(),
                            columns[2],
                            WordClass.ofLabel(columns[4]),
                            columns.length > 5 ? columns[5] : spellings.get(0).text())));
        }
        return rows;
    }

    @Test
    void aPhraseHasTheRankThatItsCountWouldHave() {
        assertThat(ENTRIES)
                .filteredOn(entry -> entry.startsWith("気になる"))
                .singleElement()
                .asString()
                .contains("きになる")
                .endsWith("6");
    }

    @Test
    void strayGrammarShowsNoRank() {
        List<WordRow> list = new MadeUpRun().upTo(20_002).build().words();

        assertThat(HeadwordRanks.of(list, rows("1 ぜ=5 ぜ particle grammar", "2 たら=1 たら particle grammar"), List.of()))
                .extracting(entry -> entry.getKey().term())
                .contains("ぜ")
                .doesNotContain("たら");
    }

    /** What Yomitan shows for a term: every entry that has it, as {@code reading=rank}. */
    private static Stream<String> shown(String term) {
        return ENTRIES.stream()
                .filter(entry -> entry.startsWith(term + " "))
                .map(entry -> entry.substring(term.length() + 1));
    }

    @ParameterizedTest
    @CsvSource({"から, から=1", "ながら, ながら=5", "等, など=3", "目, め=5", "楽天, らくてん=8", "一, いち=4", "子供, こども=6"})
    void aCommonWordNeverShowsARareHomographsRank(String term, String entry) {
        assertThat(shown(term)).containsExactly(entry);
    }

    @ParameterizedTest
    @CsvSource({"殻, から=11602", "タイ, タイ=11603", "楢, なら=11605", "でも, でも=7", "ますます, ますます=11608"})
    void aWordKeepsItsRankUnderItsOwnSpelling(String term, String entry) {
        assertThat(shown(term)).containsExactly(entry);
    }

    @ParameterizedTest
    @CsvSource({"たい, たい=2", "田中, たなか=6", "１, いち=4", "2012, =7", "ＮＨＫ, =9"})
    void otherWordsGetTheRankOfTheirCount(String term, String entry) {
        assertThat(shown(term)).containsExactly(entry);
    }

    @ParameterizedTest
    @CsvSource({
        "為る, する=1",
        "此の, この=2",
        "日本, にほん=3 にっぽん=3",
        "明日, あした=4 あす=4 みょうにち=4",
        "乍ら, ながら=5",
        "或る, ある=11609",
        "今日, きょう=9 こんにち=10"
    })
    void givesTheDictionarysHeadwordAndUsualReadings(String term, String entries) {
        assertThat(shown(term)).containsExactlyInAnyOrder(entries.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"なら", "ろう", "〜目"})
    void showsNoRankRatherThanAFalseOne(String term) {
        assertThat(shown(term)).isEmpty();
    }
}
