package hindo.core.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.storage.Locations;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The folder, {@code http(s)://} or {@code s3://} prefix that holds a selection's files. No row may lead outside it.
 */
public record WarcBase(String location) {
    public static final WarcBase COMMON_CRAWL = new WarcBase("https://data.commoncrawl.org/");
    public static final WarcBase COMMON_CRAWL_S3 = new WarcBase("s3://commoncrawl/");

    private static final Pattern ABSOLUTE = Pattern.compile("/|[a-zA-Z][a-zA-Z0-9]*:/");

    /**
     * Returns the name as a path under the base, or empty if it leads elsewhere, as {@code ../x} or another host does.
     */
    public Optional<String> relative(String name) {
        String path = name.replace('\\', '/');
        for (String prefix : new String[] {prefix(), COMMON_CRAWL.location, COMMON_CRAWL_S3.location}) {
            if (path.startsWith(prefix)) {
                path = path.substring(prefix.length());
                break;
            }
        }
        return path.isEmpty() || leadsOutside(path) || !isPath(path) ? Optional.empty() : Optional.of(path);
    }

    /**
     * Returns the location of a path from {@link #relative}. In a URL, its {@code %}, {@code ?} and {@code #} stay part
     * of the name.
     */
    public String resolve(String relative) {
        if (!Locations.isWeb(location)) {
            return prefix() + relative;
        }
        int query = location.indexOf('?');
        return prefix()
                + URLEncoder.encode(relative, UTF_8).replace("+", "%20").replace("%2F", "/")
                + (query < 0 ? "" : location.substring(query));
    }

    /**
     * Whether a path is absolute, goes up with {@code ..}, or has a control character. One pattern for all three is
     * slower.
     */
    private static boolean leadsOutside(String path) {
        return ABSOLUTE.matcher(path).lookingAt()
                || (path.contains("..") && ("/" + path + "/").contains("/../"))
                || path.chars().anyMatch(c -> c < ' ' || c == 0x7f);
    }

    private String prefix() {
        int query = Locations.isWeb(location) ? location.indexOf('?') : -1;
        String folder = query < 0 ? location : location.substring(0, query);
        return folder.endsWith("/") ? folder : folder + "/";
    }

    private boolean isPath(String name) {
        try {
            return !Locations.isLocal(location) || Path.of(name).getRoot() == null;
        } catch (InvalidPathException invalid) {
            return false;
        }
    }
}
