package hindo.feeds;

import hindo.core.read.Compression;
import hindo.core.read.Decoding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.net.URI;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Makes sound XML of a feed as a site serves it. Sites write feeds from templates, so many are not well formed. */
final class FeedXml {
    private static final int DEEPEST_ELEMENT = 200;

    /** XML forbids most control characters, also as references. They come from text pasted into a title. */
    private static final Pattern FORBIDDEN = Pattern.compile(
            "[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\x{FFFE}\\x{FFFF}]" + "|&#0*(?:[12]?\\d|3[01]);|&#x0*1?\\p{XDigit};");

    /** A CDATA section, which stays as it is, or a comment, or an ampersand that begins no reference of XML's own. */
    private static final Pattern SECTION_OR_AMPERSAND =
            Pattern.compile("(?s)(<!\\[CDATA\\[.*?(?:]]>|\\z))|(<!--.*?(?:-->|\\z))"
                    + "|&(?!(?:amp|lt|gt|quot|apos|#\\d+|#x\\p{XDigit}+);)");

    private FeedXml() {}

    /** Decompresses and decodes what a server has sent. */
    static String text(byte[] stored) throws IOException {
        try (InputStream plain = Compression.unwrap(new ByteArrayInputStream(stored))) {
            byte[] bytes = plain.readNBytes(Feed.MOST_BYTES + 1);
            if (bytes.length > Feed.MOST_BYTES) {
                throw new IOException("it is over the limit of " + (Feed.MOST_BYTES >> 20) + " MiB");
            }
            return Decoding.text(bytes);
        }
    }

    /**
     * Escapes stray ampersands, as in a link's query or an entity of HTML, and takes out comments and forbidden
     * characters. The XML declaration goes too, since the text is decoded already and often has blank lines before it.
     */
    static String repaired(String text) {
        return SECTION_OR_AMPERSAND
                .matcher(FORBIDDEN.matcher(text).replaceAll(""))
                .replaceAll(found -> found.start(1) >= 0 ? "$1" : found.start(2) >= 0 ? "" : "&amp;")
                .replaceFirst("^[\\s\\x{FEFF}]*(<\\?xml\\s[^>]*>)?", "");
    }

    /** Parses XML that has no document type, and resolves its links against {@code xml:base}, which Rome does not. */
    static Document document(URI url, String xml) throws IOException, SAXException {
        InputSource source = new InputSource(new StringReader(xml));
        source.setSystemId(url.toString());
        Document document = parser().parse(source);
        NodeList links = document.getElementsByTagNameNS("*", "link");
        for (int i = 0, count = links.getLength(); i < count; i++) {
            Element link = (Element) links.item(i);
            if (link.hasAttribute("href") && link.getBaseURI() != null) {
                Links.resolve(link.getBaseURI(), link.getAttribute("href"))
                        .ifPresent(target -> link.setAttribute("href", target.toString()));
            }
        }
        return document;
    }

    private static DocumentBuilder parser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST_ELEMENT);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler()); // The parser's own handler prints each error.
            return parser;
        } catch (ParserConfigurationException unsupported) {
            throw new IllegalStateException(unsupported);
        }
    }
}
