package hindo.run;

import hindo.core.Digest;
import hindo.core.article.ReadSettings;
import hindo.core.input.Input;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.task.Versions;
import hindo.core.words.SplitMode;
import hindo.run.folder.Manifest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run is made from, as its manifest tells it.
 *
 * @param start the command that makes the run, up to its settings: {@code hindo count samples}
 */
public record Recipe(List<String> start, List<Manifest.Input> inputs, Manifest.Settings settings) {
    public static final int DEFAULT_TOP = 5000;

    private static final int ID_DIGITS = 32;

    /** The recipe of {@code hindo count INPUT...}. */
    public static Recipe of(Plan plan, Manifest.Settings settings) throws IOException {
        List<String> start = new ArrayList<>(List.of("hindo", "count"));
        List<Manifest.Input> inputs = new ArrayList<>();
        for (Input input : plan.inputs()) {
            start.add(input.name());
            inputs.add(new Manifest.Input(
                    input.name(), input.files().size(), input.bytes(), input.fingerprint(plan.fetcher())));
        }
        return new Recipe(start, inputs, settings);
    }

    /** Equal for two runs only if one can resume the other. */
    public String id(Versions versions) {
        Digest digest =
                new Digest().add(versions.rule() + "\n" + versions.dictionary() + "\n" + versions.extraction() + "\n");
        command().forEach(argument -> digest.add(argument + "\n"));
        inputs.forEach(input -> digest.add(input.fingerprint()));
        settings.userDictionaries().forEach(dictionary -> digest.add(dictionary.sha256()));
        return digest.hex().substring(0, ID_DIGITS);
    }

    /** The whole command, with every setting that is not the default. */
    List<String> command() {
        List<String> command = new ArrayList<>(start);
        settings.sites().forEach(site -> option(command, "--site", site, ""));
        option(command, "--top", settings.top(), DEFAULT_TOP);
        option(command, "--split", settings.split(), SplitMode.B);
        settings.userDictionaries().forEach(dictionary -> option(command, "--user-dictionary", dictionary.name(), ""));
        option(command, "--selector", settings.selector(), ReadSettings.DEFAULT.selector());
        option(command, "--text-field", settings.textField(), ReadSettings.DEFAULT.textField());
        if (!settings.warcBase().isEmpty()) {
            option(command, "--warc-base", settings.warcBase(), WarcBase.COMMON_CRAWL.location());
        }
        command.addAll(List.of("--out", "run"));
        return command;
    }

    private static void option(List<String> command, String name, Object value, Object usual) {
        if (!value.equals(usual)) {
            command.addAll(List.of(name, value.toString()));
        }
    }
}
