package hindo.run.folder;

import static org.assertj.core.api.Assertions.assertThat;

import hindo.core.input.WarcBase;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunInputsTest {
    @Test
    void aPipeIsNotOpenedAgain() throws IOException, URISyntaxException {
        Path run = Path.of(RunInputsTest.class.getResource("/format-1").toURI());
        Manifest manifest = RunFolder.manifest(run);
        List<String> pipes = Collections.nCopies(manifest.inputs().size(), "/dev/stdin");
        assertThat(RunInputs.remember(manifest.id(), pipes, WarcBase.COMMON_CRAWL))
                .isTrue();

        assertThat(RunInputs.locate(run, manifest).get(0).inputs()).doesNotContain("/dev/stdin");
    }
}
