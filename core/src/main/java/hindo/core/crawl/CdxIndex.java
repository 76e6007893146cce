package hindo.core.crawl;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import hindo.core.UnusableInputException;
import hindo.core.input.SelectionRow;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Fetcher;
import hindo.core.storage.Locations;
import hindo.core.storage.StorageException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hc.core5.http.NoHttpResponseException;

/** Common Crawl's CDX index. It is slow and often busy, so it is asked one page at a time and its answers are kept. */
public final class CdxIndex {
    public static final String COMMON_CRAWL = "https://index.commoncrawl.org/";

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern NO_CAPTURES = Pattern.compile("(?i)no captures found");
    private static final String BLOCKED = "The index at %s keeps sending empty replies. Common Crawl does that when it"
            + " has blocked an address for asking too often. Wait 24 hours, then run the same command to go on";

    private final String root;
    private final Fetcher fetcher;
    private final AnswerCache answers;

    /** The index at {@code url}, which is where {@code collinfo.json} is. */
    public CdxIndex(String url, Fetcher fetcher, AnswerCache answers) {
        if (!Locations.isWeb(url)) {
            throw new UnusableInputException("--index-url must begin with http:// or https://");
        }
        root = url.replaceFirst("/*(collinfo\\.json)?$", "") + "/";
        this.fetcher = fetcher;
        this.answers = answers;
    }

    /** The query with {@code latest} resolved, once every crawl in it is known to exist. */
    public CrawlQuery resolve(CrawlQuery query) throws IOException {
        String known = answers.recall("collinfo.json", () -> fetch("collinfo.json", CdxIndex::crawlIds));
        List<String> ids = known.lines().toList();
        CrawlQuery resolved = query.withLatest(Collections.max(ids));
        for (String crawl : resolved.crawls()) {
            if (!ids.contains(crawl)) {
                throw new UnusableInputException(
                        "Common Crawl has no crawl %s. The latest is %s; %scollinfo.json lists them all"
                                .formatted(crawl, Collections.max(ids), Locations.shown(root)));
            }
        }
        return resolved;
    }

    /**
     * The rows that a resolved query selects.
     *
     * @throws UnusableInputException if there are none
     */
    public List<SelectionRow> select(CrawlQuery query, Consumer<String> progress) throws IOException {
        UrlSample sample = new UrlSample(query.limit());
        for (String crawl : query.crawls()) {
            for (String site : query.sites()) {
                String search = crawl + "-index?url=" + site + "&matchType=domain&output=json";
                int pages = pages(search);
                for (int page = 0; page < pages; page++) {
                    progress.accept(
                            "Reading the index of %s for %s, page %s of %s".formatted(crawl, site, page + 1, pages));
                    for (JsonNode line : lines(search + "&page=" + page, query, crawl)) {
                        sample.add(Capture.of(line));
                    }
                }
            }
        }
        List<SelectionRow> rows = sample.rows();
        if (rows.isEmpty()) {
            throw new UnusableInputException(query.nothingFound());
        }
        return rows;
    }

    private int pages(String search) throws IOException {
        return Integer.parseInt(ask(search + "&showNumPages=true", "0", values -> {
            JsonNode json = values.nextValue();
            JsonNode pages = json.isInt() ? json : json.path("pages");
            if (!pages.isInt()) {
                throw new IOException("the index did not say how many pages it has");
            }
            return pages.asText();
        }));
    }

    private JsonNode lines(String request, CrawlQuery query, String crawl) throws IOException {
        return JSON.readTree(ask(request, "[]", lines -> {
            List<JsonNode> wanted = new ArrayList<>();
            while (lines.hasNextValue()) {
                JsonNode line = lines.nextValue();
                if (!line.has("url")) {
                    throw new IOException("the index answered with an error in place of captures");
                }
                if (query.wants(Capture.of(line), crawl)) {
                    wanted.add(line);
                }
            }
            return JSON.writeValueAsString(wanted);
        }));
    }

    /** Only CC-MAIN crawls are kept, since others, such as CC-SUPPLEMENTAL, would sort as the latest. */
    private static String crawlIds(MappingIterator<JsonNode> collinfo) throws IOException {
        List<String> ids = collinfo.readAll().stream()
                .map(crawl -> crawl.path("id").asText(""))
                .filter(id -> id.startsWith("CC-MAIN-"))
                .toList();
        if (ids.isEmpty()) {
            throw new IOException("it lists no CC-MAIN crawls");
        }
        return String.join("\n", ids);
    }

    /** Where the index has no captures, it answers 404 and says so. Any other 404 is a failure. */
    private String ask(String request, String ifNoCaptures, IOFunction<MappingIterator<JsonNode>, String> parser)
            throws IOException {
        return answers.recall(request, () -> {
            try {
                return fetch(request, parser);
            } catch (FetchFailedException failure) {
                if (failure.getCause() instanceof StorageException missing
                        && NO_CAPTURES.matcher(missing.errorPage()).find()) {
                    return ifNoCaptures;
                }
                throw failure;
            }
        });
    }

    private String fetch(String request, IOFunction<MappingIterator<JsonNode>, String> parser) throws IOException {
        try {
            return fetcher.answer(root + request, answer -> parse(answer, parser));
        } catch (FetchFailedException failure) {
            if (failure.getCause() instanceof NoHttpResponseException) {
                throw new IOException(BLOCKED.formatted(Locations.shown(root)), failure);
            }
            throw failure;
        }
    }

    private static String parse(InputStream answer, IOFunction<MappingIterator<JsonNode>, String> parser)
            throws IOException {
        try (MappingIterator<JsonNode> values = JSON.readerFor(JsonNode.class).readValues(answer)) {
            if (!values.hasNextValue()) {
                throw new NoHttpResponseException("the reply is empty");
            }
            return parser.apply(values);
        } catch (JsonProcessingException invalid) {
            String cause = invalid.getOriginalMessage().contains("end-of-input")
                    ? "the index's answer was cut short"
                    : "the index sent a web page or other text in place of JSON. If that lasts, check --index-url and any proxy";
            throw new IOException(cause, invalid);
        }
    }

    /** Keeps the index's answers, so that an interrupted search goes on where it was. */
    @FunctionalInterface
    public interface AnswerCache {
        /** The answer that was kept for a request, or else the one that {@code ask} gets now. */
        String recall(String request, IOSupplier<String> ask) throws IOException;
    }
}
