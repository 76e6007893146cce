package hindo.core.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.Hindo;
import hindo.core.storage.StorageException.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.client5.http.ContextBuilder;
import org.apache.hc.client5.http.auth.UsernamePasswordCredentials;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.DefaultRedirectStrategy;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHost;
import org.apache.hc.core5.http.HttpRequest;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.HttpStatus;
import org.apache.hc.core5.http.ProtocolException;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.net.PercentCodec;
import org.apache.hc.core5.util.Timeout;
import org.netpreserve.jwarc.URIs;

/** Files on a web server, read with Apache HttpClient. */
final class HttpStorage implements Storage {
    private static final int MOST_REDIRECTS = 20;
    private static final int MOST_CONNECTIONS = 1000;
    private static final int ERROR_PAGE_BYTES = 4096;

    private final CloseableHttpClient client;

    HttpStorage(Duration timeout) {
        client = HttpClients.custom()
                .useSystemProperties()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .useSystemProperties()
                        .setMaxConnTotal(MOST_CONNECTIONS)
                        .setMaxConnPerRoute(MOST_CONNECTIONS)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(Timeout.of(timeout))
                                .setSocketTimeout(Timeout.of(timeout))
                                .build())
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setMaxRedirects(MOST_REDIRECTS)
                        .setProtocolUpgradeEnabled(false)
                        .build())
                .setRedirectStrategy(new WebRedirects())
                .setUserAgent("Hindo/" + Hindo.VERSION + " (Japanese word frequency lists)")
                .disableAutomaticRetries()
                .disableContentCompression() // offsets count the bytes of the file as it is stored
                .disableCookieManagement()
                .build();
    }

    @Override
    public Download open(String location, long offset, long length) throws IOException {
        URI uri = URI.create(URIs.parseLeniently(location).toASCIIString());
        HttpGet request = new HttpGet(uri.toString().replaceFirst("^(\\w+://)[^/?#]*@", "$1"));
        request.setHeader("Accept", "*/*");
        request.setHeader("Accept-Encoding", "identity");
        if (offset > 0 || length != UNKNOWN) {
            request.setHeader("Range", Storage.range(offset, length));
        }
        try {
            ClassicHttpResponse response = client.executeOpen(null, request, credentials(uri));
            requireSuccess(response);
            InputStream body = Storage.abortingOnClose(response.getEntity().getContent(), request::cancel);
            return download(response, body, offset, length);
        } catch (IOException | RuntimeException failure) {
            request.cancel();
            if (failure instanceof ClientProtocolException) {
                // The library's own message can quote a signed URL.
                throw failure.getCause() instanceof ProtocolException redirect
                                && redirect.getCause() instanceof StorageException forbidden
                        ? forbidden
                        : new IOException("the server redirects without end, or its answer is not HTTP");
            }
            throw failure;
        }
    }

    /** Asks with GET and hangs up, because a signed URL is good for one method only. */
    @Override
    public List<StoredFile> list(String location) throws IOException {
        Download download = open(location, 0, UNKNOWN);
        download.bytes().close();
        return List.of(new StoredFile(
                location, download.version().size(), download.version().tag()));
    }

    /** A URL's user and password go to its own host and port, and to that host's https, and to nobody else. */
    private static HttpContext credentials(URI uri) {
        ContextBuilder context = ContextBuilder.create();
        if (uri.getUserInfo() != null) {
            String[] parts = uri.getUserInfo().split(":", 2);
            var password = new UsernamePasswordCredentials(parts[0], (parts.length > 1 ? parts[1] : "").toCharArray());
            int port = uri.getPort() >= 0 ? uri.getPort() : uri.getScheme().equalsIgnoreCase("http") ? 80 : 443;
            context.preemptiveBasicAuth(new HttpHost(uri.getScheme(), uri.getHost(), port), password);
            context.preemptiveBasicAuth(new HttpHost("https", uri.getHost(), port == 80 ? 443 : port), password);
        }
        return context.build();
    }

    private static void requireSuccess(ClassicHttpResponse response) throws IOException {
        String answer = "the server answered " + response.getCode();
        switch (response.getCode()) {
            case 200, 203, 206 -> {}
            case 404, 410, 416 -> {
                byte[] page = response.getEntity().getContent().readNBytes(ERROR_PAGE_BYTES);
                throw new StorageException(Kind.MISSING, answer, Duration.ZERO, new String(page, UTF_8));
            }
            case 401, 403 -> throw new StorageException(Kind.REFUSED, answer);
            case 429, 503 ->
                throw new StorageException(Kind.BUSY, answer, retryAfter(header(response, "Retry-After")), "");
            default -> throw new IOException(answer);
        }
    }

    /** Parses {@code Retry-After}, which holds either seconds or a date. */
    private static Duration retryAfter(String header) {
        if (header.matches("\\d{1,9}")) {
            return Duration.ofSeconds(Long.parseLong(header));
        }
        Instant date = DateUtils.parseStandardDate(header);
        return date == null ? Duration.ZERO : Duration.between(Instant.now(), date);
    }

    private static Download download(ClassicHttpResponse response, InputStream body, long offset, long length)
            throws IOException {
        String tag = header(response, response.containsHeader("ETag") ? "ETag" : "Last-Modified");
        if (response.getCode() == HttpStatus.SC_PARTIAL_CONTENT) {
            long size = Storage.fileSize(header(response, "Content-Range"), offset, length);
            return new Download(body, new FileVersion(size, tag));
        }
        // The server ignored Range. A stream can resume by reading up to its offset, but that is too much for a record.
        long size = response.getEntity().getContentLength();
        if (length != UNKNOWN && (offset > 0 || length != size)) {
            throw new IOException("the server ignores Range requests, which a selection needs");
        }
        if (size != UNKNOWN && offset > size) {
            throw StorageException.endsAt(size);
        }
        body.skipNBytes(offset);
        return new Download(body, new FileVersion(size, tag));
    }

    private static String header(HttpResponse response, String name) {
        Header header = response.getFirstHeader(name);
        return header == null ? "" : header.getValue();
    }

    /** Follows a redirect to https, or from http to http. */
    private static final class WebRedirects extends DefaultRedirectStrategy {
        private static final Pattern UNSAFE = Pattern.compile("[^!-~]+|[\"<>\\\\^`{|}]");

        @Override
        public URI getLocationURI(HttpRequest request, HttpResponse response, HttpContext context)
                throws HttpException {
            // Servers put spaces and raw UTF-8 in the header, and browsers take them.
            String location = new String(header(response, "Location").getBytes(ISO_8859_1), UTF_8);
            response.setHeader(
                    "Location", UNSAFE.matcher(location).replaceAll(text -> PercentCodec.RFC3986.encode(text.group())));
            URI target = super.getLocationURI(request, response, context);
            if (!"https".equalsIgnoreCase(target.getScheme())
                    && !request.getScheme().equalsIgnoreCase(target.getScheme())) {
                String cause = "the server redirects from %s to %s, which Hindo does not follow"
                        .formatted(request.getScheme(), target.getScheme());
                throw new ProtocolException(cause, new StorageException(Kind.FORBIDDEN_REDIRECT, cause));
            }
            return target;
        }

        /** A redirect to another host is followed without the password, where the library would refuse to follow it. */
        @Override
        public boolean isRedirectAllowed(HttpHost from, HttpHost to, HttpRequest redirect, HttpContext context) {
            redirect.removeHeaders("Authorization");
            return true;
        }
    }
}
