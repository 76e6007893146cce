package hindo.core.read;

import java.io.IOException;
import java.util.Set;

/**
 * A kind of file. To add one, implement this interface or extend {@link TextFormat}, and list it in {@link Formats}.
 */
public interface Format {
    /** What messages call a file of this format, such as {@code JSON Lines} or {@code a zip archive}. */
    String description();

    /** The endings of its files' names, in lower case and without the dot or a compressor's ending. */
    Set<String> endings();

    /** Whether the file's content shows that it has this format, whatever its name is. */
    boolean recognizes(InputFile file) throws IOException;

    /**
     * Whether a file that has one of this format's endings is read as this format even if another would recognize it.
     * Markdown that opens with a {@code <div>} is an example.
     */
    default boolean trustsName(InputFile file) throws IOException {
        return false;
    }

    /** Whether each file gives exactly one item. Such files are grouped into tasks, and take their folder as site. */
    default boolean isOneArticle() {
        return false;
    }

    /**
     * Opens the file's items.
     *
     * @param offset the offset of one of this format's own bookmarks; always 0 for a {@link SequentialReader}
     */
    ItemReader open(InputFile file, long offset) throws IOException;
}
