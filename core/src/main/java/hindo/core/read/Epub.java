package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Prose;
import hindo.core.read.Item.Skipped;
import hindo.core.storage.FileNames;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** An EPUB 2 or 3 book as one article: its pages in the order of its spine, without cover, contents and colophon. */
final class Epub extends Format {
    private static final String CONTAINER = "META-INF/container.xml";
    private static final String ENCRYPTION = "META-INF/encryption.xml";
    private static final Pattern PAGE = Pattern.compile("(?i)\\.(?:x?html?|xml)$");

    /** The standard's words for what is not the work itself, and the names that Japanese publishers give such pages. */
    private static final String MATTER =
            "cover|toc|nav|landmarks|page-?list|(?:half)?title-?page|colophon|copyright(?:-page)?"
                    + "|imprint|caution|pagebreak|noteref|表紙|目次|奥付";

    private static final Pattern MATTER_NAME = Pattern.compile("(?i)(?:p-)?(?:" + MATTER + ")(?:[-_]?\\d+)?");
    private static final String MATTER_ELEMENTS = "nav, [epub:type~=(^| )(" + MATTER + ")( |$)],"
            + " [epub:type=backmatter]:has([epub:type=colophon]):not(:has([epub:type~=afterword|epilogue]))";

    Epub() {
        super("an EPUB book", "epub", "kepub");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return file.zipHas(CONTAINER);
    }

    @Override
    ItemReader open(InputFile file, long offset) {
        return SequentialReader.ofOne(file, () -> {
            try {
                Prose prose = prose(new Book(file));
                return new Item.Document("", prose.body().length() * 2, () -> prose, file.url(), "");
            } catch (TooLargeException tooLarge) {
                return new Skipped("", SkipReason.TOO_LARGE, String.valueOf(tooLarge.getMessage()));
            }
        });
    }

    /** Whether a book's pages are encrypted. One with no DRM may list its fonts as encrypted too. */
    static boolean hasDrm(InputFile file) throws IOException {
        try {
            return file.zipHas(ENCRYPTION)
                    && new Book(file)
                            .parse(ENCRYPTION).select("*|CipherReference").eachAttr("URI").stream()
                                    .anyMatch(PAGE.asPredicate());
        } catch (IOException damaged) {
            SequentialReader.rethrowUnlessDamage(damaged);
            return false;
        }
    }

    private static Prose prose(Book book) throws IOException {
        String packagePath = path("", book.parse(CONTAINER).select("*|rootfile").attr("full-path"));
        Document contents = book.parse(packagePath);
        Map<String, String> pages = new HashMap<>();
        contents.select("*|item:not([properties~=\\bnav\\b]):not([media-type^=image])")
                .forEach(item -> pages.put(item.id(), path(packagePath, item.attr("href"))));
        Set<String> passed = new HashSet<>();
        for (Element reference : contents.select("*|reference[type~=^(" + MATTER + ")$]:not([href*=#])")) {
            passed.add(path(packagePath, reference.attr("href")));
        }
        // A book with no cover page may give its first chapter as both its cover and the start of its text.
        contents.select("*|reference[type=text]")
                .forEach(start -> passed.remove(path(packagePath, start.attr("href"))));
        StringBuilder text = new StringBuilder();
        StringBuilder marked = new StringBuilder(Aozora.title(contents.select("*|title").stream()
                .map(Element::text)
                .findFirst()
                .orElse("")));
        for (Element reference : contents.select("*|itemref:not([linear=no])")) {
            String page = pages.get(reference.attr("idref"));
            if (page != null
                    && !MATTER_NAME.matcher(FilenameUtils.getBaseName(page)).matches()
                    && passed.add(page)) {
                Document work = withoutMatter(book.parse(page));
                // Many free books are converted from Aozora Bunko, and keep some of its notes.
                text.append(Aozora.withoutNotes(WholeText.of(work))).append('\n');
                marked.append(Aozora.withoutNotes(WholeText.marked(work))).append('\n');
            }
        }
        return new Prose("", text.toString().strip(), true, marked::toString);
    }

    private static Document withoutMatter(Document page) {
        page.select(MATTER_ELEMENTS).remove();
        // A line that is only a link into the book belongs to a table of contents that is not marked as one.
        page.select("p > a[href]:only-child, li > a[href]:only-child").stream()
                .filter(link -> link.parent() != null && link.parent().ownText().isBlank())
                .forEach(Element::remove);
        return page;
    }

    /** Resolves a link. Books that readers accept differ from their own links in letter case and Unicode form. */
    private static String path(String from, String link) {
        String escaped = link.replaceFirst("#.*", "").replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        String path = FilenameUtils.getPath(from) + URLDecoder.decode(escaped, StandardCharsets.UTF_8);
        return key(String.valueOf(FilenameUtils.normalize(path, true)));
    }

    private static String key(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The files of a book, which are unpacked one at a time and within the limits. */
    private static final class Book {
        private final ZipFile zip;
        private final Map<String, ZipArchiveEntry> entries = new HashMap<>();
        private long bytesLeft = Limits.TEXT_BYTES;

        Book(InputFile file) throws IOException {
            zip = file.zip();
            ArchiveQuota quota = file.quota();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                String name = FileNames.decode(entry.getRawName());
                quota.addEntry(name, entry.getSize());
                entries.put(key(name), entry);
            }
        }

        /** Parses a file as XML, since an HTML parser would take all that follows {@code <title/>} for the title. */
        Document parse(String path) throws IOException {
            ZipArchiveEntry entry = entries.get(key(path));
            if (entry == null) {
                throw new SequentialReader.DamageException(
                        "the book lacks its file " + path, new FileNotFoundException(path));
            }
            byte[] bytes;
            try (InputStream content = Zip.content(zip, entry)) {
                bytes = content.readNBytes(Limits.PAGE_BYTES + 1);
            }
            bytesLeft -= bytes.length;
            if (bytesLeft < 0 || TextFormat.isTooLargeToParse(bytes)) {
                throw new TooLargeException();
            }
            return Jsoup.parse(Decoding.text(bytes), Parser.xmlParser());
        }
    }

    private static final class TooLargeException extends IOException {
        TooLargeException() {
            super("over the limit for a page, or of %s MiB for all pages".formatted(Limits.TEXT_BYTES >> 20));
        }
    }
}
