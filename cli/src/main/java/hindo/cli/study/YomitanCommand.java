package hindo.cli.study;

import hindo.cli.options.Numbers;
import hindo.study.yomitan.FrequencyDictionary;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "yomitan",
        sortOptions = false,
        description = "Writes a frequency dictionary, so that Yomitan shows each word's rank in its pop-up.",
        footer = {"", "Example:  hindo export yomitan out --out hindo-yomitan.zip"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class YomitanCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RUN", converter = RunName.class, description = RunName.HELP)
    Path folder;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The zip file to write.")
    Path out;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "Only the ranks up to N. Default: every word.")
    int top = Integer.MAX_VALUE;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "What Yomitan shows beside a rank. Default: Hindo and the name of RUN.")
    String title = "";

    @Mixin
    GlossaryOption glossary;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        FrequencyDictionary dictionary =
                FrequencyDictionary.of(folder, title, top, () -> glossary.read(err::println), err::println);
        dictionary.writeTo(out);
        err.printf(
                "Wrote the ranks of %,d words to %s. Import it in Yomitan's settings, under Dictionaries.%n",
                dictionary.words(), out);
        return ExitCode.OK;
    }
}
