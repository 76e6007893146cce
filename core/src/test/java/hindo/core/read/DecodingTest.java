package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import hindo.core.testing.Story;
import hindo.core.testing.Warc;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BrokenInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-31j", "x-eucJP-Open"})
    void aPageIsReadWhereverItsDescriptionIsCut(String encoding) {
        Charset charset = Charset.forName(encoding);
        for (int kept = 1; kept < 80; kept++) {
            Story story = Story.madeUp(kept);
            byte[] description = Warc.join(
                    Arrays.copyOf(story.text().getBytes(charset), kept), "...\"><meta content=\"".getBytes(charset));
            byte[] page =
                    Warc.join(Warc.join(description, description), story.html().getBytes(charset));
            assertThat(Decoding.text(page)).as("%s bytes", kept).endsWith(story.html());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE", "UTF-32BE", "UTF-32LE"})
    void aByteOrderMarkDecidesAndIsDropped(String encoding) throws IOException {
        byte[] bytes = "\uFEFF猫".getBytes(encoding);
        assertThat(Decoding.text(bytes)).isEqualTo("猫");
        assertThat(IOUtils.toString(Decoding.reader(new ByteArrayInputStream(bytes))))
                .isEqualTo("猫");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-31j", "x-eucJP-Open", "x-windows-iso2022jp"})
    void findsTextAfterALongScript(String encoding) {
        String page = "<script>" + "x = 1;\n".repeat(100_000) + "</script>"
                + Story.madeUp(1).html();
        assertThat(Decoding.text(page.getBytes(Charset.forName(encoding)))).isEqualTo(page);
    }

    @Test
    void aStreamGivesItsTextBeforeItFails() {
        Reader text = Decoding.reader(
                new SequenceInputStream(new ByteArrayInputStream("猫が鳴く。\n".getBytes(UTF_8)), new BrokenInputStream()));
        StringWriter read = new StringWriter();
        assertThatIOException().isThrownBy(() -> text.transferTo(read));
        assertThat(read).hasToString("猫が鳴く。\n");
    }
}
