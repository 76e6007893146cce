package hindo.core.read;

import hindo.core.read.Item.Skipped;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The list of formats, and how a file's name and content choose among them. */
public final class Formats {
    public static final Format WARC = new WarcItemReader.Warc();
    public static final Format CSV = new Csv();
    public static final Format HTML = new Html();
    public static final Format PLAIN_TEXT = new PlainText();

    /** A file's content is shown to these in order, so a format stands before any that is more general. */
    static final List<Format> ALL = List.of(
            WARC,
            new Tar(),
            UnreadFormat.DRM,
            new Epub(),
            UnreadFormat.OFFICE,
            new Zip.Wacz(),
            new Zip(),
            UnreadFormat.PDF,
            UnreadFormat.RTF,
            UnreadFormat.OTHER_ARCHIVE,
            UnreadFormat.ARC,
            UnreadFormat.MHTML,
            UnreadFormat.BINARY,
            UnreadFormat.XML,
            new Aozora(),
            HTML,
            UnreadFormat.CODE,
            new SubRip(),
            new SubStation(),
            new JsonLines(),
            new Json(),
            UnreadFormat.OTHER_JSON,
            UnreadFormat.SELECTION,
            CSV,
            new Markdown(),
            PLAIN_TEXT);

    private Formats() {}

    /** The format that a name's ending stands for, if any. */
    public static Optional<Format> ofName(String name) {
        String plain = Compression.withoutEnding(name.toLowerCase(Locale.ROOT));
        String ending = plain.contains(".") ? plain.substring(plain.lastIndexOf('.') + 1) : "";
        return ALL.stream().filter(format -> format.endings().contains(ending)).findFirst();
    }

    /** The format that a file is read as. It is an {@link UnreadFormat} if the file must not be counted. */
    public static Format of(InputFile file) throws IOException {
        Format named = ofName(file.name()).orElse(null);
        if (named != null && named.trustsName(file)) {
            return named;
        }
        Format content = ofContent(file);
        return named == null || named == content ? content : reconcile(named, content, file);
    }

    private static Format ofContent(InputFile file) throws IOException {
        for (Format format : ALL) {
            if (format.recognizes(file)) {
                return format;
            }
        }
        return UnreadFormat.BINARY;
    }

    /** Decides for a file whose name and content disagree. */
    private static Format reconcile(Format named, Format content, InputFile file) throws IOException {
        boolean unknownBytes = content == UnreadFormat.BINARY && !named.isOneArticle();
        if (content == PLAIN_TEXT || unknownBytes || file.head().length == 0) {
            // Nothing recognizes the content, so the named format's reader reports what is wrong with it.
            return named == CSV ? UnreadFormat.OTHER_CSV : named;
        }
        if (content instanceof UnreadFormat) {
            return content;
        }
        // A page under another format's name is a server's error page. Only plain text may turn out to be a page.
        boolean readable = named.isOneArticle() == content.isOneArticle() && (content != HTML || named == PLAIN_TEXT);
        return readable ? content : new WrongName(named, content);
    }

    /** A file that is not what its name says. */
    private static final class WrongName extends Format {
        private final Format named;

        WrongName(Format named, Format content) {
            super(content.description());
            this.named = named;
        }

        @Override
        boolean recognizes(InputFile file) {
            return false;
        }

        @Override
        ItemReader open(InputFile file, long offset) {
            String cause = "it is named as %s but is %s; get it again, or rename it"
                    .formatted(named.description(), description());
            return SequentialReader.ofOne(file, () -> new Skipped("", SkipReason.WRONG_FORMAT, cause));
        }
    }
}
