package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;

/** Text that no other format recognizes. Lines that were wrapped at a fixed width are joined again. */
final class PlainText extends TextFormat {
    PlainText() {
        super("plain text", "txt", "text");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return file.isText();
    }

    @Override
    protected boolean isParsed(byte[] content) {
        return false;
    }

    @Override
    protected Prose prose(String content) {
        // A long work with no ruby and no notes shows that it is Aozora's only in its colophon.
        return content.contains(Aozora.CREDIT)
                ? new Aozora().prose(content)
                : new Prose("", WrappedText.join(content), false);
    }
}
