package hindo.core.input;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.article.Sites;
import hindo.core.read.Format;
import hindo.core.read.Items;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.storage.Storage.StoredFile;
import hindo.core.task.Pointer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * One thing that the user named, and the files that it stands for.
 *
 * @param passedOver the files in a folder that are of no kind that Hindo reads
 */
public record Input(String name, List<File> files, List<String> passedOver) {
    /** A file up to this size is known by its content, so a fresh copy is the same input. A larger one, by its time. */
    private static final long HASHED_BYTES = 64 << 20;

    /**
     * A file of an input.
     *
     * @param inputName the site of its articles that have no URL: its own name, or for one article that of its folder
     */
    public record File(StoredFile stored, String source, String inputName, boolean selection) {}

    /** Looks at a file, folder, URL or prefix. */
    static Input at(String location, Fetcher fetcher) throws IOException {
        List<StoredFile> listing = list(location, fetcher);
        String name = name(location);
        if (listing.size() == 1 && isSame(listing.get(0).location(), location)) {
            Optional<Format> named = Format.ofName(name);
            boolean selection = named.equals(Optional.of(Format.SELECTION))
                    || (named.orElse(Format.TEXT) == Format.TEXT && isSelection(location, fetcher));
            return new Input(name, List.of(new File(listing.get(0), name, name, selection)), List.of());
        }
        // Beside the WARC files that it points into, a selection would only repeat them.
        boolean hasWarc =
                listing.stream().anyMatch(file -> Format.ofName(file.location()).equals(Optional.of(Format.WARC)));
        List<File> files = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        for (StoredFile file : listing) {
            String source = name + "/" + printable(relative(location, file.location()));
            Format format = formatInFolder(file.location(), fetcher);
            boolean selection = format == Format.SELECTION;
            if (format == Format.OTHER || (selection && (hasWarc || !isSelection(file.location(), fetcher)))) {
                passedOver.add(source);
            } else {
                files.add(new File(file, source, inputName(name, source, format), selection));
            }
        }
        if (files.isEmpty()) {
            throw new UnusableInputException(
                    Locations.shown(location) + " holds no WARC, HTML, .txt, JSON Lines or selection files");
        }
        return new Input(name, files, passedOver);
    }

    /** A file of the remote input at {@code location}, named just as it is when that input is listed. */
    public static Pointer pointerTo(String location, String file) {
        String name = name(location);
        if (file.equals(location)) {
            return Pointer.file(file, name, name);
        }
        String source = name + "/" + printable(relative(location, file));
        return Pointer.file(
                file, source, inputName(name, source, Format.ofName(file).orElse(Format.WARC)));
    }

    private static String name(String location) {
        return printable(Locations.publicName(location).replaceFirst("/+$", ""));
    }

    private static String inputName(String folder, String source, Format format) {
        return format.isOneArticle() ? folder : source.substring(source.lastIndexOf('/') + 1);
    }

    public long bytes() {
        return files.stream()
                .mapToLong(file -> Math.max(0, file.stored().size()))
                .sum();
    }

    /** Changes when any file's name or content does. */
    public String fingerprint(Fetcher fetcher) throws IOException {
        Digest digest = new Digest();
        for (File file : files) {
            StoredFile stored = file.stored();
            digest.add(file.source() + "\n" + stored.size() + "\n");
            if (Locations.isLocal(stored.location()) && (stored.size() <= HASHED_BYTES || file.selection())) {
                try (InputStream content = fetcher.stream(stored.location(), 0)) {
                    digest.add(content);
                }
            } else {
                // A URL that is signed anew is the same input only where the server vouches for its content.
                String query = stored.location().replaceFirst("^[^?]*", "");
                digest.add(stored.version().isEmpty() ? query : stored.version() + Sites.storable("//host/" + query));
            }
        }
        return digest.hex();
    }

    private static List<StoredFile> list(String location, Fetcher fetcher) throws IOException {
        try {
            return fetcher.list(location);
        } catch (FetchFailedException failure) {
            if (failure.isMissing() || Locations.isLocal(location)) {
                String cause =
                        Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
                throw new UnusableInputException(Locations.shown(location) + ": " + cause, failure);
            }
            throw failure;
        }
    }

    /**
     * In a folder, only a {@code .txt} is plain text; else every README, script and style sheet would be an article.
     */
    private static Format formatInFolder(String location, Fetcher fetcher) throws IOException {
        Optional<Format> named = Format.ofName(location);
        if (named.isPresent() || !Locations.isLocal(location)) {
            return named.orElse(Format.WARC); // a remote file is looked into when its turn comes
        }
        Format content = new Items(fetcher).format(location);
        return content == Format.TEXT ? Format.OTHER : content;
    }

    private static boolean isSelection(String location, Fetcher fetcher) throws IOException {
        try (InputStream file = fetcher.stream(location, 0)) {
            return Selection.isSelection(file);
        }
    }

    private static boolean isSame(String listed, String location) {
        return Locations.isLocal(location) ? Path.of(listed).equals(Path.of(location)) : listed.equals(location);
    }

    private static String relative(String folder, String file) {
        return Locations.isLocal(folder)
                ? Path.of(folder).relativize(Path.of(file)).toString().replace(java.io.File.separatorChar, '/')
                : file.substring(folder.length()).replaceFirst("^/", "");
    }

    /** A tab or line break in a file's name would break the rows of {@code skipped.tsv}. */
    private static String printable(String name) {
        return name.replaceAll("\\p{Cntrl}", " ");
    }
}
