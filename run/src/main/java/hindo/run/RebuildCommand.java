package hindo.run;

import hindo.core.article.Sites;
import hindo.core.storage.Locations;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The command in a manifest, which makes its list again. A run folder may hold no absolute path and no secret, so each
 * location is given in a form that it may hold and that still leads to the same place.
 *
 * @param start the command up to its inputs, such as {@code hindo count --news 2026-11 --files 4}
 * @param settings with an empty WARC base if the run has no selection
 */
public record RebuildCommand(List<String> start, List<String> inputs, RunSettings settings, List<String> dictionaries) {
    /** A longer value in a query may be a secret whose name Hindo does not know. */
    private static final Pattern SHORT_VALUES = Pattern.compile("[^?]*(\\?([^=&]{0,20}[=&])*+[^=&]{0,20})?");

    /** What a manifest says of the run that this command makes. */
    public Engine.Provenance provenance(List<Manifest.Input> described) {
        String base = settings.warcBase().isEmpty() ? "" : Locations.publicName(settings.warcBase());
        return new Engine.Provenance(arguments(), described, settings.withWarcBase(base));
    }

    /** The whole command, with every setting that is not the default. */
    private List<String> arguments() {
        RunSettings usual = RunSettings.DEFAULT;
        List<String> command = new ArrayList<>(start);
        inputs.forEach(input -> command.add(shown(input)));
        settings.sites().forEach(site -> option(command, "--site", site, ""));
        option(command, "--from", settings.period().from(), "");
        option(command, "--to", settings.period().to(), "");
        option(command, "--split", settings.split(), usual.split());
        dictionaries.forEach(file -> option(command, "--user-dictionary", shown(file), ""));
        option(command, "--selector", settings.selector(), usual.selector());
        option(command, "--text-field", settings.textField(), usual.textField());
        if (settings.keepRepeats()) {
            command.add("--keep-repeats");
        }
        if (!settings.warcBase().isEmpty()) {
            option(command, "--warc-base", shown(settings.warcBase()), usual.warcBase());
        }
        boolean taken = inputs.stream().anyMatch(input -> (shown(input) + "/").startsWith("run/"));
        command.addAll(List.of("--out", taken ? "rebuilt" : "run"));
        return withTop(command, settings.top());
    }

    /** Gives a manifest's command another {@code --top}, which stands just before the closing {@code --out}. */
    static List<String> withTop(List<String> command, int top) {
        int out = command.size() - 2;
        List<String> changed = new ArrayList<>(command.subList(0, out));
        int earlier = changed.indexOf("--top");
        if (earlier >= 0) {
            changed.subList(earlier, earlier + 2).clear();
        }
        option(changed, "--top", top, RunSettings.DEFAULT.top());
        changed.addAll(command.subList(out, command.size()));
        return changed;
    }

    private static void option(List<String> command, String name, Object value, Object usual) {
        if (!value.equals(usual)) {
            command.addAll(List.of(name, value.toString()));
        }
    }

    /** A path is relative to the current folder where it can be, and else to the folder that holds all the paths. */
    String shown(String location) {
        if (!Locations.isLocal(location)) {
            boolean harmless = Sites.storable(location).equals(location)
                    && SHORT_VALUES.matcher(location).matches();
            return harmless ? location : Locations.shown(location);
        }
        if (location.equals("-")) {
            return location;
        }
        String path = startingFolder().relativize(absolute(location)).toString().replace(File.separatorChar, '/');
        return path.isEmpty() ? "." : path.startsWith("-") ? "./" + path : path;
    }

    private Path startingFolder() {
        List<String> paths = Stream.of(inputs, List.of(settings.warcBase()), dictionaries)
                .flatMap(List::stream)
                .filter(path -> !path.isEmpty() && Locations.isLocal(path))
                .toList();
        Path current = absolute("");
        boolean namesNoUser = current.getNameCount() > 1 || current.equals(Path.of(System.getProperty("user.home")));
        if (paths.stream()
                .allMatch(path -> !Path.of(path).isAbsolute()
                        || (namesNoUser && Path.of(path).startsWith(current)))) {
            return current;
        }
        Path common = absolute(paths.get(0));
        for (String path : paths) {
            while (common.getParent() != null
                    && (!absolute(path).startsWith(common) || absolute(path).equals(common))) {
                common = common.getParent();
            }
        }
        return common;
    }

    private static Path absolute(String path) {
        return Path.of(path).toAbsolutePath().normalize();
    }
}
