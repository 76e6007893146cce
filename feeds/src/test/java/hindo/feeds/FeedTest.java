package hindo.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FeedTest {
    private static final URI FEED = URI.create("https://a.example/feeds/all.xml");
    private static final String ITEM = "<item><link>https://a.example/1</link></item>";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF<?xml version='1.0' encoding='Shift_JIS'?>",
                "<!-- made by <b>a plugin</b> -- cached -->\n<?xml version='1.0'?>",
                "<?xml version='1.0'?><?xml-stylesheet href='/rss.xsl?v=1&m=2' type='text/xsl'?><!-- <html> -->"
            })
    void whatStandsBeforeTheRootDoesNoHarm(String start) throws IOException {
        assertThat(links(start + rss(ITEM))).containsExactly("https://a.example/1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"M&A", "Q & A&nbsp;&hellip;&unknown;", "縦\013タブ&#11;&#x1F;", "<![CDATA[$1 & <!-- ]]>"})
    void aTitleThatIsNotWellFormedCostsNoLink(String title) throws IOException {
        assertThat(links(rss("<title>" + title + "</title>" + ITEM))).containsExactly("https://a.example/1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://a.example/?a=1&copy=2",
                "https://a.example/?a=1&amp;copy=2",
                "https://a.example/?a=1&#38;copy=2",
                "\n <![CDATA[https://a.example/?a=1&copy=2]]>\n"
            })
    void aLinkKeepsItsAmpersand(String link) throws IOException {
        assertThat(links(rss("<item><link>" + link + "</link></item>")))
                .isEqualTo(links(sitemap(link)))
                .containsExactly("https://a.example/?a=1&copy=2");
    }

    @Test
    void anItemWithNoLinkIsFoundByItsGuid() throws IOException {
        assertThat(links(rss("<item><guid>https://a.example/1</guid></item>"
                        + "<item><guid isPermaLink='false'>https://a.example/2</guid></item>"
                        + "<item><guid isPermaLink='false'>3</guid></item>")))
                .containsExactly("https://a.example/1", "https://a.example/2");
    }

    @Test
    void atomLinksStartFromTheirXmlBase() throws IOException {
        assertThat(links("<feed xmlns='http://www.w3.org/2005/Atom' xml:base='https://b.example/news/'>"
                        + "<entry><link rel='enclosure' href='1.jpg'/><link href='1'/></entry>"
                        + "<entry xml:base='2021/'><link href='2'/></entry></feed>"))
                .containsExactly("https://b.example/news/1", "https://b.example/news/2021/2");
    }

    @Test
    void aJapaneseAddressIsPutIntoAscii() throws IOException {
        String link = "https://日本語.example:8443/猫?q=犬";

        assertThat(links(rss("<item><link>" + link + "</link></item>")))
                .isEqualTo(links(sitemap(link)))
                .containsExactly("https://xn--wgv71a119e.example:8443/%E7%8C%AB?q=%E7%8A%AC");
    }

    @Test
    void aFeedThatIsCutShortIsRefused() {
        assertThatThrownBy(() -> links("<rss version='2.0'><channel><item>")).hasMessageContaining("XML is damaged");
    }

    private static String rss(String content) {
        return "<rss version='2.0'><channel>" + content + "</channel></rss>";
    }

    private static String sitemap(String link) {
        return "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>" + link
                + "</loc></url></urlset>";
    }

    private static List<String> links(String xml) throws IOException {
        return Feed.parse(FEED, xml.getBytes(UTF_8)).links().stream()
                .map(link -> Links.resolve(FEED.toString(), link).orElseThrow().toString())
                .toList();
    }
}
