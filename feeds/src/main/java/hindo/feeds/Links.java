package hindo.feeds;

import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Tag;
import org.netpreserve.jwarc.URIs;

/** Turns the text of a link into an address that may be fetched. */
final class Links {
    private Links() {}

    /** The result is absent unless the link is http or https, with a host and no password. It has no fragment. */
    static Optional<URI> resolve(String base, String link) {
        try {
            String absolute = new Element(Tag.valueOf("a"), base)
                    .attr("href", link.strip())
                    .absUrl("href");
            URI url = URI.create(
                    URIs.parseLeniently(absolute.replaceFirst("#.*", "")).toASCIIString());
            boolean web =
                    String.valueOf(url.getScheme()).toLowerCase(Locale.ROOT).matches("https?");
            return Optional.of(url).filter(found -> web && url.getHost() != null && url.getUserInfo() == null);
        } catch (IllegalArgumentException noAddress) {
            return Optional.empty();
        }
    }
}
