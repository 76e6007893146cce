package hindo.study.known;

import hindo.core.UnusableInputException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the user's own Anki collection.
 *
 * @param bases the folders in which Anki may keep its profiles
 */
record AnkiProfiles(List<Path> bases) {
    private static final String KEYWORD = "anki";
    private static final String COLLECTION = "collection.anki2";

    /**
     * Anki's folders on one system.
     *
     * @param system as in the property {@code os.name}
     */
    static AnkiProfiles of(String system, Map<String, String> environment) {
        Optional<Path> chosen = folder(environment, "ANKI_BASE");
        if (chosen.isPresent()) {
            return new AnkiProfiles(List.of(chosen.get()));
        }
        Path home = folder(environment, "HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
        List<Path> data;
        if (system.startsWith("Windows")) {
            data = List.of(folder(environment, "APPDATA").orElseGet(() -> home.resolve("AppData/Roaming")));
        } else if (system.startsWith("Mac")) {
            data = List.of(home.resolve("Library/Application Support"));
        } else {
            data = List.of(
                    folder(environment, "XDG_DATA_HOME").orElseGet(() -> home.resolve(".local/share")),
                    home.resolve(".var/app/net.ankiweb.Anki/data"));
        }
        return new AnkiProfiles(
                data.stream().map(folder -> folder.resolve("Anki2")).toList());
    }

    /**
     * The file that a value of {@code --known} stands for. {@code anki} is the only profile, {@code anki/NAME} is the
     * profile of that name, and a profile's folder is its collection. A file that exists is always itself.
     */
    Path resolve(Path given) {
        if (Files.isRegularFile(given.resolve(COLLECTION)) && !given.toString().equals(KEYWORD)) {
            return given.resolve(COLLECTION);
        }
        if (Files.isRegularFile(given) || !given.startsWith(KEYWORD) || given.getNameCount() > 2) {
            return given;
        }
        List<Path> all = profiles();
        if (all.isEmpty()) {
            throw new UnusableInputException("--known %s: Anki has no profile in %s. Give the path of a %s"
                    .formatted(given, join(bases, " or "), COLLECTION));
        }
        List<Path> named = all.stream()
                .filter(profile -> given.getNameCount() == 1 || profile.endsWith(given.getName(1)))
                .toList();
        if (named.size() != 1) {
            throw new UnusableInputException(
                    "--known %s: Anki has %s. Choose one of these with --known anki/NAME, or by its path:%n  %s"
                            .formatted(
                                    given,
                                    named.isEmpty() ? "no profile of that name" : named.size() + " profiles",
                                    join(named.isEmpty() ? all : named, System.lineSeparator() + "  ")));
        }
        return named.get(0).resolve(COLLECTION);
    }

    private List<Path> profiles() {
        return bases.stream()
                .flatMap(base -> Stream.ofNullable(base.toFile().listFiles()))
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(profile -> Files.isRegularFile(profile.resolve(COLLECTION)))
                .sorted()
                .toList();
    }

    private static String join(List<Path> paths, String separator) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(separator));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
