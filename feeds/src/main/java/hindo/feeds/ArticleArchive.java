package hindo.feeds;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.run.folder.FileFaults;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WholeFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.netpreserve.jwarc.HttpResponse;
import org.netpreserve.jwarc.MediaType;
import org.netpreserve.jwarc.WarcCompression;
import org.netpreserve.jwarc.WarcResponse;
import org.netpreserve.jwarc.WarcWriter;

/**
 * A folder of fetched articles, with one WARC file for each day. Each article is first a whole small file of its own,
 * and {@link #finish} joins those. So after a kill at any moment, every file is whole and no saved article is lost.
 */
final class ArticleArchive implements Closeable {
    private static final String ENDING = ".warc.gz";
    private static final String NEW = "new-";
    private static final int HASH_DIGITS = 24;

    private final Path folder;
    private final Path index;
    private final FileChannel lock;
    private final Set<String> fetched = new HashSet<>();

    /**
     * Opens or makes the folder.
     *
     * @throws UnusableInputException if it cannot be written or holds a run, or another fetch is writing to it
     */
    ArticleArchive(Path folder) throws IOException {
        this.folder = folder;
        index = folder.resolve(".fetched");
        if (RunFolder.isRun(folder.toString())) {
            throw new UnusableInputException(folder + " holds a run. Give the articles a folder of their own");
        }
        try {
            lock = FileChannel.open(Files.createDirectories(folder).resolve(".lock"), CREATE, WRITE);
        } catch (IOException failure) {
            throw new UnusableInputException(
                    "Cannot write to the folder " + folder + ": " + FileFaults.cause(failure), failure);
        }
        if (!WholeFile.tryLock(lock)) {
            lock.close();
            throw new UnusableInputException("Another fetch is writing to " + folder + ". Wait until it ends");
        }
        if (Files.exists(index)) {
            fetched.addAll(Files.readAllLines(index));
        }
    }

    boolean has(URI url) {
        return fetched.contains(hash(url));
    }

    /**
     * Saves a page and returns true, unless another link has led to it. The link and the page then count as fetched.
     */
    boolean save(URI link, WebClient.Response page) throws IOException {
        boolean isNew = !has(page.url());
        if (isNew) {
            HttpResponse answer = new HttpResponse.Builder(200, "OK")
                    .body(MediaType.parseLeniently(page.type().isEmpty() ? "text/html" : page.type()), page.body())
                    .build();
            WarcResponse record =
                    new WarcResponse.Builder(page.url()).body(answer).build();
            WholeFile.write(folder.resolve(NEW + hash(page.url()) + ENDING), draft -> {
                try (WarcWriter file = new WarcWriter(FileChannel.open(draft, CREATE, WRITE), WarcCompression.GZIP)) {
                    file.write(record);
                }
            });
        }
        List<String> hashes = Stream.of(link, page.url())
                .map(ArticleArchive::hash)
                .filter(fetched::add)
                .toList();
        // The line break comes first, so that a line which a kill has cut short does not spoil the next.
        try {
            Files.writeString(index, "\n" + String.join("\n", hashes), CREATE, APPEND);
        } catch (IOException failure) {
            throw new IOException("Cannot write " + index + ": " + FileFaults.cause(failure), failure);
        }
        return isNew;
    }

    /** Moves the single articles into today's file, with any that a killed fetch has left, and returns its path. */
    Path finish() throws IOException {
        Path today = folder.resolve(LocalDate.now(ZoneId.systemDefault()) + ENDING);
        List<Path> articles;
        try (Stream<Path> files = Files.list(folder)) {
            articles = files.filter(file ->
                            file.getFileName().toString().matches(NEW + "\\p{XDigit}{" + HASH_DIGITS + "}" + ENDING))
                    .sorted()
                    .toList();
        }
        if (!articles.isEmpty()) {
            WholeFile.write(today, draft -> {
                try (OutputStream joined = Files.newOutputStream(draft)) {
                    for (Path part : Stream.concat(Stream.of(today).filter(Files::exists), articles.stream())
                            .toList()) {
                        Files.copy(part, joined);
                    }
                }
            });
        }
        for (Path article : articles) {
            Files.delete(article);
        }
        return today;
    }

    /** The parameters that only tell a site where its reader came from do not make another article. */
    private static String hash(URI url) {
        String plain =
                url.toString().replaceAll("(?<=[?&])utm_\\w+=[^&]*&?", "").replaceFirst("[?&]$", "");
        return new Digest().add(plain).hex().substring(0, HASH_DIGITS);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
