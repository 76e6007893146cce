package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.Prose;
import hindo.core.read.Item.Skipped;

/** A format whose file is one text. A subclass says how to recognize the file and which of its text counts. */
public abstract class TextFormat implements Format {
    /** Takes the text that counts out of the file's decoded content. It is called on many threads at once. */
    protected abstract Prose prose(String content);

    @Override
    public final boolean isOneArticle() {
        return true;
    }

    @Override
    public final ItemReader open(InputFile file, long offset) {
        return SequentialReader.ofOne(file, () -> {
            byte[] bytes = file.content().readNBytes(Limits.TEXT_BYTES + 1);
            if (bytes.length > Limits.TEXT_BYTES) {
                String cause = "over the limit of %s MiB for one text; split it, or use JSON Lines";
                return new Skipped("", SkipReason.TOO_LARGE, cause.formatted(Limits.TEXT_BYTES >> 20));
            }
            return new Item.Document("", bytes.length, () -> prose(Decoding.text(bytes)), file.url(), "");
        });
    }
}
