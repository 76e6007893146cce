package hindo.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.Digest;
import java.io.IOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The templates, scripts and styles from which the report and the reading page are put together. */
public final class PageResources {
    private PageResources() {}

    /** A browser turns CRLF into LF before it hashes a script, so a checkout with CRLF must not change the hash. */
    public static String text(String name) throws IOException {
        return IOUtils.resourceToString("/hindo/study/" + name, UTF_8).replace("\r", "");
    }

    /** Joins files into the content of one script or style element. */
    public static Inline inline(List<String> names) throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String name : names) {
            joined.append('\n').append(text(name));
        }
        String text = joined.toString();
        byte[] hash = HexFormat.of().parseHex(new Digest().add(text).hex());
        return new Inline(text, "sha256-" + Base64.getEncoder().encodeToString(hash));
    }

    /** The content of an element, and its hash as a Content-Security-Policy names it. */
    public record Inline(String text, String hash) {}
}
