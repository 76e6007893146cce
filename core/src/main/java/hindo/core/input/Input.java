package hindo.core.input;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.article.Sites;
import hindo.core.read.FolderFilter;
import hindo.core.read.Format;
import hindo.core.read.Formats;
import hindo.core.read.InputFile;
import hindo.core.read.UnreadFormat;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.FileNames;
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
import java.util.function.Function;

/**
 * One thing that the user named, and the files that it stands for.
 *
 * @param passedOver the files and runs in a folder that are left out
 */
public record Input(String name, List<File> files, List<PassedOver> passedOver) {
    /**
     * A local file up to this size is fingerprinted by its content, and a larger one by the time of its last change.
     */
    private static final long HASHED_BYTES = 64 << 20;

    /**
     * A file of an input.
     *
     * @param inputName the site of its articles that have no URL. It is the file's name, or the folder's if the file is
     *     one article
     */
    public record File(StoredFile stored, String source, String inputName, boolean selection) {}

    /** A file that is left out, and why. */
    public record PassedOver(String source, String cause) {}

    /** Looks at a file, folder, URL or prefix, or standard input. */
    static Input at(String given, Fetcher fetcher, String textField) throws IOException {
        boolean piped = PipedInput.isPipe(given);
        String location = piped ? PipedInput.copy(given) : given;
        List<StoredFile> listing = list(location, fetcher);
        String name = name(location);
        if (listing.size() != 1 || !isSame(listing.get(0).location(), location)) {
            return folder(location, listing, fetcher, textField);
        }
        Format format = format(location, fetcher, textField);
        if (format instanceof UnreadFormat unread && unread != UnreadFormat.SELECTION) {
            throw new UnusableInputException(
                    "Cannot read " + (piped ? name : Locations.shown(location)) + ": " + unread.refusal());
        }
        return new Input(
                name, List.of(new File(listing.get(0), name, name, format == UnreadFormat.SELECTION)), List.of());
    }

    private static Input folder(String location, List<StoredFile> listing, Fetcher fetcher, String textField)
            throws IOException {
        String name = name(location);
        List<String> paths = listing.stream()
                .map(file -> relative(location, file.location()))
                .toList();
        FolderFilter filter = new FolderFilter(paths);
        boolean hasWarc = paths.stream().anyMatch(path -> Formats.ofName(path).equals(Optional.of(Formats.WARC)));
        List<File> files = new ArrayList<>();
        List<PassedOver> passedOver = new ArrayList<>();
        Function<String, Optional<String>> runOf =
                Locations.isLocal(location) ? filter::runOf : path -> Optional.empty();
        paths.stream()
                .flatMap(path -> runOf.apply(path).stream())
                .map(run -> printable(name + "/" + run).replaceFirst("/$", ""))
                .distinct()
                .sorted()
                .forEach(run -> passedOver.add(
                        new PassedOver(run, "a run's results are not text. To merge runs, name each to hindo count")));
        for (StoredFile file : listing) {
            String path = relative(location, file.location());
            if (runOf.apply(path).isPresent()) {
                continue;
            }
            String source = name + "/" + printable(path);
            Optional<String> belongsToAnother = filter.whyLeftOut(path);
            if (belongsToAnother.isPresent()) {
                passedOver.add(new PassedOver(source, belongsToAnother.get()));
                continue;
            }
            Format format = formatInFolder(file.location(), fetcher, textField);
            boolean selection = format == UnreadFormat.SELECTION;
            Optional<String> leftOut = selection
                    ? Optional.of("it is a selection among WARC files, which it would only repeat")
                            .filter(cause -> hasWarc)
                    : FolderFilter.whyLeftOut(path, format);
            if (leftOut.isPresent()) {
                passedOver.add(new PassedOver(source, leftOut.get()));
            } else {
                files.add(new File(file, source, inputName(name, source, format), selection));
            }
        }
        if (files.isEmpty()) {
            String example = passedOver.isEmpty()
                    ? ""
                    : ". It leaves out " + passedOver.get(0).source() + ": "
                            + passedOver.get(0).cause();
            throw new UnusableInputException(Locations.shown(location) + " holds no file that Hindo reads" + example);
        }
        return new Input(name, files, passedOver);
    }

    /** Points to a file under the remote input at {@code location}, with the names that listing the input gives it. */
    public static Pointer pointerTo(String location, String file) {
        String name = name(location);
        if (file.equals(location)) {
            return Pointer.file(file, name, name);
        }
        String source = name + "/" + printable(relative(location, file));
        return Pointer.file(
                file, source, inputName(name, source, Formats.ofName(file).orElse(Formats.WARC)));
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

    /** Returns a hash that changes when any file's name or content does. */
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
                String hint = location.contains("\uFFFD") ? ". If its name is in Shift_JIS, name its folder" : "";
                throw new UnusableInputException(Locations.shown(location) + ": " + cause + hint, failure);
            }
            throw failure;
        }
    }

    /** A prefix can hold millions of files, so each is looked into in its turn. Only a table may be a selection. */
    private static Format formatInFolder(String location, Fetcher fetcher, String textField) throws IOException {
        Format named = Formats.ofName(location).orElse(Formats.WARC);
        return Locations.isLocal(location) || named == Formats.CSV ? format(location, fetcher, textField) : named;
    }

    private static Format format(String location, Fetcher fetcher, String textField) throws IOException {
        try (InputFile file = InputFile.at(location, fetcher, textField)) {
            return Formats.of(file);
        }
    }

    private static boolean isSame(String listed, String location) {
        return Locations.isLocal(location) ? Path.of(listed).equals(Path.of(location)) : listed.equals(location);
    }

    private static String relative(String folder, String file) {
        return Locations.isLocal(folder)
                ? FileNames.relative(folder, file)
                : file.substring(folder.length()).replaceFirst("^/", "");
    }

    /** A tab or line break in a file's name would break the rows of {@code skipped.tsv}. */
    private static String printable(String name) {
        return name.replaceAll("\\p{Cntrl}", " ");
    }
}
