package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;
import java.util.Set;

/** Text that no other format recognizes. */
final class PlainText extends TextFormat {
    @Override
    public String description() {
        return "plain text";
    }

    @Override
    public Set<String> endings() {
        return Set.of("txt", "text");
    }

    @Override
    public boolean recognizes(InputFile file) throws IOException {
        return file.isText();
    }

    @Override
    protected Prose prose(String content) {
        return new Prose("", content, false);
    }
}
