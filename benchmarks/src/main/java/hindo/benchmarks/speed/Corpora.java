package hindo.benchmarks.speed;

import hindo.core.testing.Warc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds each WARC file of the benchmarks once. */
final class Corpora {
    /** Changes with the texts, so that files which were built before are not used. */
    private static final int VERSION = 2;

    private Corpora() {}

    static Path warc(String name, Records records) throws IOException {
        Path file = Measured.scratch().resolve(name + "-" + VERSION + ".warc.gz");
        if (!Files.exists(file)) {
            try (Warc warc = new Warc(Measured.scratch(), "draft.warc.gz")) {
                records.addTo(warc);
            }
            Files.move(Measured.scratch().resolve("draft.warc.gz"), file);
        }
        return file;
    }

    @FunctionalInterface
    interface Records {
        void addTo(Warc warc) throws IOException;
    }
}
