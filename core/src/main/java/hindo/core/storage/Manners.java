package hindo.core.storage;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How hard a {@link Fetcher} presses a server.
 *
 * @param requestsPerSecond the limit for web servers and for Common Crawl's bucket; other buckets have none
 * @param firstBackOff the wait after one failure. It doubles with each further one, up to 30 times this
 * @param timeout how long a web server may stay silent
 */
public record Manners(double requestsPerSecond, int attempts, Duration firstBackOff, Duration timeout) {
    /** Common Crawl asks for under 10 requests and at most one retry a second. Seven attempts take about a minute. */
    public static final Manners DEFAULT = new Manners(10, 7, Duration.ofSeconds(1), Duration.ofSeconds(60));

    /** The CDX index is treated as Common Crawl's own client treats it. Ten attempts take about five minutes. */
    public static final Manners INDEX = new Manners(1, 10, Duration.ofSeconds(2), Duration.ofSeconds(60));

    private static final int MOST_GROWTH = 30;
    private static final double MOST_JITTER = 1.2;

    public Manners withRequestsPerSecond(double rate) {
        return new Manners(rate, attempts, firstBackOff, timeout);
    }

    public Manners withAttempts(int count) {
        return new Manners(requestsPerSecond, count, firstBackOff, timeout);
    }

    /** The wait after so many failures in a row. Jitter keeps workers apart, and only ever lengthens a wait. */
    Duration backOff(int failures) {
        double growth = Math.pow(2, failures - 1) * ThreadLocalRandom.current().nextDouble(1, MOST_JITTER);
        return Duration.ofNanos((long) (firstBackOff.toNanos() * Math.min(growth, MOST_GROWTH)));
    }
}
