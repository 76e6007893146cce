package hindo.cli.options;

import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.storage.Manners;
import java.io.IOException;
import java.util.List;
import java.util.Map;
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
    int requestsPerSecond = (int) Manners.DEFAULT.requestsPerSecond();

    @Option(
            names = "--attempts",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How often to try a request, with growing pauses. Default: 7, about half a minute.")
    int attempts = Manners.DEFAULT.attempts();

    public WarcBase base() {
        return new WarcBase(warcBase);
    }

    public Fetcher fetcher() {
        Manners manners =
                new Manners(requestsPerSecond, attempts, Manners.DEFAULT.firstBackOff(), Manners.DEFAULT.timeout());
        LazyS3 s3 = new LazyS3();
        if (Locations.scheme(warcBase).equals("s3")) {
            s3.connect(); // so that missing credentials are told at once, and not by every task
        }
        return new Fetcher(manners, Map.of("s3", s3));
    }

    public Plan plan(List<String> locations, String textField) throws IOException {
        return Plan.of(locations, base(), fetcher(), textField);
    }
}
