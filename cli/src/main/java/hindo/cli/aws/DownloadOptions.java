package hindo.cli.aws;

import hindo.cli.options.Numbers;
import hindo.run.Recipe;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Where a run folder goes, and what it holds. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class DownloadOptions {
    @Option(names = "--out", required = true, paramLabel = "RUN", description = "The run folder to write.")
    Path out;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The rows of top.csv. Default: 5000.")
    int top = Recipe.DEFAULT_TOP;

    @Option(names = "--data", description = "Also get data/, the articles and their word counts as Parquet.")
    boolean data;
}
