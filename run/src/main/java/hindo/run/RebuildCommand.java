package hindo.run;

import hindo.core.article.Sites;
import hindo.core.storage.Locations;
import hindo.run.folder.Manifest;
import hindo.run.folder.RunSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The command in a manifest, which makes its list again. A run folder may name no folder of the user's machine and hold
 * no secret, so a path below the current folder is given from there, and any other by its last name alone.
 *
 * @param start the command up to its inputs, such as {@code hindo count --news 2026-11 --files 4}
 * @param settings with an empty WARC base if the run has no selection
 */
public record RebuildCommand(List<String> start, List<String> inputs, RunSettings settings, List<String> dictionaries) {
    /** A longer value in a query may be a secret whose name Hindo does not know. */
    private static final Pattern SHORT_VALUES = Pattern.compile("[^?]*(\\?([^=&]{0,20}[=&])*+[^=&]{0,20})?");

    /** Stands for a WARC base outside the current folder. Unlike an input's, its name has no part in the list. */
    private static final String SOME_BASE = "warc-base";

    /** What a manifest says of the run that this command makes. */
    public Engine.Provenance provenance(List<Manifest.Input> described) {
        Map<String, String> shown = shownLocations();
        String base = shown.getOrDefault(settings.warcBase(), "");
        return new Engine.Provenance(arguments(shown), described, settings.withWarcBase(Locations.shown(base)));
    }

    /** The whole command, with every setting that is not the default. */
    private List<String> arguments(Map<String, String> shown) {
        RunSettings usual = RunSettings.DEFAULT;
        List<String> command = new ArrayList<>(start);
        inputs.stream().map(shown::get).forEach(command::add);
        settings.sites().forEach(site -> option(command, "--site", site, ""));
        command.addAll(settings.reading().names().arguments());
        option(command, "--from", settings.period().from(), "");
        option(command, "--to", settings.period().to(), "");
        option(command, "--split", settings.split(), usual.split());
        dictionaries.stream().map(shown::get).forEach(file -> option(command, "--user-dictionary", file, ""));
        option(command, "--selector", settings.selector(), usual.selector());
        option(command, "--text-field", settings.textField(), usual.textField());
        if (settings.keepRepeats()) {
            command.add("--keep-repeats");
        } else if (RunSpec.settingsOfRuns(inputs).stream().anyMatch(RunSettings::keepRepeats)) {
            command.add("--no-keep-repeats");
        }
        option(command, "--warc-base", shown.getOrDefault(settings.warcBase(), usual.warcBase()), usual.warcBase());
        command.addAll(List.of("--out", freeFolder(shown)));
        return withTop(command, settings.top());
    }

    /** A name for the rebuilt run's folder, which may not hold an input. */
    private static String freeFolder(Map<String, String> shown) {
        return Stream.iterate("run", name -> name.equals("run") ? "rebuilt" : name + "-again")
                .filter(name -> shown.values().stream()
                        .map(RebuildCommand::firstName)
                        .noneMatch(first -> first.equals(name) || first.equals(name + ".corpus")))
                .findFirst()
                .orElseThrow();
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

    /** What the command says for each location. A last name that is taken is put in a numbered folder: 2/news. */
    private Map<String, String> shownLocations() {
        List<String> locations = Stream.of(inputs, dictionaries, List.of(settings.warcBase()))
                .flatMap(List::stream)
                .filter(location -> !location.isEmpty())
                .distinct()
                .toList();
        Map<String, String> shown = new HashMap<>();
        locations.forEach(location -> wayTo(location).ifPresent(way -> shown.put(location, way)));
        Set<String> taken = new HashSet<>();
        shown.values().forEach(way -> taken.addAll(List.of(way, firstName(way))));
        for (String location : locations) {
            if (!shown.containsKey(location)) {
                boolean isBase = location.equals(settings.warcBase()) && !inputs.contains(location);
                String name = isBase ? SOME_BASE : Locations.publicName(location);
                String path = name;
                for (int folder = 2; !taken.add(path); folder++) {
                    path = folder + "/" + name;
                }
                shown.put(location, asArgument(path));
            }
        }
        return shown;
    }

    /** A location in a form that still leads there, if it has one that a run folder may hold. */
    private static Optional<String> wayTo(String location) {
        if (Locations.namesPipe(location)) {
            return Optional.of("-");
        }
        if (!Locations.isLocal(location)) {
            boolean harmless = Sites.publishable(location).equals(location)
                    && SHORT_VALUES.matcher(location).matches();
            return Optional.of(harmless ? location : Locations.shown(location))
                    .filter(url -> !Locations.scheme(url).equals("file"));
        }
        Path current = Path.of("").toAbsolutePath();
        Path path = Path.of(location).toAbsolutePath().normalize();
        if (!path.startsWith(current)
                || Stream.iterate(path, step -> !step.equals(current), Path::getParent)
                        .anyMatch(step -> Locations.holdsHomes(step.resolveSibling("")) || Locations.isOwnHome(step))) {
            return Optional.empty();
        }
        return Optional.of(asArgument(current.relativize(path).toString().replace(File.separatorChar, '/')));
    }

    private static String asArgument(String path) {
        return path.isEmpty() ? "." : path.startsWith("-") ? "./" + path : path;
    }

    private static String firstName(String path) {
        return path.replaceFirst("/.*", "");
    }
}
