package hindo.feeds;

import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.SyndFeedInput;
import crawlercommons.sitemaps.AbstractSiteMap;
import crawlercommons.sitemaps.SiteMap;
import crawlercommons.sitemaps.SiteMapIndex;
import crawlercommons.sitemaps.SiteMapParser;
import crawlercommons.sitemaps.SiteMapURL;
import crawlercommons.sitemaps.UnknownFormatException;
import crawlercommons.sitemaps.extension.Extension;
import crawlercommons.sitemaps.extension.NewsAttributes;
import hindo.core.UnusableInputException;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/**
 * The links of an RSS or Atom feed or of a sitemap, the newest first.
 *
 * @param isIndex whether they lead to further sitemaps, and not to articles
 */
record Feed(List<String> links, boolean isIndex) {
    static final int MOST_BYTES = 16 << 20;

    private static final int FEEDS_NAMED = 10;
    private static final Pattern ROOT = Pattern.compile("<(?:\\w+:)?(\\w+)[\\s>]");

    /**
     * Parses a feed. Neither parser takes a document type, so no entity is ever loaded.
     *
     * @throws UnusableInputException if it is no feed; the message names those that it links to
     */
    static Feed parse(URI url, byte[] stored) throws IOException {
        String text = FeedXml.text(stored);
        String xml = FeedXml.repaired(text);
        Matcher root = ROOT.matcher(xml);
        try {
            return switch (root.find() ? root.group(1) : "") {
                case "rss", "RDF", "feed" ->
                    newestFirst(
                            new SyndFeedInput()
                                    .build(FeedXml.document(url, xml)).getEntries().stream()
                                            .map(Feed::entry),
                            false);
                case "urlset", "sitemapindex" -> sitemap(url, xml);
                default ->
                    throw new UnusableInputException(
                            "it is no RSS or Atom feed and no sitemap. " + feedsLinkedFrom(url, text));
            };
        } catch (SAXException | FeedException | UnknownFormatException | IllegalArgumentException damaged) {
            throw new UnusableInputException(
                    text.contains("<!DOCTYPE")
                            ? "it has a DOCTYPE, whose entities Hindo does not load"
                            : "its XML is damaged: " + damaged.getMessage(),
                    damaged);
        }
    }

    /** An item with no link may give its address as its {@code guid}, {@code id} or {@code rdf:about}. */
    private static Entry entry(SyndEntry entry) {
        String link = Objects.requireNonNullElse(entry.getLink(), "");
        String id = Objects.requireNonNullElse(entry.getUri(), "").strip();
        return new Entry(
                link.isBlank() && id.matches("(?i)https?://.*") ? id : link,
                entry.getPublishedDate() == null ? entry.getUpdatedDate() : entry.getPublishedDate());
    }

    private static Feed sitemap(URI url, String text) throws IOException, UnknownFormatException {
        SiteMapParser parser = new SiteMapParser(false);
        parser.enableExtension(Extension.NEWS);
        AbstractSiteMap map = parser.parseSiteMap("text/xml", text.getBytes(StandardCharsets.UTF_8), url.toURL());
        if (map instanceof SiteMapIndex index) {
            return newestFirst(
                    index.getSitemaps().stream()
                            .map(part -> new Entry(part.getUrl().toString(), part.getLastModified())),
                    true);
        }
        return newestFirst(((SiteMap) map).getSiteMapUrls().stream().map(Feed::entry), false);
    }

    private static Entry entry(SiteMapURL page) {
        Date published = Stream.ofNullable(page.getAttributesForExtension(Extension.NEWS))
                .flatMap(Stream::of)
                .flatMap(news -> Stream.ofNullable(((NewsAttributes) news).getPublicationDate()))
                .findFirst()
                .orElse(page.getLastModified());
        return new Entry(page.getUrl().toString(), published);
    }

    private static Feed newestFirst(Stream<Entry> entries, boolean isIndex) {
        return new Feed(
                entries.sorted(Comparator.comparing(Entry::date, Comparator.nullsLast(Comparator.reverseOrder())))
                        .map(Entry::link)
                        .filter(link -> !link.isBlank())
                        .toList(),
                isIndex);
    }

    private static String feedsLinkedFrom(URI url, String html) {
        List<String> feeds = Jsoup.parse(html, url.toString())
                .select(
                        "link[href][type~=(?i)(rss|atom|rdf)], link[href][rel=sitemap], a[href~=(?i)(\\.(rss|rdf|atom)|/(feed|rss)/?|(rss|feed|atom)[^?]*\\.xml)$]")
                .stream()
                .map(link -> Links.resolve(url.toString(), link.absUrl("href")))
                .flatMap(Optional::stream)
                .map(URI::toString)
                .distinct()
                .limit(FEEDS_NAMED)
                .toList();
        return feeds.isEmpty()
                ? "It links to none; look for RSS on the site, or for a Sitemap line in its robots.txt"
                : "It links to these feeds: " + String.join(" ", feeds);
    }

    private record Entry(String link, @Nullable Date date) {}
}
