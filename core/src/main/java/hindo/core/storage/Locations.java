package hindo.core.storage;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A location is a path on this machine, or a URL such as {@code https://host/a.warc.gz} or {@code s3://bucket/key}. */
public final class Locations {
    private static final Pattern SCHEME = Pattern.compile("([a-zA-Z][a-zA-Z0-9]+)://");

    private Locations() {}

    /** The scheme in lower case, or the empty string for a path. */
    public static String scheme(String location) {
        Matcher scheme = SCHEME.matcher(location);
        return scheme.lookingAt() ? scheme.group(1).toLowerCase(Locale.ROOT) : "";
    }

    public static boolean isLocal(String location) {
        return scheme(location).isEmpty();
    }

    public static boolean isWeb(String location) {
        return scheme(location).equals("http") || scheme(location).equals("https");
    }

    /** The location without a password or query, either of which can be a secret. */
    public static String shown(String location) {
        return isWeb(location) ? location.replaceFirst("[?#].*", "").replaceFirst("://[^/]*@", "://") : location;
    }

    /** What a run folder may say of a location: a URL without its secrets, or the last part of a path. */
    public static String publicName(String location) {
        if (!isLocal(location)) {
            return shown(location);
        }
        Path name = Path.of(location).toAbsolutePath().normalize().getFileName();
        return name == null ? "root" : name.toString();
    }
}
