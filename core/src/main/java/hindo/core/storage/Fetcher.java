package hindo.core.storage;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RateLimiter;
import dev.failsafe.RetryPolicy;
import hindo.core.UnusableInputException;
import hindo.core.storage.Storage.Download;
import hindo.core.storage.Storage.FileVersion;
import hindo.core.storage.Storage.StoredFile;
import hindo.core.storage.StorageException.Kind;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads from any location, within a rate limit and with retries. Every failure is a {@link FetchFailedException}. */
public final class Fetcher {
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(15);

    /**
     * Failsafe hands out permits at fixed times, so one permit a request would let two requests come close together.
     */
    private static final int PERMITS_AN_INTERVAL = 100;

    /** Requests do not arrive as evenly as they leave. Taking a little more keeps any one second within the limit. */
    private static final int PERMITS_A_REQUEST = 105;

    private final Map<String, Supplier<Storage>> connectors = new HashMap<>();
    private final Map<String, Storage> storages = new ConcurrentHashMap<>();
    private final RateLimiter<Object> rateLimiter;
    private final FailsafeExecutor<Object> retries;
    private final AtomicLong pausedUntil = new AtomicLong(System.nanoTime());

    /**
     * Reads paths and {@code http(s)://}, and further schemes such as {@code s3} through {@code moreSchemes}. Each
     * storage is made on first use, since loading a client would add a second to a run on local files.
     */
    public Fetcher(FetchPolicy policy, Map<String, Supplier<Storage>> moreSchemes) {
        connectors.put("", LocalStorage::new);
        connectors.put("http", () -> new HttpStorage(policy.timeout()));
        connectors.putAll(moreSchemes);
        double permitNanos = TimeUnit.SECONDS.toNanos(1) / policy.requestsPerSecond() / PERMITS_AN_INTERVAL;
        rateLimiter = RateLimiter.smoothBuilder(Duration.ofNanos((long) Math.ceil(permitNanos)))
                .build();
        retries = Failsafe.with(RetryPolicy.builder()
                .handleIf(Fetcher::isWorthRetrying)
                .withMaxAttempts(policy.attempts())
                .withDelayFn(context -> policy.backOff(context.getAttemptCount()))
                .onFailedAttempt(event -> {
                    if (event.getLastException() instanceof StorageException answer && isWorthRetrying(answer)) {
                        pausedUntil.accumulateAndGet(
                                System.nanoTime() + answer.retryAfter().toNanos(), Math::max);
                    }
                })
                .build());
    }

    public static Fetcher withDefaults() {
        return new Fetcher(FetchPolicy.DEFAULT, Map.of());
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
    public <T> T answer(String location, IOFunction<InputStream, T> parser) throws FetchFailedException {
        return retrying(location, 0, () -> {
            try (InputStream body = open(location, 0, Storage.UNKNOWN).bytes()) {
                return parser.apply(body);
            }
        });
    }

    /** The file at a location, or all the files under a folder or prefix. */
    public List<StoredFile> list(String location) throws FetchFailedException {
        return retrying(location, 0, () -> storageInTurn(location).list(location));
    }

    Download open(String location, long offset, long length) throws IOException {
        return storageInTurn(location).open(location, offset, length);
    }

    <T> T retrying(String location, long offset, IOSupplier<T> attempt) throws FetchFailedException {
        try {
            return Locations.isLocal(location) ? attempt.get() : retries.get(attempt::get);
        } catch (IOException failure) {
            throw new FetchFailedException(location, offset, failure);
        } catch (FailsafeException failure) {
            throw new FetchFailedException(location, offset, Objects.requireNonNullElse(failure.getCause(), failure));
        }
    }

    private static boolean isWorthRetrying(Throwable failure) {
        if (failure instanceof StorageException answer) {
            return answer.kind() == Kind.REFUSED
                    || (answer.kind() == Kind.BUSY && answer.retryAfter().compareTo(LONGEST_PAUSE) <= 0);
        }
        return failure instanceof IOException && !Thread.currentThread().isInterrupted();
    }

    /** The storage of a location, once the rate limit lets a request go to it. */
    private Storage storageInTurn(String location) throws InterruptedIOException {
        String scheme = Locations.isWeb(location) ? "http" : Locations.scheme(location);
        Supplier<Storage> connector = connectors.get(scheme);
        if (connector == null) {
            throw new UnusableInputException("%s: Hindo cannot read %s:// locations".formatted(location, scheme));
        }
        Storage storage = storages.computeIfAbsent(scheme, unused -> connector.get());
        if (Locations.isWeb(location) || location.startsWith("s3://commoncrawl/")) {
            awaitTurn();
        }
        return storage;
    }

    /** Spaces the requests of all threads evenly, and holds them all back after a {@code Retry-After}. */
    private void awaitTurn() throws InterruptedIOException {
        synchronized (rateLimiter) {
            try {
                rateLimiter.acquirePermit();
                while (pausedUntil.get() > System.nanoTime()) {
                    TimeUnit.NANOSECONDS.sleep(pausedUntil.get() - System.nanoTime());
                }
                rateLimiter.reservePermits(PERMITS_A_REQUEST);
            } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("stopped");
            }
        }
    }
}
