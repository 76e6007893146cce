package hindo.study;

import java.nio.file.Path;
import java.util.Map;

/** Where Hindo keeps what belongs to the user and to no run. */
public record UserFolders(Map<String, String> environment, String system) {
    public static UserFolders ofThisUser() {
        return new UserFolders(System.getenv(), System.getProperty("os.name"));
    }

    /** The folder of what can be fetched or made again. */
    public Path cache() {
        return Path.of(setting("XDG_CACHE_HOME", home() + "/.cache"), "hindo");
    }

    /** The folder of what cannot. */
    public Path data() {
        String usual = system.startsWith("Windows")
                ? setting("APPDATA", home() + "/AppData/Roaming")
                : home() + (system.startsWith("Mac") ? "/Library/Application Support" : "/.local/share");
        return Path.of(setting("XDG_DATA_HOME", usual), "hindo");
    }

    /** A variable of the environment, unless it is blank. */
    public String setting(String name, String usual) {
        String value = environment.getOrDefault(name, "");
        return value.isBlank() ? usual : value;
    }

    private String home() {
        return setting("HOME", System.getProperty("user.home"));
    }
}
