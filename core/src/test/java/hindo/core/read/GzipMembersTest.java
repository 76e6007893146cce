package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.testing.Warc;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** Every other test would pass on the JDK's inflater alone. These show that libdeflate loads and does the work. */
class GzipMembersTest {
    private static final byte[] TEXT = "橋を直す。".repeat(100).getBytes(UTF_8);
    private static final int GZIP_HEADER_BYTES = 10;

    @Test
    void stopsWhereTheStreamEnds() throws IOException {
        ByteBuffer input = member();
        ByteBuffer output = ByteBuffer.allocate(2 * TEXT.length);

        assertThat(GzipMembers.inflateWhole(input, output)).isTrue();
        assertThat(output.flip()).isEqualTo(ByteBuffer.wrap(TEXT));
        assertThat(input.remaining()).as("the gzip trailer").isEqualTo(8);
    }

    @Test
    void movesNeitherBufferWhenItDeclines() throws IOException {
        ByteBuffer whole = member();
        ByteBuffer cutShort = member().limit(whole.limit() - 12);
        ByteBuffer small = ByteBuffer.allocate(TEXT.length - 1);
        ByteBuffer roomy = ByteBuffer.allocate(2 * TEXT.length);

        assertThat(GzipMembers.inflateWhole(whole, small)).isFalse();
        assertThat(GzipMembers.inflateWhole(cutShort, roomy)).isFalse();
        assertThat(new int[] {whole.position(), cutShort.position(), small.position(), roomy.position()})
                .containsOnly(0);
    }

    private static ByteBuffer member() throws IOException {
        return ByteBuffer.wrap(Warc.gzip(TEXT)).position(GZIP_HEADER_BYTES).slice();
    }
}
