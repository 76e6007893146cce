package hindo.cli.terminal;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.regex.Pattern;

/**
 * Keeps control characters from the terminal. Any text, name or message may quote an input, and an escape sequence in
 * it could recolour or rewrite the screen. Tabs and line breaks pass, and every other control becomes a space.
 */
public final class PlainText extends Writer {
    private static final Pattern CARRIAGE_RETURN = Pattern.compile("\r\n?");

    /** The two ranges reverse the direction of the text that follows them. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069&&[^\t\n]]");

    private final Writer target;

    private PlainText(Writer target) {
        this.target = target;
    }

    /** Wraps {@code target}, and flushes it at each line. */
    public static PrintWriter writer(Writer target) {
        return new PrintWriter(new PlainText(target), true);
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        String lines = CARRIAGE_RETURN.matcher(new String(text, offset, length)).replaceAll("\n");
        target.write(CONTROL.matcher(lines).replaceAll(" "));
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
