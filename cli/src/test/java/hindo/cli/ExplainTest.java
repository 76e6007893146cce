package hindo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainTest {
    private static final String PAGE = """
            <title>桜が開花｜見本新聞</title><nav id=menu><a href=/s>社会</a></nav>
            <div class=story><h1>桜が開花</h1><p>気象台が八日に発表した。<p>【写真】咲き始めた桜</div>""";

    @TempDir
    Path folder;

    @Test
    void showsEachLineWithItsReasonAndPlace() throws IOException {
        Hindo text = Hindo.run("text", "--explain", Files.writeString(folder.resolve("a.html"), PAGE));

        assertThat(text.exit()).isZero();
        assertThat(text.out().lines())
                .containsExactly(
                        "dropped\tnavigation\tbody > nav#menu\t社会",
                        "kept\theadline\tdiv.story > h1\t桜が開花",
                        "kept\tbody\tdiv.story > p\t気象台が八日に発表した。",
                        "dropped\tstock-phrase\tdiv.story > p\t【写真】咲き始めた桜");
    }

    @Test
    void showsTheLinesOfAPageThatIsSkipped() throws IOException {
        Hindo text = Hindo.run(
                "text", "--explain", "--selector", ".none", Files.writeString(folder.resolve("a.html"), PAGE));

        assertThat(text.out().lines()).hasSize(4).allMatch(line -> line.startsWith("dropped\tnot-selected\t"));
        assertThat(text.err()).contains("the selector finds no text");
    }

    @Test
    void printsTheTextOfAFileThatIsNoPage() throws IOException {
        assertThat(Hindo.run("text", "--explain", Files.writeString(folder.resolve("a.txt"), "桜が咲いた。"))
                        .out()
                        .lines())
                .containsExactly("桜が咲いた。");
    }
}
