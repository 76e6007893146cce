package hindo.cli.options;

import hindo.aws.storage.S3Storage;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.FetchPolicy;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.storage.Storage;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where inputs are read from, and how politely. */
public final class FetchOptions {
    @Option(
            names = "--warc-base",
            paramLabel = "BASE",
            description = "The folder, http(s):// or s3:// prefix of the files in a selection. Default: Common Crawl.")
    String warcBase = WarcBase.COMMON_CRAWL.location();

    @Option(
            names = "--requests-per-second",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "The most to send to web servers and Common Crawl. Default: 10, as Common Crawl asks.")
    int requestsPerSecond = (int) FetchPolicy.DEFAULT.requestsPerSecond();

    @Option(
            names = "--attempts",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How often to try a request, with growing pauses. Default: 7 (a minute); for the index, 10.")
    @Nullable
    Integer attempts;

    public WarcBase base() {
        return new WarcBase(warcBase);
    }

    public Fetcher fetcher() {
        // An s3:// base is connected to now, so that missing credentials are told at once, and not by every task.
        Storage connected = Locations.scheme(warcBase).equals("s3") ? S3Storage.ofUser() : null;
        FetchPolicy policy = withAttempts(FetchPolicy.DEFAULT.withRequestsPerSecond(requestsPerSecond));
        return new Fetcher(policy, Map.of("s3", () -> connected == null ? S3Storage.ofUser() : connected));
    }

    /** An index gets a tenth of {@code --requests-per-second}, and Common Crawl's own never more than its default. */
    public Fetcher indexFetcher(String indexUrl) {
        double factor = requestsPerSecond / FetchPolicy.DEFAULT.requestsPerSecond();
        if (indexUrl.toLowerCase(Locale.ROOT).contains("commoncrawl.org")) {
            factor = Math.min(1, factor);
        }
        FetchPolicy policy = FetchPolicy.INDEX.withRequestsPerSecond(factor * FetchPolicy.INDEX.requestsPerSecond());
        return new Fetcher(withAttempts(policy), Map.of());
    }

    private FetchPolicy withAttempts(FetchPolicy policy) {
        return attempts == null ? policy : policy.withAttempts(attempts);
    }

    public Plan plan(List<String> locations, String textField) throws IOException {
        return Plan.of(locations, base(), fetcher(), textField);
    }
}
