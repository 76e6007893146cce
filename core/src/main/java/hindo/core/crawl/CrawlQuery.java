package hindo.core.crawl;

import hindo.core.UnusableInputException;
import hindo.core.article.NameFilter;
import java.net.IDN;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Which articles to take from Common Crawl's index. Athena and the CDX index pick the same ones for it.
 *
 * @param crawls such as {@code CC-MAIN-2021-21}, or {@link #LATEST}
 * @param sites hosts; their subdomains count too
 * @param include a URL must contain one of these, if there are any; {@code *} stands for any characters
 * @param exclude a URL must contain none of these
 * @param limit how many URLs to keep, those with the least SHA-256; 0 for all
 */
public record CrawlQuery(
        List<String> crawls, List<String> sites, List<String> include, List<String> exclude, int limit) {
    public static final String LATEST = "latest";

    /** Earlier crawls do not say what language a page is in. */
    public static final String FIRST_WITH_LANGUAGES = "CC-MAIN-2018-39";

    private static final Pattern CRAWL = Pattern.compile("CC-MAIN-\\d{4}(-\\d\\d(\\d\\d)?)?");
    private static final Pattern HOST = Pattern.compile("[a-z0-9_-]{1,63}(\\.[a-z0-9_-]{1,63}){0,20}");

    /** Checks and tidies what the user typed. */
    public CrawlQuery {
        crawls = crawls.stream().map(CrawlQuery::crawl).distinct().toList();
        sites = sites.stream().map(CrawlQuery::host).distinct().toList();
        NameFilter urls = new NameFilter(include, exclude);
        include = urls.include();
        exclude = urls.exclude();
        if (crawls.isEmpty() || sites.isEmpty()) {
            throw new UnusableInputException("Name a crawl and a site, as in --crawl latest --site itmedia.co.jp");
        }
    }

    /** A site as a user types it, perhaps with {@code https://} or in capitals, as a plain host. */
    public static String host(String typed) {
        String host = typed.strip().toLowerCase(Locale.ROOT).replaceAll("^https?://|^\\*\\.|[./]$", "");
        try {
            host = IDN.toASCII(host);
        } catch (IllegalArgumentException invalid) {
            throw new UnusableInputException("\"" + typed + "\" is not a host's name", invalid);
        }
        if (!HOST.matcher(host).matches()) {
            throw new UnusableInputException(
                    "\"%s\" is not a host's name, such as news.yahoo.co.jp. For part of a site, use --include"
                            .formatted(typed));
        }
        return host;
    }

    /** The sites as the index sorts them: {@code jp,co,yahoo,news}. The index drops a leading www. or www3. */
    public List<String> surts() {
        return sites.stream()
                .map(site -> {
                    List<String> labels =
                            Arrays.asList(site.replaceFirst("^www\\d*\\.", "").split("\\.", -1));
                    Collections.reverse(labels);
                    return String.join(",", labels);
                })
                .distinct()
                .toList();
    }

    /** The same query with {@link #LATEST} replaced by a crawl's id. */
    public CrawlQuery withLatest(String id) {
        return new CrawlQuery(
                crawls.stream().map(crawl -> crawl.equals(LATEST) ? id : crawl).toList(),
                sites,
                include,
                exclude,
                limit);
    }

    /** The options that ask for this query. */
    public List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        crawls.forEach(crawl -> arguments.addAll(List.of("--crawl", crawl)));
        sites.forEach(site -> arguments.addAll(List.of("--site", site)));
        arguments.addAll(new NameFilter(include, exclude).arguments());
        if (limit > 0) {
            arguments.addAll(List.of("--limit", Integer.toString(limit)));
        }
        return arguments;
    }

    /** What to tell a user whose query selects nothing. */
    public String nothingFound() {
        return "Common Crawl has no Japanese pages of %s in %s%s. Publishers do block its crawler. Check the host's spelling, try an earlier crawl (--crawl CC-MAIN-2021-21) or another site, or take news from CC-NEWS with --news"
                .formatted(
                        String.join(", ", sites),
                        String.join(", ", crawls),
                        include.isEmpty() && exclude.isEmpty() ? "" : " that pass --include and --exclude");
    }

    boolean wants(Capture capture, String crawl) {
        boolean japanese = capture.languages().isEmpty()
                ? crawl.compareTo(FIRST_WITH_LANGUAGES) < 0
                : capture.languages().contains("jpn");
        return japanese
                && capture.isPage()
                && surts().stream().anyMatch(capture::isOnSite)
                && new NameFilter(include, exclude).passes(capture.url());
    }

    private static String crawl(String typed) {
        String id = typed.strip().toUpperCase(Locale.ROOT);
        if (id.equalsIgnoreCase(LATEST)) {
            return LATEST;
        }
        if (!CRAWL.matcher(id).matches()) {
            throw new UnusableInputException(
                    "\"" + typed + "\" is not a crawl. Give latest, or an id such as CC-MAIN-2021-21");
        }
        return id;
    }
}
