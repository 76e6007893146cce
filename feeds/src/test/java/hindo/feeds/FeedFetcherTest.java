package hindo.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.article.ReadSettings;
import hindo.core.input.Plan;
import hindo.core.input.WarcBase;
import hindo.core.storage.Fetcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedFetcherTest implements FeedFetcher.Listener {
    private static final String CAT = "猫が庭で遊んでいる。";
    private static final String DOG = "犬が川で泳いでいる。";

    @TempDir
    Path folder;

    private final List<String> messages = new ArrayList<>();
    private Predicate<InetAddress> isPrivate = PrivateAddresses::contain;
    private int stopAt = -1;
    private Site site;

    @BeforeEach
    void startSite() throws IOException {
        site = new Site("127.0.0.1");
    }

    @AfterEach
    void stopSite() {
        site.close();
    }

    @Test
    void aSecondFetchTakesOnlyWhatIsNew() throws IOException {
        fetch(site.rss(site.article("/1", CAT)));
        site.requests.clear();

        FeedFetcher.Result second = fetch(site.rss(site.url("/1?utm_source=rss#top"), site.article("/記事 2", DOG)));

        assertThat(second.saved()).isEqualTo(1);
        assertThat(site.paths()).containsExactly("/robots.txt", "/rss", "/記事 2");
        assertThat(texts()).containsExactly(CAT, DOG);
    }

    @Test
    void readsAtomAndRssOne() throws IOException {
        site.article("/1", CAT);
        String atom =
                "<feed xmlns='http://www.w3.org/2005/Atom'><entry><link rel='alternate' href='/1'/></entry></feed>";
        String rdf =
                "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://purl.org/rss/1.0/'>"
                        + "<channel><title>髙橋新聞</title></channel><item><link>" + site.article("/2", DOG)
                        + "</link></item></rdf:RDF>";

        fetch(
                site.put("/atom", "text/xml", atom),
                site.put("/rdf", 200, "Content-Type", "text/html", rdf.getBytes("windows-31j")));

        assertThat(texts()).containsExactlyInAnyOrder(CAT, DOG);
    }

    @Test
    void takesTheNewestOfAGzippedNewsSitemapInAnIndex() throws IOException {
        String entry = "<url><loc>%s</loc><n:news><n:publication_date>%s</n:publication_date></n:news></url>";
        String sitemap =
                "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9' xmlns:n='http://www.google.com/schemas/sitemap-news/0.9'>"
                        + entry.formatted(site.article("/old", CAT), "2024-01-01")
                        + entry.formatted(site.article("/new", DOG), "2024-01-02") + "</urlset>";
        String part = site.put("/news.xml.gz", 200, "Content-Type", "application/gzip", gzip(sitemap.getBytes(UTF_8)));
        String index = site.put(
                "/index.xml",
                "text/xml",
                "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><sitemap><loc>" + part
                        + "</loc></sitemap></sitemapindex>");

        new FeedFetcher(1, isPrivate, Duration.ZERO, this).fetch(List.of(index), folder);

        assertThat(texts()).containsExactly(DOG);
    }

    @Test
    void obeysRobotsEvenAfterARedirect() throws IOException {
        site.put("/robots.txt", "text/plain", "User-agent: *\nAllow: /\n\nUser-agent: Hindo\nDisallow: /paid\n");
        site.article("/paid/1", DOG);

        fetch(site.rss(site.url("/paid/1"), site.redirect("/go", "/paid/1"), site.article("/free", CAT)));

        assertThat(site.paths()).containsExactly("/robots.txt", "/rss", "/go", "/free");
        assertThat(site.requests).allMatch(request -> request.agent().startsWith("Hindo/"));
        assertThat(messages).anyMatch(line -> line.endsWith("/paid/1: the site's robots.txt does not allow it"));
    }

    @Test
    void aRobotsFileThatFailsAllowsNothing() throws IOException {
        site.put("/robots.txt", 503, "Retry-After", "5", new byte[0]);

        assertThat(fetch(site.rss(site.article("/1", CAT))).unreachable()).isEqualTo(1);
        assertThat(site.paths()).containsExactly("/robots.txt");
    }

    @Test
    void leavesASecondBetweenRequestsOrTheDelayThatRobotsAsksFor() throws IOException {
        new FeedFetcher(1, this).fetch(List.of(site.rss()), folder);
        site.put("/robots.txt", "text/plain", "User-agent: *\nCrawl-delay: 1.5\n");
        new FeedFetcher(1, this).fetch(List.of(site.rss()), folder);

        assertThat(site.requests.get(1).nanos() - site.requests.get(0).nanos()).isGreaterThanOrEqualTo(1_000_000_000L);
        assertThat(site.requests.get(3).nanos() - site.requests.get(2).nanos()).isGreaterThanOrEqualTo(1_500_000_000L);
    }

    @Test
    void aPublicFeedLeadsToNoPrivateAddress() throws IOException {
        isPrivate = address -> address.getHostAddress().equals("127.0.0.2");
        try (Site home = new Site("127.0.0.2")) {
            String secret = home.article("/secret", DOG);

            fetch(
                    site.rss(secret, site.redirect("/go", secret), site.article("/1", CAT)),
                    site.redirect("/moved", home.rss(secret)));

            assertThat(home.requests).isEmpty();
            assertThat(texts()).containsExactly(CAT);
            assertThat(messages)
                    .filteredOn(line -> line.contains("is a private address"))
                    .hasSize(3);
        }
    }

    @Test
    void aBadLinkCostsOnlyItsArticle() throws IOException {
        Path own =
                Files.writeString(Files.createDirectory(folder.resolve(".own")).resolve("a.html"), DOG);
        String feed = site.rss(
                own.toUri().toString(),
                site.url("/dead"),
                site.redirect("/loop", "/loop"),
                site.redirect("/file", own.toUri().toString()),
                site.put("/sound", "audio/mpeg", "ID3"),
                site.put("/bomb", 200, "Content-Encoding", "gzip", gzip(new byte[17 << 20])),
                site.article("/1", CAT));

        assertThat(fetch(feed).failed()).isEqualTo(5);
        assertThat(texts()).containsExactly(CAT);
        assertThat(String.join("\n", messages))
                .contains(
                        "not plain http or https",
                        "answered 404",
                        "more than 5 times",
                        "audio/mpeg",
                        "limit of 16 MiB");
    }

    @Test
    void aServerThatAsksForFewerRequestsIsLeftAlone() throws IOException {
        fetch(site.rss(site.put("/1", 429, "Retry-After", "600", new byte[0]), site.article("/2", CAT)));

        assertThat(site.paths()).doesNotContain("/2");
    }

    @Test
    void loadsNoEntity() throws IOException {
        String doctype = "<!DOCTYPE x [<!ENTITY e SYSTEM '" + site.url("/entity") + "'>]>";

        FeedFetcher.Result result = fetch(
                site.put(
                        "/a",
                        "text/xml",
                        doctype + "<rss version='2.0'><channel><item><link>&e;</link></item></channel></rss>"),
                site.put(
                        "/b",
                        "text/xml",
                        doctype
                                + "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>&e;</loc></url></urlset>"));

        assertThat(result.noFeeds()).isEqualTo(2);
        assertThat(site.paths()).containsExactly("/robots.txt", "/a", "/b");
    }

    @Test
    void aPageThatIsNoFeedNamesItsFeeds() throws IOException {
        String page = site.put(
                "/",
                "text/html",
                "<!DOCTYPE html><html><link rel=alternate type=application/rss+xml href=/rss><a href=/it.rdf>RSS</a>");

        assertThat(fetch(page).noFeeds()).isEqualTo(1);
        assertThat(messages.get(0))
                .endsWith("It links to these feeds: " + site.url("/rss") + " " + site.url("/it.rdf"));
    }

    @Test
    void aFeedMustBeAWebAddress() {
        assertThatThrownBy(() -> fetch("news.example/rss"))
                .isInstanceOf(UnusableInputException.class)
                .hasMessageContaining("https://");
    }

    @Test
    void anIndexWhoseSitemapsAllFailIsAFeedThatFailed() throws IOException {
        String index = "<sitemapindex><sitemap><loc>" + site.url("/gone.xml") + "</loc></sitemap></sitemapindex>";

        assertThat(fetch(site.put("/index.xml", "text/xml", index)).unreachable())
                .isEqualTo(1);
    }

    @Test
    void articlesAreNotPutIntoARun() throws IOException {
        Files.createDirectory(folder.resolve(".hindo"));

        assertThatThrownBy(() -> fetch(site.rss())).hasMessageContaining("holds a run");
        assertThat(site.requests).isEmpty();
    }

    @Test
    void aFetchThatDiesKeepsWhatItSaved() throws IOException {
        String feed = site.rss(site.article("/1", CAT), site.article("/2", DOG));
        stopAt = 1;
        assertThatThrownBy(() -> fetch(feed)).isInstanceOf(IllegalStateException.class);
        assertThat(texts()).containsExactly(CAT);

        stopAt = -1;
        FeedFetcher.Result rest = fetch(feed);

        assertThat(rest.saved()).isEqualTo(1);
        assertThat(texts()).containsExactlyInAnyOrder(CAT, DOG);
        assertThat(folder).isDirectoryNotContaining("glob:**/new-*");
    }

    private FeedFetcher.Result fetch(String... feeds) throws IOException {
        return new FeedFetcher(100, isPrivate, Duration.ZERO, this).fetch(List.of(feeds), folder);
    }

    private List<String> texts() throws IOException {
        List<String> texts = new ArrayList<>();
        Plan.of(List.of(folder.toString()), WarcBase.COMMON_CRAWL, Fetcher.withDefaults())
                .eachText(
                        new ArticleReader(ReadSettings.DEFAULT),
                        (source, read) ->
                                texts.add(((ReadResult.Text) read).whole().strip()));
        return texts;
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packed = new GZIPOutputStream(bytes)) {
            packed.write(plain);
        }
        return bytes.toByteArray();
    }

    @Override
    public void message(String line) {
        messages.add(line);
    }

    @Override
    public void progress(int done, int articles) {
        if (done == stopAt) {
            throw new IllegalStateException("The test stops the fetch here");
        }
    }
}
