package hindo.cli.options;

import hindo.core.article.ReadSettings;
import java.util.List;
import picocli.CommandLine.Option;

/** Which text of an input is taken. */
public final class ReadOptions {
    @Option(
            names = "--selector",
            paramLabel = "CSS",
            description = "Take the elements that match as a page's text, in place of finding it.")
    String selector = ReadSettings.DEFAULT.selector();

    @Option(
            names = "--text-field",
            paramLabel = "NAME",
            description =
                    "The field of JSON, or column of CSV, that holds the text; a.b is a nested one. Default: text.")
    String textField = ReadSettings.DEFAULT.textField();

    public ReadSettings settings() {
        return new ReadSettings(selector, textField, List.of());
    }
}
