package hindo.feeds;

import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.article.Sites;
import hindo.core.storage.Locations;
import hindo.feeds.PoliteCrawler.Link;
import hindo.feeds.PoliteCrawler.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Saves the new articles of some feeds into a folder. A feed or an article that cannot be read costs only itself.
 *
 * @param limit how many new articles are taken from each feed, the newest first
 * @param isPrivate tells the addresses to which a public feed may not lead
 * @param leastPause the time between two requests to one host, unless its {@code robots.txt} asks for more
 */
public record FeedFetcher(int limit, Predicate<InetAddress> isPrivate, Duration leastPause, Listener listener) {
    private static final int SITEMAPS_OF_AN_INDEX = 5;

    public FeedFetcher(int limit, Listener listener) {
        this(limit, PrivateAddresses::contain, Duration.ofSeconds(1), listener);
    }

    /**
     * Reads every feed, and then fetches the articles.
     *
     * @throws UnusableInputException before any request, if a feed is not given as a web address
     */
    public Result fetch(List<String> feeds, Path folder) throws IOException {
        List<URI> urls = feeds.stream().map(FeedFetcher::address).distinct().toList();
        try (ArticleArchive archive = new ArticleArchive(folder);
                PoliteCrawler crawler = new PoliteCrawler(isPrivate, leastPause)) {
            List<Link> articles = new ArrayList<>();
            int unreachable = 0;
            int noFeeds = 0;
            for (URI feed : urls) {
                try {
                    articles.addAll(newArticles(feed, crawler, archive));
                } catch (IOException | UnusableInputException failure) {
                    listener.message("Cannot read " + shown(feed) + ": " + failure.getMessage());
                    unreachable += failure instanceof IOException ? 1 : 0;
                    noFeeds += failure instanceof IOException ? 0 : 1;
                }
            }
            List<Link> queue = takingTurns(articles);
            int saved = 0;
            int failed = 0;
            for (int i = 0; i < queue.size(); i++) {
                listener.progress(i, queue.size());
                Link link = queue.get(i);
                if (!archive.has(link.url())) {
                    Optional<Page> page = article(link, crawler);
                    failed += page.isEmpty() ? 1 : 0;
                    saved += page.isPresent()
                                    && archive.save(link.url(), page.get().response())
                            ? 1
                            : 0;
                }
            }
            return new Result(archive.finish(), saved, failed, unreachable, noFeeds);
        }
    }

    private static URI address(String feed) {
        return Links.resolve("", feed)
                .orElseThrow(
                        () -> new UnusableInputException(
                                Locations.shown(feed)
                                        + " is not the address of a feed. Give one that begins with https:// or http://, without a password"));
    }

    private List<Link> newArticles(URI feed, PoliteCrawler crawler, ArticleArchive archive) throws IOException {
        List<Link> all =
                links(new Link(feed, true), crawler, true).stream().distinct().toList();
        List<Link> fresh = all.stream().filter(link -> !archive.has(link.url())).toList();
        listener.message(
                String.format(Locale.ROOT, "%s: %,d of %,d articles are new", shown(feed), fresh.size(), all.size())
                        + (fresh.size() > limit ? ", and --limit takes the newest " + limit + "." : "."));
        return fresh.subList(0, Math.min(limit, fresh.size()));
    }

    private List<Link> links(Link address, PoliteCrawler crawler, boolean mayBeIndex) throws IOException {
        Page page = crawler.get(address, Feed.MOST_BYTES, type -> true);
        URI url = page.response().url();
        Feed feed = Feed.parse(url, page.response().body());
        List<Link> links = new ArrayList<>();
        for (String text : feed.links()) {
            Links.resolve(url.toString(), text)
                    .ifPresentOrElse(
                            link -> links.add(new Link(link, page.isPrivate())),
                            () -> listener.message(
                                    "Left out a link of " + shown(url) + " that is not plain http or https."));
        }
        if (!feed.isIndex()) {
            return links;
        }
        if (!mayBeIndex) {
            throw new UnusableInputException("it is an index within an index. Give it as a feed of its own");
        }
        if (links.size() > SITEMAPS_OF_AN_INDEX) {
            listener.message("%s lists %s sitemaps, of which the newest %s are read."
                    .formatted(shown(url), links.size(), SITEMAPS_OF_AN_INDEX));
        }
        return linksOfSitemaps(links.subList(0, Math.min(SITEMAPS_OF_AN_INDEX, links.size())), crawler);
    }

    private List<Link> linksOfSitemaps(List<Link> sitemaps, PoliteCrawler crawler) throws IOException {
        List<Link> articles = new ArrayList<>();
        int unread = 0;
        for (Link sitemap : sitemaps) {
            try {
                articles.addAll(links(sitemap, crawler, false));
            } catch (IOException | UnusableInputException failure) {
                listener.message("Cannot read " + shown(sitemap.url()) + ": " + failure.getMessage());
                unread++;
            }
        }
        if (unread > 0 && unread == sitemaps.size()) {
            throw new IOException("none of its sitemaps could be read");
        }
        return articles;
    }

    private Optional<Page> article(Link link, PoliteCrawler crawler) {
        try {
            return Optional.of(
                    crawler.get(link, Limits.PAGE_BYTES, type -> type.matches("(?i)|.*html.*|text/plain.*")));
        } catch (IOException failure) {
            listener.message("Left out " + shown(link.url()) + ": " + failure.getMessage());
            return Optional.empty();
        }
    }

    /** The hosts take turns, so that the pause for one is spent on the others. */
    private static List<Link> takingTurns(List<Link> links) {
        Map<String, Integer> linksOfHost = new HashMap<>();
        Map<Link, Integer> turns = new HashMap<>();
        List<Link> distinct = links.stream().distinct().toList();
        distinct.forEach(link -> turns.put(link, linksOfHost.merge(link.url().getHost(), 1, Integer::sum)));
        return distinct.stream()
                .sorted(Comparator.comparing(link -> turns.getOrDefault(link, 0)))
                .toList();
    }

    private static String shown(URI url) {
        return Sites.storable(url.toString());
    }

    /** Hears how a fetch goes. */
    public interface Listener {
        void message(String line);

        void progress(int done, int articles);
    }

    /**
     * What a fetch has done.
     *
     * @param file today's WARC file, which exists if any article was saved today
     * @param failed the articles that could not be fetched; the next fetch tries them again
     * @param unreachable the feeds that could not be fetched
     * @param noFeeds the addresses that gave something other than a feed
     */
    public record Result(Path file, int saved, int failed, int unreachable, int noFeeds) {}
}
