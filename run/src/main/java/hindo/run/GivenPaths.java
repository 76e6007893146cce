package hindo.run;

import hindo.core.article.Sites;
import hindo.core.storage.Locations;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files, folders and URLs that a command names, as its user gave them. A run folder may hold no absolute path and
 * no secret, so {@link #shown} gives each in a form that it may hold and that still leads to the same place.
 */
public record GivenPaths(List<String> inputs, String warcBase, List<String> userDictionaries) {
    /** A longer value in a query may be a secret whose name Hindo does not know. */
    private static final Pattern SHORT_VALUES = Pattern.compile("[^?]*(\\?([^=&]{0,20}[=&])*+[^=&]{0,20})?");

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

    /** The same for every command that names these places, from whichever folder. It is not for a run folder. */
    List<String> places() {
        return all().map(place -> Locations.isLocal(place) ? absolute(place).toString() : Sites.storable(place))
                .toList();
    }

    private Path startingFolder() {
        List<String> paths = all().filter(Locations::isLocal).toList();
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

    private Stream<String> all() {
        return Stream.of(inputs, List.of(warcBase), userDictionaries).flatMap(List::stream);
    }

    private static Path absolute(String path) {
        return Path.of(path).toAbsolutePath().normalize();
    }
}
