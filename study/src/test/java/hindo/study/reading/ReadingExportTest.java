package hindo.study.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.core.testing.SharedData;
import hindo.study.testing.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadingExportTest {
    @TempDir
    Path folder;

    private Reader reader;

    @BeforeEach
    void open() throws IOException {
        reader = new Reader(folder);
    }

    @AfterEach
    void close() throws Exception {
        reader.close();
    }

    @Test
    void thePageWorksOfflineAndRemembersTheSwitchAndThePlace() throws IOException {
        reader.add("novel.txt", Reader.novel());
        reader.add("news.jsonl", Reader.ARTICLES);
        Path file = write();
        try (Page page = new Page(folder).open(file, 320)) {
            page.until("articles.children.length == 3");
            page.click("#articles li:nth-child(2) a");
            page.until("document.title.startsWith('猫の旅')");
            page.click("#text .unknown");
            assertThat(page.texts("#gloss strong")).isNotEmpty();
            assertThat(page.texts("#gloss button")).isEmpty();
            page.evaluate("(chapters.selectedIndex = 5, chapters.dispatchEvent(new Event('change')))");
            page.clickInView("#furigana [value=none]");
            page.until("progress.textContent != '0%'");

            page.leaveAndComeBack();

            page.until("scrollY > 0 && document.body.ariaBusy == 'false'");
            assertThat(page.text("#chapters :checked")).isEqualTo("第5章");
            assertThat(page.text("#furigana [aria-pressed=true]")).isEqualTo("None");
            assertThat(page.faults()).isEmpty();
            assertThat(page.requests())
                    .allMatch(url -> url.startsWith(file.toUri().toString()));
        }
    }

    @Test
    void anEpubHasItsTitleChaptersAndRuby() throws IOException {
        Files.copy(SharedData.path("study/kusamakura.epub"), folder.resolve("news/book.epub"));
        reader.reading().library.each(book -> {
            AuthorMarkup marks = book.markup();

            assertThat(book.title()).isEqualTo("草枕");
            assertThat(marks.headings())
                    .map(begin -> book.split.text().substring(begin, begin + 2))
                    .startsWith("一\n", "二\n")
                    .contains("十三");
            assertThat(marks.ruby().firstEntry().getValue().reading()).isEqualTo("やまみち");
            return true;
        });
    }

    @Test
    void theDeckHasTheMostUsefulWordsThatHaveAMeaning() throws Exception {
        reader.add("news.jsonl", Reader.ARTICLES);
        ReadingExport export = new ReadingExport(reader.reading());

        assertThat(export.deck().write(folder.resolve("one.apkg"), 1)).isEqualTo(1);
        export.deck().write(folder.resolve("all.apkg"), 20);
        assertThat(Reader.cards(folder.resolve("all.apkg")))
                .containsExactly("earthquake: <b>地震</b>で猫は庭を歩いた。", "valley: 猫は<b>渓谷</b>を歩いた。");
    }

    @Test
    void onlyAnEarlierPageIsReplaced() throws IOException {
        reader.add("news.jsonl", Reader.ARTICLES);
        Path mine = Files.writeString(folder.resolve("mine.html"), "<p>mine");

        assertThat(ReadingExport.checkPage(write(), List.of())).hasFileName("today.html");
        assertThatThrownBy(() -> ReadingExport.checkPage(mine, List.of()))
                .hasMessageContaining("not an earlier export");
    }

    @Test
    void aWholePercentageIsNotRoundedDownFurther() throws IOException {
        reader.add("share.txt", "猫だ。".repeat(29) + "地震だ。".repeat(21));

        assertThat(write()).content().contains("\"percent\":58,");
    }

    @Test
    void aPageHasTheNewestArticlesThatFitAndRefusesOneThatDoesNot() throws IOException {
        reader.add("2027-01-01.txt", "猫が庭を歩いた。\n".repeat(250_000));
        assertThatThrownBy(this::write)
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("2,000,000 characters");

        reader.add("2027-01-02.jsonl", Reader.ARTICLES);
        ReadingExport export = new ReadingExport(reader.reading());
        assertThat(export.articles()).isEqualTo(2);
        assertThat(export.isWhole()).isFalse();
    }

    private Path write() throws IOException {
        new ReadingExport(reader.reading()).writePage(folder.resolve("today.html"));
        return folder.resolve("today.html");
    }
}
