package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Locale;
import java.util.Set;

/** WARC, and Common Crawl's WET and WAT, which are WARC files with other records. */
final class Warc implements Format {
    @Override
    public String description() {
        return "a WARC file";
    }

    @Override
    public Set<String> endings() {
        return Set.of("warc", "wet", "wat");
    }

    @Override
    public boolean recognizes(InputFile file) throws IOException {
        return new String(file.head(), ISO_8859_1).stripLeading().startsWith("WARC/");
    }

    /** The reader finds the records that follow a damaged start, and reports a file that has none. */
    @Override
    public boolean trustsName(InputFile file) {
        return true;
    }

    @Override
    public ItemReader open(InputFile file, long offset) throws IOException {
        return new WarcItems(
                file::stored, offset, file.name().toLowerCase(Locale.ROOT).endsWith(".gz"));
    }
}
