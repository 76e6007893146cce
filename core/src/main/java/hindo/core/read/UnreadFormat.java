package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOPredicate;

/** A format that Hindo recognizes only so that it never counts its files as text. */
public final class UnreadFormat extends Format {
    static final UnreadFormat PDF =
            new UnreadFormat("a PDF file", "convert it to plain text, as pdftotext does", "pdf", startsWith("%PDF-"));
    static final UnreadFormat RTF =
            new UnreadFormat("an RTF file", "save it as plain text", "rtf", startsWith("\\{\\\\rtf"));
    static final UnreadFormat ARC = new UnreadFormat(
            "an ARC file", "convert it to WARC, as warcio recompress does", "arc", startsWith("filedesc://"));
    static final UnreadFormat MHTML = new UnreadFormat(
            "an MHTML or mail file",
            "save it as HTML or plain text",
            "mhtml mht eml mbox webarchive",
            startsWith("(?i)(?=[\\w-]+: |From )(?:.*\\r?\\n){0,60}?MIME-Version: "));
    static final UnreadFormat OTHER_ARCHIVE = new UnreadFormat(
            "compressed in a way that Hindo does not read",
            "unpack it, or use gzip, zstd, zip or tar",
            "bz2 tbz2 xz txz lzma lz4 br 7z rar lzh",
            startsWith("BZh\\d1AY|\\xfd7zXZ|7z\\xbc\\xaf|Rar!\\x1a|\\x04\"M\\x18"));
    static final UnreadFormat CODE = new UnreadFormat(
            "a script or style sheet",
            "rename it to .txt if it is prose",
            "js mjs css download webmanifest",
            startsWith("#!/|<\\?php"));
    static final UnreadFormat OFFICE = new UnreadFormat(
            "an Office document",
            "save it as plain text, or as CSV with a text column",
            "doc docx xls xlsx ppt pptx odt ods odp",
            startsWith("\\xd0\\xcf\\x11\\xe0")
                    .or(file -> file.zipHas("[Content_Types].xml")
                            || (file.zipHas("content.xml") && file.zipHas("META-INF/manifest.xml"))));
    static final UnreadFormat DRM =
            new UnreadFormat("a book that is encrypted with DRM", "use a copy that has no DRM", "", Epub::hasDrm);
    static final UnreadFormat BINARY = new UnreadFormat(
            "not text",
            "if it is meant to be, save it as UTF-8",
            "png jpg jpeg gif webp avif ico mp3 mp4 mkv woff woff2 ttf parquet mobi azw3",
            startsWith("\\x89PNG|\\xff\\xd8\\xff|GIF8|PAR1").or(file -> !file.isText()));
    static final UnreadFormat XML = new UnreadFormat(
            "XML",
            "convert it to JSON Lines or plain text",
            "svg rss atom ttml",
            file -> Html.isOtherMarkup(file.headText()));
    static final UnreadFormat OTHER_JSON = new UnreadFormat(
            "JSON with no field for the text",
            "name the field with --text-field",
            "",
            file -> Json.isJson(file.headText()));
    static final UnreadFormat OTHER_CSV = new UnreadFormat(
            "not a selection, and has no column for the text",
            "name the column with --text-field, or for a selection give it warc_filename, warc_record_offset and"
                    + " warc_record_length",
            "",
            file -> false);

    /** A selection is not read as items: the plan turns its rows into pointers. */
    public static final UnreadFormat SELECTION = new UnreadFormat(
            "a selection",
            "name it as an input of its own",
            "",
            file -> CsvHeader.find(file.headText(), CsvHeader.SELECTION_COLUMNS)
                    .filter(header -> header.columns().containsAll(CsvHeader.SELECTION_COLUMNS))
                    .isPresent());

    private final String remedy;
    private final IOPredicate<InputFile> recognizer;

    private UnreadFormat(String description, String remedy, String endings, IOPredicate<InputFile> recognizer) {
        super(description, endings.isEmpty() ? new String[0] : endings.split(" ", -1));
        this.remedy = remedy;
        this.recognizer = recognizer;
    }

    /** Matches a pattern at a file's start, taking each byte as one character. */
    private static IOPredicate<InputFile> startsWith(String signature) {
        Pattern pattern = Pattern.compile(signature);
        return file -> pattern.matcher(new String(file.head(), ISO_8859_1)).lookingAt();
    }

    /** What the file is and what to do about it, such as {@code it is an RTF file; save it as plain text}. */
    public String refusal() {
        return "it is " + description() + "; " + remedy;
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return recognizer.test(file);
    }

    @Override
    boolean trustsName(InputFile file) {
        return true;
    }

    /** A file whose name promises many articles has lost them all, so its run is incomplete. */
    @Override
    ItemReader open(InputFile file, long offset) {
        SkipReason reason = breaksPromiseOf(file.name()) ? SkipReason.WRONG_FORMAT : SkipReason.UNSUPPORTED;
        return SequentialReader.ofOne(file, () -> new Skipped("", reason, refusal()));
    }

    /** Whether the name says that the file is JSON Lines or an archive, which a file of this format is not. */
    boolean breaksPromiseOf(String name) {
        return Formats.ofName(name)
                .filter(named -> named instanceof Archive || named instanceof JsonLines)
                .isPresent();
    }
}
