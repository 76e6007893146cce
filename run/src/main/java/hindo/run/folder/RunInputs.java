package hindo.run.folder;

import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds a run's inputs again, for example sentences. People share run folders, so the paths are not in them but in the
 * user's own {@code ~/.local/state/hindo}. Failing that, they are looked for by name in the current folder and beside
 * the run.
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

    /** The inputs of a run, if they can all be found. */
    public static Optional<Plan> find(Path folder, Manifest manifest, Fetcher fetcher) throws IOException {
        Path note = note(manifest.id());
        List<String> remembered = Files.exists(note) ? Files.readAllLines(note) : List.of();
        Path selection = folder.resolve(RunFiles.SELECTION);
        List<String> locations = new ArrayList<>();
        for (Manifest.Input input : manifest.inputs()) {
            Optional<String> found = input.name().equals(RunFiles.SELECTION) && Files.exists(selection)
                    ? Optional.of(selection.toString())
                    : locate(
                            input.name(),
                            remembered.stream().skip(locations.size()).findFirst(),
                            folder);
            if (found.isEmpty()) {
                return Optional.empty();
            }
            locations.add(found.get());
        }
        String baseName = manifest.settings().warcBase();
        Optional<String> base = baseName.isEmpty()
                ? Optional.of(WarcBase.COMMON_CRAWL.location())
                : locate(baseName, remembered.stream().reduce((earlier, last) -> last), folder);
        return base.isEmpty()
                ? Optional.empty()
                : Optional.of(Plan.of(
                        locations,
                        new WarcBase(base.get()),
                        fetcher,
                        manifest.settings().textField()));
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
}
