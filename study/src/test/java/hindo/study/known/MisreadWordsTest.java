package hindo.study.known;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.core.testing.SharedData;
import hindo.study.WordIndex;
import hindo.study.testing.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports in which a homophone, a kanji or a stray word is easily taken for a known word. */
class MisreadWordsTest {
    private static final String NOTES = "#separator:tab\n#html:false\n";
    private static final String JPDB = """
            {"cards_vocabulary_jp_en": [
              {"vid": 1, "spelling": "公園", "reading": "こうえん", "reviews": [{"grade": "okay"}]},
              {"vid": 2, "spelling": "橋", "reading": "はし", "reviews": [{"grade": "unknown"}, {"grade": "easy"}]},
              {"vid": 3, "spelling": "食べる", "reading": "たべる", "reviews": []},
              {"vid": 4, "spelling": "開始", "reading": "かいし", "reviews": [{"grade": "unknown"}]}],
             "cards_vocabulary_en_jp": [{"vid": 5, "spelling": "人", "reading": "ひと", "reviews": [{"grade": "known"}]}],
             "cards_kanji_char_keyword": [{"character": "米", "reviews": [{"grade": "okay"}]}]}
            """;

    private final WordIndex list = Lists.of(
            "講演 こうえん",
            "公園 こうえん",
            "箸 はし",
            "橋 はし",
            "人 にん",
            "人 ひと",
            "米 べい",
            "党 とう",
            "ごめん ごめん",
            "食べる たべる verb",
            "開始 かいし",
            "明日 あした",
            "日本 にほん",
            "AB型 えーびーがた",
            "型 かた",
            "1人 ひとり",
            "目 め",
            "〜目 め",
            "テレビ局 てれびきょく",
            "こう こう",
            "こう かう",
            "軽々 かるがる");

    @TempDir
    Path folder;

    private List<String> known(String content) throws IOException {
        return known(Files.writeString(folder.resolve("known.txt"), content));
    }

    private List<String> known(Path file) {
        KnownWords known = KnownWords.read(List.of(file), list, message -> {});
        return list.rows().stream()
                .filter(known::has)
                .map(row -> row.word() + " " + row.reading())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", ""})
    void readsTheReviewedVocabularyOfJpdb(String lineBreak) throws IOException {
        assertThat(known(JPDB.replace("\n", lineBreak))).containsExactly("公園 こうえん", "橋 はし", "人 ひと");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"cards_vocabulary_jp_en\": [{\"spelling\": \"橋\", \"reading\": \"はし\", \"reviews\": [{}]}, {\"spe",
                "{\"cards_vocabulary_jp_en\": [{\"word\": \"橋\"}]}",
                "{\"words\": [\"橋\"]}",
                "[{\"word\": \"橋\", \"status\": \"unknown\"}]",
                "<?xml version=\"1.0\"?>\n<words><word>橋</word></words>",
                "<!DOCTYPE html>\n<p>橋</p>",
                "公園、橋、人。\n私は公園で人に会った。\n人が橋を渡っていく。\n明日は日本へ行くつもりだ。\n",
            })
    void refusesWhatItCouldOnlyHalfRead(String content) {
        assertThatThrownBy(() -> known(content))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("known.txt");
    }

    @Test
    void aRemarkInALaterFieldDoesNotReplaceTheWord() throws IOException {
        assertThat(known(NOTES + "ごめん\tごめん\tsorry\tWe have ごめ＼ん by itself\n")).containsExactly("ごめん ごめん");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "人 あの人は先生です。\t人ひと    person あの人ひとは先生せんせいです。 That person is a teacher.",
                "人 あの人は先生です。\t人ひと person",
                "人\tperson\t先生\t人[ひと]"
            })
    void findsTheReadingOnTheBackOfACard(String card) throws IOException {
        assertThat(known(NOTES + card)).containsExactly("人 ひと");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#notetype column:1\nRTK\trice\t米\nRTK\tparty\t党\nRTK\tsignature\t署\nRTK\tfamily name\t氏\n",
                "#deck column:1\nHeisig\trice\t米\n",
                "米\trice\n党\tparty\n署\tsignature\n"
            })
    void kanjiWithKeywordsMakeNoWordKnown(String notes) throws IOException {
        assertThat(known(NOTES + notes)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\tkeyword\n", "\tべい\tkeyword\n"})
    void aLongRunOfSingleKanjiMakesNoWordKnown(String rest) throws IOException {
        String kanji = "米党人橋目型一二三四五六七八九十口日月田"
                .chars()
                .mapToObj(one -> Character.toString(one) + rest)
                .collect(Collectors.joining());

        assertThat(known(NOTES + kanji)).isEmpty();
    }

    @Test
    void aSingleKanjiAmongWordsIsAWord() throws IOException {
        assertThat(known(
                        NOTES + "#notetype column:1\nRTK\t米\trice\nBasic\t橋\tbridge\nBasic\t公園\tpark\nBasic\t党\tparty"))
                .containsExactly("公園 こうえん", "橋 はし", "党 とう");
    }

    @Test
    void knowsAWordByAnotherOfItsUsualReadings() throws IOException {
        assertThat(known("明日,あす\n日本[にっぽん]\n")).containsExactly("明日 あした", "日本 にほん");
    }

    @Test
    void readsTheHeadwordsOfHindosOwnNotes() throws IOException {
        String notes = """
                AB型[えーびーがた]\tえーびーがた\ttype AB\t\t\t14
                1人[ひとり]\tひとり\tone person\t\t\t16
                〜目[め]\tめ\t-th\t\t\t18
                テレビ 局[きょく]\tテレビきょく\tTV station\t\t\t19
                """;

        assertThat(known(NOTES + notes)).containsExactly("AB型 えーびーがた", "1人 ひとり", "〜目 め", "テレビ局 てれびきょく");
    }

    @Test
    void knowsAReleasedNoteWhoseReadingWasCorrected() throws IOException {
        assertThat(known(NOTES + "軽々[けいけい]\tけいけい\tlightly\t\t\t9000\n")).containsExactly("軽々 かるがる");
    }

    @Test
    void readsARealExportWithoutItsWelcomeNote() {
        assertThat(known(SharedData.path("study/kaishi-notes.txt")))
                .containsExactly("人 ひと", "食べる たべる", "明日 あした", "日本 にほん", "目 め", "こう こう");
    }

    @ParameterizedTest
    @ValueSource(strings = {"kokoro.txt", "episode.srt", "episode.ass", "kusamakura.epub", "JMdict_mini.xml"})
    void refusesAnotherFileOfALearners(String name) {
        Path file = SharedData.path("study/" + name);

        assertThatThrownBy(() -> known(file)).isInstanceOf(UnusableInputException.class);
    }

    @Test
    void aReaderMayHaveTheFirstWordsOfAList() {
        KnownWords known = KnownWords.firstOf(list, 2);

        assertThat(Lists.RULE.tokens("公園の橋").stream().map(token -> known.has(token.form())))
                .containsExactly(true, false, false);
    }
}
