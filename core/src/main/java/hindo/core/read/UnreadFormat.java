package hindo.core.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.util.Set;
import java.util.regex.Pattern;

/** The formats that Hindo recognizes only so that it never counts them as text. */
public enum UnreadFormat implements Format {
    PDF("a PDF file", "convert it to plain text, as pdftotext does", "pdf", "%PDF-"),
    RTF("an RTF file", "save it as plain text", "rtf", "\\{\\\\rtf"),
    ARC("an ARC file", "convert it to WARC, as warcio recompress does", "arc", "filedesc://"),
    MHTML(
            "an MHTML or mail file",
            "save it as HTML or plain text",
            "mhtml mht eml mbox webarchive",
            "(?i)(?=[\\w-]+: |From )(?:.*\\r?\\n){0,60}?MIME-Version: "),
    OTHER_ARCHIVE(
            "compressed in a way that Hindo does not read",
            "unpack it, or use gzip, zstd, zip or tar",
            "bz2 tbz2 xz txz lzma lz4 br 7z rar lzh",
            "BZh\\d1AY|\\xfd7zXZ|7z\\xbc\\xaf|Rar!\\x1a|\\x04\"M\\x18"),
    CODE(
            "a script or style sheet",
            "rename it to .txt if it is prose",
            "js mjs css download webmanifest",
            "#!/|<\\?php"),
    OFFICE(
            "an Office document",
            "save it as plain text, or as CSV with a text column",
            "doc docx xls xlsx ppt pptx odt ods odp",
            "\\xd0\\xcf\\x11\\xe0") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return super.recognizes(file)
                    || file.zipHas("[Content_Types].xml")
                    || (file.zipHas("content.xml") && file.zipHas("META-INF/manifest.xml"));
        }
    },
    DRM("a book that is encrypted with DRM", "use a copy that has no DRM", "", "(?!)") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return Epub.hasDrm(file);
        }
    },
    BINARY(
            "not text",
            "if it is meant to be, save it as UTF-8",
            "png jpg jpeg gif webp avif ico mp3 mp4 mkv woff woff2 ttf parquet mobi azw3",
            "\\x89PNG|\\xff\\xd8\\xff|GIF8|PAR1") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return super.recognizes(file) || !file.isText();
        }
    },
    XML("XML", "convert it to JSON Lines or plain text", "svg rss atom ttml", "(?!)") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return Html.isOtherMarkup(file.headText());
        }
    },
    OTHER_JSON("JSON with no field for the text", "name the field with --text-field", "", "(?!)") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return Json.isJson(file.headText());
        }
    },
    OTHER_CSV(
            "not a selection, and has no column for the text",
            "name the column with --text-field, or for a selection give it warc_filename, warc_record_offset and"
                    + " warc_record_length",
            "",
            "(?!)"),
    /** A selection is not read as items: the plan turns its rows into pointers. */
    SELECTION("a selection", "name it as an input of its own", "", "(?!)") {
        @Override
        public boolean recognizes(InputFile file) throws IOException {
            return CsvHeader.find(file.headText(), CsvHeader.SELECTION_COLUMNS)
                    .filter(header -> header.columns().containsAll(CsvHeader.SELECTION_COLUMNS))
                    .isPresent();
        }
    };

    private final String description;
    private final String remedy;
    private final String endings;
    private final Pattern signature;

    /** The signature is matched at the file's start, with each byte as one character. */
    UnreadFormat(String description, String remedy, String endings, String signature) {
        this.description = description;
        this.remedy = remedy;
        this.endings = endings;
        this.signature = Pattern.compile(signature);
    }

    /** What the file is and what to do about it, such as {@code it is an RTF file; save it as plain text}. */
    public String refusal() {
        return "it is " + description + "; " + remedy;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public Set<String> endings() {
        return endings.isEmpty() ? Set.of() : Set.of(endings.split(" ", -1));
    }

    @Override
    public boolean recognizes(InputFile file) throws IOException {
        return signature.matcher(new String(file.head(), ISO_8859_1)).lookingAt();
    }

    @Override
    public boolean trustsName(InputFile file) {
        return true;
    }

    /** A file whose name promises many articles has lost them all, so its run is incomplete. */
    @Override
    public ItemReader open(InputFile file, long offset) {
        SkipReason reason = breaksPromiseOf(file.name()) ? SkipReason.WRONG_FORMAT : SkipReason.UNSUPPORTED;
        return SequentialReader.ofOne(file, () -> new Skipped("", reason, refusal()));
    }

    /** Whether a file of this format stands where its name promises a WARC file, JSON Lines or an archive. */
    public boolean breaksPromiseOf(String name) {
        return Formats.ofName(name)
                .filter(named -> named instanceof Archive || named instanceof JsonLines)
                .isPresent();
    }
}
