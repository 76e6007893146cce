package hindo.aws.athena;

import hindo.aws.storage.S3Location;
import hindo.core.UnusableInputException;
import hindo.core.crawl.CrawlQuery;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import software.amazon.awssdk.services.s3.S3Client;

/** A {@link CrawlQuery} as {@code select.sql} takes it. */
public final class SelectionSql {
    private static final S3Location CRAWLS = S3Location.parse("s3://commoncrawl/cc-index/table/cc-main/warc/crawl=");

    private SelectionSql() {}

    public static Query of(CrawlQuery query) {
        List<String> include = query.include().isEmpty() ? List.of("*") : query.include();
        return Query.of(
                Query.file("select"),
                Map.of(
                        "crawl", query.crawls(),
                        "site", query.surts(),
                        "include", include.stream().map(SelectionSql::like).toList(),
                        "exclude",
                                query.exclude().stream().map(SelectionSql::like).toList(),
                        "limit", query.limit() == 0 ? List.of() : List.of(query.limit())));
    }

    /**
     * Puts the index's newest CC-MAIN crawl in place of {@code latest}.
     *
     * @throws UnusableInputException for a crawl that the index lacks, where Athena would silently find nothing
     */
    public static CrawlQuery resolve(CrawlQuery query, S3Client s3) {
        NavigableSet<String> known = s3
                .listObjectsV2Paginator(request ->
                        request.bucket(CRAWLS.bucket()).prefix(CRAWLS.key()).delimiter("/"))
                .commonPrefixes()
                .stream()
                .map(folder -> folder.prefix().substring(CRAWLS.key().length()).replace("/", ""))
                .filter(crawl -> crawl.startsWith("CC-MAIN-"))
                .collect(Collectors.toCollection(TreeSet::new));
        CrawlQuery resolved = known.isEmpty() ? query : query.withLatest(known.last());
        for (String crawl : resolved.crawls()) {
            if (!known.contains(crawl)) {
                throw new UnusableInputException("Common Crawl's index has no crawl %s. Its newest are: %s"
                        .formatted(
                                crawl, known.descendingSet().stream().limit(3).collect(Collectors.joining(", "))));
            }
        }
        return resolved;
    }

    private static String like(String pattern) {
        return "%" + pattern.replaceAll("[!%_]", "!$0").replace('*', '%') + "%";
    }
}
