package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.Limits;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hc.core5.http.ConnectionClosedException;
import org.apache.hc.core5.http.TruncatedChunkException;
import org.apache.hc.core5.http.impl.io.ChunkedInputStream;
import org.apache.hc.core5.http.impl.io.SessionInputBufferImpl;
import org.brotli.dec.BrotliInputStream;

/**
 * The HTTP response in a WARC record, read as leniently as a browser reads one. Crawlers often store a body decoded and
 * keep the headers that say it is not, so a body's own first bytes count for more than its headers.
 *
 * @param headers those that describe the body, in lower case, with a repeated header's values joined by commas
 * @param stored the body as the record holds it
 */
record HttpPayload(int status, Map<String, String> headers, ByteBuffer stored) {
    private static final Pattern STATUS_LINE = Pattern.compile("(?i).{0,4}(?:HTTP|ICY)[/\\d.]*\\s+(\\d{3})");
    private static final Pattern CHUNK_SIZE = Pattern.compile("\\p{XDigit}{1,16}[ \\t]*(?:;.*)?\\r?\\n");
    private static final int HEAD_BYTES = 4096;

    static HttpPayload parse(ByteBuffer block) throws IOException {
        ByteBuffer rest = block.duplicate();
        while (rest.hasRemaining()) {
            String line = takeLine(rest);
            Matcher statusLine = STATUS_LINE.matcher(line);
            if (statusLine.lookingAt()) {
                int status = Integer.parseInt(statusLine.group(1));
                Map<String, String> headers = takeHeaders(rest);
                // An interim answer, such as 100 Continue or 103 Early Hints, comes before the real one.
                if (status >= 200 || !rest.hasRemaining()) {
                    return new HttpPayload(status, headers, rest.slice());
                }
            } else if (!line.isBlank()) {
                break;
            }
        }
        if (!Html.isPage(head(block).getBytes(ISO_8859_1))) {
            throw new IOException("no status line");
        }
        return new HttpPayload(200, Map.of(), block); // HTTP/0.9 sends the page alone
    }

    String header(String name) {
        return headers.getOrDefault(name, "");
    }

    /**
     * The decoded body, up to one byte past the limit for a page. A body that stops early gives what it has.
     *
     * @param cutByCrawler whether the record says that its body is cut, which zstd and Brotli cannot tell from damage
     */
    byte[] body(boolean cutByCrawler) throws IOException {
        byte[] body = new byte[stored.remaining()];
        stored.duplicate().get(body);
        if (header("transfer-encoding").contains("chunked")
                && CHUNK_SIZE.matcher(head(stored)).lookingAt()) {
            body = read(
                    new ChunkedInputStream(new SessionInputBufferImpl(HEAD_BYTES), new ByteArrayInputStream(body)),
                    cutByCrawler);
        }
        List<String> codings = new ArrayList<>(
                List.of((header("content-encoding") + "," + header("transfer-encoding")).split("[\\s,]+")));
        Collections.reverse(codings);
        for (String coding : codings) {
            body = body.length > Limits.PAGE_BYTES ? body : decode(coding, body, cutByCrawler);
        }
        return body;
    }

    private static byte[] decode(String coding, byte[] body, boolean cutByCrawler) throws IOException {
        ByteBuffer start = ByteBuffer.wrap(body);
        if (coding.isEmpty() || body.length < Compression.MAGIC_BYTES) {
            return body;
        }
        InputStream encoded = new ByteArrayInputStream(body);
        if (start.slice(0, GzipMembers.MAGIC.length).equals(ByteBuffer.wrap(GzipMembers.MAGIC))) {
            return read(new GZIPInputStream(encoded), cutByCrawler); // it ignores bytes after the end, as browsers do
        }
        if (Compression.isZstd(start)) {
            return read(Compression.unwrap(encoded), cutByCrawler);
        }
        if (!(coding.equals("br") || coding.equals("deflate")) || Html.isPage(body)) {
            return body;
        }
        if (coding.equals("br")) {
            return read(new BrotliInputStream(encoded), cutByCrawler);
        }
        // The standard asks for a zlib header, whose first two bytes are a multiple of 31, but many servers send none.
        boolean zlib = (body[0] & 0x0f) == 8 && ((body[0] & 0xff) << 8 | (body[1] & 0xff)) % 31 == 0;
        Inflater inflater = new Inflater(!zlib);
        try {
            return read(new InflaterInputStream(encoded, inflater), cutByCrawler);
        } finally {
            inflater.end();
        }
    }

    private static byte[] read(InputStream decoded, boolean cutByCrawler) throws IOException {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            IOUtils.copyLarge(decoded, body, 0, Limits.PAGE_BYTES + 1L);
        } catch (IOException failure) {
            boolean stopsEarly = failure instanceof EOFException
                    || failure instanceof TruncatedChunkException
                    || failure instanceof ConnectionClosedException;
            if (body.size() == 0 || !(stopsEarly || cutByCrawler)) {
                throw failure;
            }
        } finally {
            IOUtils.closeQuietly(decoded);
        }
        return body.toByteArray();
    }

    /** A line that begins with a space continues the header before it, and one with no colon is ignored. */
    private static Map<String, String> takeHeaders(ByteBuffer rest) {
        Map<String, String> headers = new HashMap<>();
        String name = "";
        for (String line = takeLine(rest); !line.isEmpty(); line = takeLine(rest)) {
            int colon = Character.isWhitespace(line.charAt(0)) ? -1 : line.indexOf(':');
            if (colon >= 0 || !Character.isWhitespace(line.charAt(0))) {
                name = line.substring(0, Math.max(0, colon)).strip().toLowerCase(Locale.ROOT);
            }
            if (name.equals("content-type") || name.endsWith("-encoding")) {
                headers.merge(name, line.substring(colon + 1).strip().toLowerCase(Locale.ROOT), HttpPayload::join);
            }
        }
        return headers;
    }

    private static String join(String earlier, String value) {
        return earlier.isEmpty() ? value : earlier.length() > HEAD_BYTES ? earlier : earlier + "," + value;
    }

    private static String takeLine(ByteBuffer rest) {
        int start = rest.position();
        int end = start;
        while (end < rest.limit() && rest.get(end) != '\n') {
            end++;
        }
        rest.position(Math.min(end + 1, rest.limit()));
        while (end > start && rest.get(end - 1) == '\r') {
            end--;
        }
        return new String(rest.array(), rest.arrayOffset() + start, end - start, ISO_8859_1);
    }

    private static String head(ByteBuffer bytes) {
        return new String(
                bytes.array(),
                bytes.arrayOffset() + bytes.position(),
                Math.min(bytes.remaining(), HEAD_BYTES),
                ISO_8859_1);
    }
}
