package hindo.core.read;

import static hindo.core.read.ReadFiles.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Archives;
import hindo.core.testing.Warc;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final String CAT = "猫が庭を歩いている。";
    private static final String DOG = "犬が外で鳴いている。";

    private static String kind(String name, String content) throws IOException {
        return Formats.of(InputFile.of(name, content.replace("~", "\n").getBytes(UTF_8)))
                .description();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x       | %PDF-1.7~猫がいる                                   | a PDF file
            a.txt   | {\\rtf1\\ansi 猫がいる}                             | an RTF file
            a.html  | %PDF-1.7                                            | a PDF file
            a.xml   | <?xml version="1.0"?><rss><title>猫</title></rss>   | XML
            x       | <feed xmlns="a"><title>猫</title><p>猫</p></feed>   | XML
            a.xml   | <?xml version="1.0"?>~<!DOCTYPE html><html><p>猫    | a web page
            a.txt   | <!-- saved --><html><p>猫がいる                     | a web page
            x       | <section>猫がいる</section>                         | a web page
            a.html  | <my-app><p>猫がいる</p></my-app>                    | a web page
            a.txt   | <速報> 猫がいる                                     | plain text
            a.txt   | [速報] 猫がいる                                     | plain text
            a.txt   | [1] 猫がいる                                        | plain text
            a.txt   | {猫} がいる                                         | plain text
            x       | text~猫がいる                                       | plain text
            x       | {"text":"猫"}~{"text":"犬"}                         | JSON Lines
            a.json  | {"text":"猫"}~{"text":"犬"}                         | JSON Lines
            a.jsonl | [~{"text":"猫"},~{"text":"犬"}~]                    | JSON
            a.json  | {~  "name": "猫"~}                                  | JSON with no field for the text
            x       | ["猫がいる", "犬がいる"]                            | JSON with no field for the text
            x       | 記事~~URL;Text~a;猫                                 | a table of articles
            a.csv   | text,warc_filename,warc_record_offset,warc_record_length | a selection
            a.txt   | warc_filename,warc_record_offset,warc_record_length | a selection
            """)
    void tellsAFormatByNameAndContent(String name, String content, String expected) throws IOException {
        assertThat(kind(name, content)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.jsonl", "a.json", "a.csv", "a.zip", "a.tar.gz", "a.wacz"})
    void anErrorPageUnderAnotherNameIsTheWrongFormat(String name) throws IOException {
        assertThat(read(name, "<html><body><p>ただいま点検をしています。")).containsExactly("wrong-format");
    }

    @Test
    void jsonLinesNamedAsOneTextAreNotCountedWithTheirKeys() throws IOException {
        assertThat(read("a.txt", "{\"text\":\"" + CAT + "\"}\n")).containsExactly("wrong-format");
    }

    @Test
    void randomBytesAreNotText() throws IOException {
        byte[] noise = new byte[2000];
        new Random(1).nextBytes(noise);
        assertThat(read("a.txt", noise)).containsExactly("unsupported");
    }

    @Test
    void everyFormatMayBeGzipOrZstd() throws IOException {
        for (String content : List.of(CAT, "[{\"text\":\"" + CAT + "\"}]", "id,text\n1," + CAT, "<p>" + CAT + "</p>")) {
            assertThat(read("x", Warc.gzip(content.getBytes(UTF_8)))).containsExactly(CAT);
            assertThat(read("x", Archives.zstd(content.getBytes(UTF_8)))).containsExactly(CAT);
        }
    }

    @Test
    void readsObjectsThatSpreadOverLines() throws IOException {
        String object = "{\n  \"tags\": [{\"a\": 1}],\n  \"text\": \"%s\"\n}\n";
        assertThat(read("a.json", object.formatted(CAT))).containsExactly(CAT);
        assertThat(read("a.jsonl", object.formatted(CAT) + object.formatted(DOG)))
                .containsExactly(CAT, DOG);
    }

    @Test
    void anElementWithoutTextCostsOnlyItself() throws IOException {
        assertThat(read("a.json", "[{\"text\":\"%s\"},\n7,\n{\"text\":\"%s\"}]".formatted(CAT, DOG)))
                .containsExactly(CAT, "malformed line 2", DOG);
    }

    @Test
    void aFileThatEndsEarlyGivesWhatCameBefore() throws IOException {
        assertThat(read("a.json", "[{\"text\":\"%s\"},\n".formatted(CAT))).containsExactly(CAT, "truncated line 2");
        assertThat(read("a.jsonl", "{\"text\":\"%s\"}\n{\"text\":\"犬".formatted(CAT)))
                .containsExactly(CAT, "truncated line 2");
        assertThat(read("a.csv", "id,text\n1,%s\n2,\"犬".formatted(CAT))).containsExactly(CAT, "truncated after line 2");
    }

    @Test
    void aTableFromASpreadsheetReadsAsACleanOne() throws IOException {
        String table = "記事の一覧\r\n\r\n ID ; TEXT \r\n1;\"%s\n%s\"\r\n;\r\nid;text\r\n2;%s;\r\n".formatted(CAT, DOG, DOG);
        assertThat(read("a.csv", table.getBytes(Charset.forName("windows-31j"))))
                .containsExactly(CAT + "\n" + DOG, DOG);
    }

    @Test
    void aTextThatASeparatorCutsIsNotCountedInPart() throws IOException {
        assertThat(read("a.csv", "id,text\n1,猫が,歩いている。\n2," + DOG)).containsExactly("malformed line 2", DOG);
    }

    @Test
    void aRowMayBeAsLongAsABook() throws IOException {
        assertThat(read("a.tsv", "id\ttext\n1\t" + CAT.repeat(50_000))).containsExactly(CAT.repeat(50_000));
    }
}
