package hindo.cli.study;

import hindo.run.folder.RunFolder;
import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;

/** Turns the name of a finished run into its folder. */
final class RunName implements ITypeConverter<Path> {
    static final String HELP = "A finished run folder, or open-news.";

    @Override
    public Path convert(String name) {
        return RunFolder.named(name);
    }
}
