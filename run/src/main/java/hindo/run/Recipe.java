package hindo.run;

import com.fasterxml.jackson.databind.ObjectMapper;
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
 * @param start the command that makes the run, up to its inputs: {@code hindo count}
 */
public record Recipe(List<String> start, GivenPaths paths, List<Manifest.Input> inputs, Manifest.Settings settings) {
    public static final int DEFAULT_TOP = 5000;

    private static final int ID_DIGITS = 32;

    /** What a manifest says of the inputs of a plan. */
    public static List<Manifest.Input> inputs(Plan plan) throws IOException {
        List<Manifest.Input> inputs = new ArrayList<>();
        for (Input input : plan.inputs()) {
            inputs.add(new Manifest.Input(
                    input.name(), input.files().size(), input.bytes(), input.fingerprint(plan.fetcher())));
        }
        return inputs;
    }

    /** Equal for two runs only if one can resume the other. */
    public String id(Versions versions) {
        return digest(List.of(versions, start, inputs, settings));
    }

    /** Equal for two runs of the same command, even if its inputs have changed in between. */
    public String request() {
        return digest(List.of(start, paths.places(), settings));
    }

    /** The whole command, with every setting that is not the default. */
    List<String> command() {
        List<String> command = new ArrayList<>(start);
        paths.inputs().forEach(input -> command.add(paths.shown(input)));
        settings.sites().forEach(site -> option(command, "--site", site, ""));
        option(command, "--top", settings.top(), DEFAULT_TOP);
        option(command, "--split", settings.split(), SplitMode.B);
        paths.userDictionaries().forEach(file -> option(command, "--user-dictionary", paths.shown(file), ""));
        option(command, "--selector", settings.selector(), ReadSettings.DEFAULT.selector());
        option(command, "--text-field", settings.textField(), ReadSettings.DEFAULT.textField());
        if (settings.keepRepeats()) {
            command.add("--keep-repeats");
        }
        if (!settings.warcBase().isEmpty()) {
            option(command, "--warc-base", paths.shown(paths.warcBase()), WarcBase.COMMON_CRAWL.location());
        }
        boolean taken = paths.inputs().stream().anyMatch(input -> (paths.shown(input) + "/").startsWith("run/"));
        command.addAll(List.of("--out", taken ? "rebuilt" : "run"));
        return command;
    }

    private static String digest(List<Object> values) {
        return new Digest()
                .add(new ObjectMapper().valueToTree(values).toString())
                .hex()
                .substring(0, ID_DIGITS);
    }

    private static void option(List<String> command, String name, Object value, Object usual) {
        if (!value.equals(usual)) {
            command.addAll(List.of(name, value.toString()));
        }
    }
}
