package hindo.core.storage;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import hindo.core.UnusableInputException;
import hindo.core.storage.Storage.Download;
import hindo.core.storage.Storage.StoredFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads from any location, politely and with retries. Every failure is a {@link FetchFailedException}. */
public final class Fetcher {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(15);

    private final Map<String, Storage> storages = new HashMap<>();
    private final Manners manners;
    private final Pace pace;
    private @Nullable Storage web;

    /** Reads paths and {@code http(s)://}, and further schemes such as {@code s3} through {@code moreSchemes}. */
    public Fetcher(Manners manners, Map<String, Storage> moreSchemes) {
        this.manners = manners;
        pace = new Pace(manners.requestsPerSecond());
        storages.put("", new LocalStorage());
        storages.putAll(moreSchemes);
    }

    public static Fetcher withDefaults() {
        return new Fetcher(Manners.DEFAULT, Map.of());
    }

    /** Exactly the bytes of a range. A short body is a failed attempt. */
    public byte[] read(String location, long offset, int length) throws FetchFailedException {
        return retrying(location, offset, () -> {
            try (InputStream body = open(location, offset, length).bytes()) {
                byte[] bytes = new byte[length];
                int got = body.readNBytes(bytes, 0, length);
                if (got < length) {
                    throw new EOFException("only %s of %s bytes arrived".formatted(got, length));
                }
                body.read(); // a connection is used again only once its end has been seen
                return bytes;
            }
        });
    }

    /** A file from an offset to its end. When the connection drops, the stream goes on from where it was. */
    public InputStream stream(String location, long offset) {
        return file(location, null).from(offset);
    }

    /** A file that must stay one version: the given one, of which a part was read earlier, or else the first seen. */
    public VersionedFile file(String location, @Nullable FileVersion version) {
        return new VersionedFile(this, location, version);
    }

    /** A server's whole answer, parsed. An answer that is cut short or does not parse is asked for again. */
    public <T> T answer(String location, Parser<T> parser) throws FetchFailedException {
        return retrying(location, 0, () -> {
            try (InputStream body = open(location, 0, Storage.UNKNOWN).bytes()) {
                return parser.parse(body);
            }
        });
    }

    /** The file at a location, or all the files under a folder or prefix. */
    public List<StoredFile> list(String location) throws FetchFailedException {
        return retrying(location, 0, () -> {
            List<StoredFile> files = new ArrayList<>();
            storageInTurn(location).list(location, files::add);
            return files;
        });
    }

    Download open(String location, long offset, long length) throws IOException {
        return storageInTurn(location).open(location, offset, length);
    }

    <T> T retrying(String location, long offset, Attempt<T> attempt) throws FetchFailedException {
        try {
            return Locations.isLocal(location)
                    ? attempt.run()
                    : Failsafe.with(this.<T>retryPolicy()).get(attempt::run);
        } catch (IOException failure) {
            throw new FetchFailedException(location, offset, failure);
        } catch (FailsafeException failure) {
            throw new FetchFailedException(location, offset, Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    private <T> RetryPolicy<T> retryPolicy() {
        return RetryPolicy.<T>builder()
                .handleIf(Fetcher::mayPass)
                .withMaxAttempts(manners.attempts())
                .withDelayFn(context -> manners.backOff(context.getAttemptCount()))
                .onFailedAttempt(event -> {
                    if (event.getLastException() instanceof BusyException busy) {
                        pace.pause(busy.retryAfter());
                    }
                })
                .build();
    }

    private static boolean mayPass(Throwable failure) {
        if (failure instanceof BusyException busy) {
            return busy.retryAfter().compareTo(LONGEST_PAUSE) <= 0;
        }
        return failure instanceof IOException
                && !(failure instanceof MissingException || failure instanceof ChangedException)
                && !Thread.currentThread().isInterrupted();
    }

    private Storage storageInTurn(String location) throws InterruptedIOException {
        Storage storage = Locations.isWeb(location) ? web() : storages.get(Locations.scheme(location));
        if (storage == null) {
            throw new UnusableInputException(
                    "%s: Hindo cannot read %s:// locations".formatted(location, Locations.scheme(location)));
        }
        if (Locations.isWeb(location) || location.startsWith("s3://commoncrawl/")) {
            pace.awaitTurn();
        }
        return storage;
    }

    /** The client is made on first use, since a run on local files would only wait for it. */
    private synchronized Storage web() {
        if (web == null) {
            web = new HttpStorage(manners.timeout());
        }
        return web;
    }

    /** Makes a value of a whole answer. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(InputStream answer) throws IOException;
    }

    @FunctionalInterface
    interface Attempt<T> {
        T run() throws IOException;
    }
}
