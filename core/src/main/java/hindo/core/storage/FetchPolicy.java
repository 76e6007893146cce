package hindo.core.storage;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How often a {@link Fetcher} sends requests, and how it tries them again.
 *
 * @param requestsPerSecond the limit for web servers and for Common Crawl's bucket; other buckets have none
 * @param firstBackOff the wait after one failure. It doubles with each further one, up to 30 times this
 * @param timeout how long a web server may stay silent
 */
public record FetchPolicy(double requestsPerSecond, int attempts, Duration firstBackOff, Duration timeout) {
    /** Common Crawl asks for under 10 requests and at most one retry a second. Seven attempts take about a minute. */
    public static final FetchPolicy DEFAULT = new FetchPolicy(10, 7, Duration.ofSeconds(1), Duration.ofSeconds(60));

    /** The CDX index is treated as Common Crawl's own client treats it. Ten attempts take about five minutes. */
    public static final FetchPolicy INDEX = new FetchPolicy(1, 10, Duration.ofSeconds(2), Duration.ofSeconds(60));

    private static final int MOST_GROWTH = 30;
    private static final double MOST_JITTER = 1.2;

    public FetchPolicy withRequestsPerSecond(double rate) {
        return new FetchPolicy(rate, attempts, firstBackOff, timeout);
    }

    public FetchPolicy withAttempts(int count) {
        return new FetchPolicy(requestsPerSecond, count, firstBackOff, timeout);
    }

    /** The wait after so many failures in a row. Jitter keeps workers apart, and only ever lengthens a wait. */
    Duration backOff(int failures) {
        double growth = Math.pow(2, failures - 1) * ThreadLocalRandom.current().nextDouble(1, MOST_JITTER);
        return Duration.ofNanos((long) (firstBackOff.toNanos() * Math.min(growth, MOST_GROWTH)));
    }
}
