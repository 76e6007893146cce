package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Prose;
import hindo.core.read.Item.Skipped;
import java.util.Locale;
import java.util.stream.IntStream;

/** A format whose file is one text. A subclass says how to recognize the file and which of its text counts. */
abstract class TextFormat extends Format {
    TextFormat(String description, String... endings) {
        super(description, endings);
    }

    /** Takes the text that counts out of the file's decoded content. It is called on many threads at once. */
    protected abstract Prose prose(String content);

    /** Whether the content is parsed into objects, which take far more memory than its text does. */
    protected boolean isParsed(byte[] content) {
        return true;
    }

    @Override
    public final boolean isOneArticle() {
        return true;
    }

    @Override
    final ItemReader open(InputFile file, long offset) {
        return SequentialReader.ofOne(file, () -> {
            if (!file.headText().isEmpty() && !trustsName(file) && !recognizes(file)) {
                String cause = "it is named as %s but is not; get it again, or rename it".formatted(description());
                return new Skipped("", SkipReason.WRONG_FORMAT, cause);
            }
            byte[] bytes = file.content().readNBytes(Limits.TEXT_BYTES + 1);
            if (bytes.length > Limits.TEXT_BYTES) {
                String cause = "over the limit of %s MiB for one text; split it, or use JSON Lines";
                return new Skipped("", SkipReason.TOO_LARGE, cause.formatted(Limits.TEXT_BYTES >> 20));
            }
            if (isParsed(bytes) && isTooLargeToParse(bytes)) {
                String cause = String.format(
                        Locale.ROOT,
                        "over the limit of %d MiB, or of %,d lines and marks, for %s; split it",
                        Limits.PAGE_BYTES >> 20,
                        Limits.PAGE_TAGS,
                        description());
                return new Skipped("", SkipReason.TOO_LARGE, cause);
            }
            return new Item.Document("", bytes.length, () -> prose(Decoding.text(bytes)), file.url(), "");
        });
    }

    /** Whether markup is past the limits for a page. Each line, tag and mark of Markdown counts as a tag. */
    static boolean isTooLargeToParse(byte[] markup) {
        return markup.length > Limits.PAGE_BYTES
                || IntStream.range(0, markup.length)
                                .filter(i -> "\n<*_[|`".indexOf(markup[i]) >= 0)
                                .count()
                        > Limits.PAGE_TAGS;
    }

    static String withLineFeeds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }
}
