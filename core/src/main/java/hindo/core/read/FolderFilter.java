package hindo.core.read;

import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides by their paths which files of a folder or archive are not texts of their own. */
public final class FolderFilter {
    /** Browsers save {@code a.html} with a folder {@code a_files}. Internet Explorer wrote {@code a.files}. */
    private static final Pattern RESOURCES = Pattern.compile("[_.]files/");

    private static final Pattern HIDDEN = Pattern.compile("(?:^|/)(?:\\.(?!\\.?/)|__MACOSX/)");
    private static final Pattern WACZ_INDEX = Pattern.compile("(?:pages|indexes)/[^/]+$");
    private static final Pattern README = Pattern.compile("(?i)(?:^|/)readme\\.md$");
    private static final Pattern RUN_FILE = Pattern.compile(
            "(?<=^|/)(?:(?:top|selection)\\.csv|(?:words|other-words|parts|skipped|repeats)\\.tsv|report\\.html"
                    + "|manifest\\.json|data|\\.hindo)(?=/|$)");
    private static final Pattern MAY_PASS_FOR_INPUT =
            Pattern.compile("(?:^|/)(?:report\\.html|repeats\\.tsv|selection\\.csv)$");

    private final Set<String> paths;

    /** The paths are relative to the folder, with {@code /} between their parts. */
    public FolderFilter(Collection<String> paths) {
        this.paths = new HashSet<>(paths);
    }

    /** Whether a file is hidden, or is what macOS adds to an archive. Nobody is told of these. */
    public static boolean isHidden(String path) {
        return HIDDEN.matcher(path).find();
    }

    /**
     * The folder of the run that wrote a file, if one did. It is empty or ends in a slash. Without this, {@code hindo
     * count . --out out} would count its own report when run again.
     */
    public Optional<String> runOf(String path) {
        return RUN_FILE.matcher(path)
                .results()
                .map(file -> path.substring(0, file.start()))
                .filter(run -> paths.contains(run + ".hindo") || paths.contains(run + "other-words.tsv"))
                .findFirst();
    }

    /** Why a file is left out, if it only belongs to another file here. */
    public Optional<String> whyLeftOut(String path) {
        for (Matcher folder = RESOURCES.matcher(path); folder.find(); ) {
            String page = path.substring(0, folder.start());
            if (Formats.HTML.endings().stream().anyMatch(ending -> paths.contains(page + "." + ending))) {
                return Optional.of("it is a part of a saved page");
            }
        }
        if (README.matcher(path).find()) {
            return Optional.of("it describes its folder");
        }
        if (MAY_PASS_FOR_INPUT.matcher(path).find() && runOf(path).isPresent()) {
            return Optional.of("it is a result of a run");
        }
        Matcher index = WACZ_INDEX.matcher(path);
        return index.find() && paths.contains(path.substring(0, index.start()) + Zip.Wacz.MANIFEST)
                ? Optional.of("it is an index of an unpacked WACZ, whose WARC files hold the pages")
                : Optional.empty();
    }

    /** Why a file of this format is left out of a folder. Otherwise every README and script would be an article. */
    public static Optional<String> whyLeftOut(String path, Format format) {
        if (format instanceof UnreadFormat unread && !unread.breaksPromiseOf(path)) {
            return Optional.of(unread.refusal());
        }
        return (format == Formats.PLAIN_TEXT || format instanceof Markdown)
                        && Formats.ofName(path).isEmpty()
                ? Optional.of("it is plain text that is not named .txt")
                : Optional.empty();
    }
}
