package hindo.run.folder;

import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a run's inputs again, for the text of its sentences. People share run folders, so the paths are not in them but
 * in the user's own {@code ~/.local/state/hindo}. Failing that, they are looked for by name in the current folder and
 * beside the run.
 */
public final class RunInputs {
    private RunInputs() {}

    /** Notes where a run's inputs are. False where the user has no writable home, which costs the run nothing. */
    public static boolean remember(String runId, List<String> locations, WarcBase base) {
        List<String> places = Stream.concat(locations.stream(), Stream.of(base.location()))
                .map(place -> Locations.isLocal(place)
                        ? Path.of(place).toAbsolutePath().toString()
                        : Locations.shown(place))
                .toList();
        try {
            Files.createDirectories(note(runId).getParent());
            Files.write(note(runId), places);
            return true;
        } catch (IOException unwritable) {
            return false;
        }
    }

    /** The inputs of a run, if they can all be found and none is itself a run. */
    public static Optional<Plan> find(Path folder, Manifest manifest, Fetcher fetcher) throws IOException {
        Located found = ownInputs(folder, manifest);
        boolean whole = found.inputs().size() == manifest.inputs().size()
                && found.inputs().stream().noneMatch(RunFolder::isRun)
                && found.settings().warcBase().isEmpty()
                        == manifest.settings().warcBase().isEmpty();
        WarcBase base = found.settings().warcBase().isEmpty()
                ? WarcBase.COMMON_CRAWL
                : found.settings().base();
        return whole
                ? Optional.of(Plan.of(
                        found.inputs(), base, fetcher, manifest.settings().textField()))
                : Optional.empty();
    }

    /** What can be found of the inputs of a run, and of the runs that it was merged from. */
    static List<Located> locate(Path folder, Manifest manifest) throws IOException {
        Map<String, Located> byRun = new LinkedHashMap<>();
        locate(folder, manifest, byRun);
        return List.copyOf(byRun.values());
    }

    private static void locate(Path folder, Manifest manifest, Map<String, Located> byRun) throws IOException {
        Located own = ownInputs(folder, manifest);
        if (byRun.putIfAbsent(manifest.id(), own) == null) {
            for (String input : own.inputs()) {
                if (RunFolder.isRun(input) && Files.exists(Path.of(input, RunFiles.MANIFEST))) {
                    locate(Path.of(input), RunFolder.manifest(Path.of(input)), byRun);
                }
            }
        }
    }

    private static Located ownInputs(Path folder, Manifest manifest) throws IOException {
        Path note = note(manifest.id());
        List<String> remembered = Files.exists(note) ? Files.readAllLines(note) : List.of();
        Path selection = folder.resolve(RunFiles.SELECTION);
        List<String> locations = new ArrayList<>();
        for (int i = 0; i < manifest.inputs().size(); i++) {
            String name = manifest.inputs().get(i).name();
            if (name.equals(RunFiles.SELECTION) && Files.exists(selection)) {
                locations.add(selection.toString());
            } else {
                locate(name, remembered.stream().skip(i).findFirst(), folder).ifPresent(locations::add);
            }
        }
        String baseName = manifest.settings().warcBase();
        Optional<String> base = baseName.isEmpty()
                ? Optional.empty()
                : locate(baseName, remembered.stream().reduce((earlier, last) -> last), folder);
        return new Located(locations, manifest.settings().withWarcBase(base.orElse("")));
    }

    /** A manifest may be a stranger's, so a name in it cannot lead to any folder but those two. */
    private static Optional<String> locate(String name, Optional<String> remembered, Path folder) {
        if (!Locations.isLocal(name)) {
            return Optional.of(name);
        }
        String plain = Locations.publicName(name);
        return Stream.concat(
                        remembered.stream().map(Path::of),
                        Stream.of(Path.of(plain), folder.toAbsolutePath().resolveSibling(plain)))
                .filter(Files::exists)
                .map(Path::toString)
                .findFirst();
    }

    private static Path note(String runId) {
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        String state = Objects.requireNonNullElse(System.getenv("XDG_STATE_HOME"), home + "/.local/state");
        return Path.of(state, "hindo", "inputs", runId.replaceAll("\\W", "_"));
    }

    /**
     * The inputs of one run that were found.
     *
     * @param settings the run's, with the WARC base where it was found, or else empty
     */
    record Located(List<String> inputs, RunSettings settings) {
        /** The places where a file may be that the run folder calls {@code source}. */
        List<String> locationsOf(String source) {
            List<String> locations = new ArrayList<>();
            for (String input : inputs) {
                String name = Locations.publicName(input).replaceFirst("/+$", "");
                if (source.equals(name)) {
                    locations.add(input);
                } else if (source.startsWith(name + "/")) {
                    under(new WarcBase(input), source.substring(name.length() + 1))
                            .ifPresent(locations::add);
                }
            }
            if (!settings.warcBase().isEmpty()) {
                under(settings.base(), source).ifPresent(locations::add);
            }
            return locations;
        }

        private static Optional<String> under(WarcBase folder, String name) {
            return folder.relative(name).map(folder::resolve);
        }
    }
}
