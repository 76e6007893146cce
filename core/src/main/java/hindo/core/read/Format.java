package hindo.core.read;

import java.io.IOException;
import java.util.Set;

/** A kind of file. To add one, extend this class or {@link TextFormat}, and list it in {@link Formats}. */
public abstract class Format {
    private final String description;
    private final Set<String> endings;

    /**
     * Names a format.
     *
     * @param description what messages call its files, such as {@code JSON Lines} or {@code a zip archive}
     * @param endings the endings of its files' names, in lower case and without the dot or a compressor's ending
     */
    Format(String description, String... endings) {
        this.description = description;
        this.endings = Set.of(endings);
    }

    final String description() {
        return description;
    }

    final Set<String> endings() {
        return endings;
    }

    /** Whether the file's content shows that it has this format, whatever its name is. */
    abstract boolean recognizes(InputFile file) throws IOException;

    /**
     * Whether a file that has one of this format's endings is read as this format even if another would recognize it.
     * Markdown that opens with a {@code <div>} is an example.
     */
    boolean trustsName(InputFile file) throws IOException {
        return false;
    }

    /** Whether each file gives exactly one item. Such files are grouped into tasks, and take their folder as site. */
    public boolean isOneArticle() {
        return false;
    }

    /**
     * Opens the file's items.
     *
     * @param offset the offset of one of this format's own bookmarks; always 0 for a {@link SequentialReader}
     */
    abstract ItemReader open(InputFile file, long offset) throws IOException;
}
