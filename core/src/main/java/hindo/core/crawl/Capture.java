package hindo.core.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import hindo.core.CodePointOrder;
import java.util.Comparator;
import java.util.Set;

/** One line of the CDX index. A field that the line lacks is the empty string. */
record Capture(
        String urlKey,
        String url,
        String timestamp,
        String status,
        String mime,
        String languages,
        String file,
        long offset,
        long length) {

    /** Of several captures of one URL, the first in this order is the one that is kept. */
    static final Comparator<Capture> LATEST_FIRST = Comparator.comparing(Capture::timestamp, Comparator.reverseOrder())
            .thenComparing(Capture::file, CodePointOrder::compare)
            .thenComparingLong(Capture::offset);

    private static final Set<String> PAGE_TYPES = Set.of("", "text/html", "application/xhtml+xml");

    static Capture of(JsonNode line) {
        return new Capture(
                line.path("urlkey").asText(""),
                line.path("url").asText(""),
                line.path("timestamp").asText(""),
                line.path("status").asText(""),
                line.path("mime-detected").asText(""),
                line.path("languages").asText(""),
                line.path("filename").asText(""),
                line.path("offset").asLong(),
                line.path("length").asLong());
    }

    boolean isPage() {
        return status.equals("200")
                && PAGE_TYPES.contains(mime)
                && !file.contains("/robotstxt/")
                && !file.contains("/crawldiagnostics/");
    }

    boolean isOnSite(String surt) {
        return urlKey.startsWith(surt + ")") || urlKey.startsWith(surt + ",");
    }
}
