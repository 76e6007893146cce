package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.github.luben.zstd.Zstd;
import hindo.core.testing.Warc;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompressionTest {
    private static final String TEXT = "政府は新しい計画を発表した。";
    private static final byte[] PLAIN = TEXT.getBytes(UTF_8);

    private static String unwrap(byte[] stored) throws IOException {
        try (InputStream plain = Compression.unwrap(new ByteArrayInputStream(stored))) {
            return new String(plain.readAllBytes(), UTF_8);
        }
    }

    private static byte[] skippableFrame(int magic, byte[] content) {
        return ByteBuffer.allocate(8 + content.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(magic)
                .putInt(content.length)
                .put(content)
                .array();
    }

    @Test
    void readsEveryMemberAndFrame() throws IOException {
        for (byte[] stored : List.of(PLAIN, Warc.gzip(PLAIN), Zstd.compress(PLAIN))) {
            assertThat(unwrap(Warc.join(stored, stored))).isEqualTo(TEXT + TEXT);
        }
        assertThat(unwrap(new byte[0])).isEmpty();
    }

    @Test
    void passesASkippableFrame() throws IOException {
        assertThat(unwrap(Warc.join(skippableFrame(0x184D2A50, new byte[4]), Zstd.compress(PLAIN))))
                .isEqualTo(TEXT);
    }

    @Test
    void usesTheDictionaryThatAWarcOpensWith() throws IOException {
        byte[] frame = Zstd.compressUsingDict(PLAIN, PLAIN, 3);
        for (byte[] dictionary : List.of(PLAIN, Zstd.compress(PLAIN))) {
            assertThat(unwrap(Warc.join(skippableFrame(0x184D2A5D, dictionary), frame)))
                    .isEqualTo(TEXT);
        }
    }

    @Test
    void dataThatIsCutShortFails() {
        for (byte[] stored : List.of(Warc.gzip(PLAIN), Zstd.compress(PLAIN))) {
            for (int kept = 4; kept < stored.length; kept++) {
                byte[] cut = Arrays.copyOf(stored, kept);
                assertThatIOException().as("%s bytes", kept).isThrownBy(() -> unwrap(cut));
            }
        }
    }
}
