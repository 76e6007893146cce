package hindo.core.words.sudachi;

import static org.assertj.core.api.Assertions.assertThat;

import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import hindo.core.words.WordSettings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TriePrefetcherTest {
    /** Another layout of the dictionary would change no token, so only this test would notice. */
    @Test
    void reachesTheEntriesThatTheTextSpells() throws IOException {
        ByteBuffer file = SudachiTokenizer.map(WordSettings.defaults().systemDictionary());
        BinaryDictionary system = new BinaryDictionary(file);

        int[] ids = new TriePrefetcher(TriePrefetcher.Tables.of(file, system)).firstWordIds("政府高官");

        assertThat(Arrays.stream(ids)
                        .mapToObj(id -> system.getLexicon().getWordInfo(id).getSurface()))
                .contains("政", "政府", "府", "高", "高官", "官")
                .allMatch("政府高官"::contains);
    }
}
