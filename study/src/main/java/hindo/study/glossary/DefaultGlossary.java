package hindo.study.glossary;

import hindo.core.UnusableInputException;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.run.folder.WholeFile;
import hindo.study.UserFolders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The glossary of a user who names none: an installed EDICT, else JMdict, fetched once from its makers.
 *
 * @param cached where the download is kept
 */
public record DefaultGlossary(Path installed, Path cached, String url) {
    /** Where Debian's and Ubuntu's package {@code edict} puts it. */
    public static final Path DEBIAN_EDICT = Path.of("/usr/share/edict/edict");

    private static final String JMDICT_URL = "https://www.edrdg.org/pub/Nihongo/JMdict_e.gz";

    /** The usual places, or those in {@code HINDO_EDICT}, {@code XDG_CACHE_HOME} and {@code HINDO_JMDICT_URL}. */
    public static DefaultGlossary of(Map<String, String> environment) {
        UserFolders user = new UserFolders(environment, System.getProperty("os.name"));
        return new DefaultGlossary(
                Path.of(user.setting("HINDO_EDICT", DEBIAN_EDICT.toString())),
                user.cache().resolve("JMdict_e.gz"),
                user.setting("HINDO_JMDICT_URL", JMDICT_URL));
    }

    /** The file, after downloading it if need be, which {@code notices} hears of. */
    public Path find(Fetcher fetcher, Consumer<String> notices) throws IOException {
        if (Files.isRegularFile(installed)) {
            return installed;
        }
        if (!Files.isRegularFile(cached)) {
            notices.accept("Fetching JMdict once from %s into %s".formatted(Locations.shown(url), cached));
            try {
                Files.createDirectories(cached.getParent());
                WholeFile.write(cached, draft -> download(fetcher, draft));
            } catch (IOException | UnusableInputException failure) {
                Throwable cause = failure.getCause() instanceof FetchFailedException fetch ? fetch : failure;
                throw new IOException(
                        "Cannot get JMdict. %s. Name a JMdict or EDICT file with --glossary, or install the package edict"
                                .formatted(cause.getMessage()),
                        failure);
            }
        }
        return cached;
    }

    /** Reads the download through before it is kept, or a hotel's login page would stay in the cache for good. */
    private void download(Fetcher fetcher, Path draft) throws IOException {
        try (InputStream body = fetcher.stream(url, 0)) {
            Files.copy(body, draft);
        }
        try {
            GlossaryIndex.check(draft);
        } catch (UnusableInputException other) {
            throw new UnusableInputException(Locations.shown(url) + " sent something else, or a damaged file", other);
        }
    }
}
