package hindo.cli.study;

import hindo.cli.options.FetchOptions;
import hindo.study.glossary.Glossary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The dictionary whose phrases are counted. */
final class GlossaryOption {
    @Option(
            names = "--glossary",
            paramLabel = "FILE",
            description = "JMdict or EDICT, for the phrases. Default: as for export anki.")
    @Nullable
    Path file;

    Glossary read(Consumer<String> notices) throws IOException {
        return Glossary.namedOrDefault(file, new FetchOptions().fetcher(), notices);
    }
}
