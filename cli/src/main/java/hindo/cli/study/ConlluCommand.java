package hindo.cli.study;

import hindo.study.conllu.ConlluExport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "conllu",
        description = "Writes a run's sentences and their words as CoNLL-U, for other corpus tools.",
        footer = {"", "Example:  hindo export conllu out --out out.conllu"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ConlluCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RUN", converter = RunName.class, description = "A finished run with its corpus.")
    Path folder;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The file to write.")
    Path out;

    @Override
    public Integer call() throws IOException {
        long sentences = ConlluExport.write(folder, out);
        spec.commandLine()
                .getErr()
                .printf(
                        "Wrote %,d sentences to %s. It holds the text, which may not be yours to publish.%n",
                        sentences, out);
        return ExitCode.OK;
    }
}
