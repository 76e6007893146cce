package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.JsonRecord;
import hindo.core.read.Item.Skipped;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
import org.apache.commons.io.input.UnsynchronizedBufferedReader;
import org.jspecify.annotations.Nullable;

/** JSON Lines: an article on each line. A damaged line costs that line only. */
final class JsonLines extends Format {
    private static final Pattern WHOLE_LINE = Pattern.compile("(?m)^\\{.*\\},?[ \\t]*$");

    /** A last line with no line break is whole if it closes its object, or is blank but for the end mark of MS-DOS. */
    private static final Pattern WHOLE_LAST_LINE = Pattern.compile("(?s)(?:.*[}\\]],?)?[\\s\\x1a]*+");

    JsonLines() {
        super("JSON Lines", "jsonl", "ndjson");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        return Json.holdsArticles(file) && trustsName(file);
    }

    /** A first line that is longer than the head cannot be seen to end. */
    @Override
    boolean trustsName(InputFile file) throws IOException {
        String head = file.headText();
        return head.startsWith("{")
                && (WHOLE_LINE.matcher(head).find() || head.lines().count() == 1);
    }

    @Override
    ItemReader open(InputFile file, long offset) throws IOException {
        return new Lines(file);
    }

    /** A line over the limit is passed without being held. */
    private static final class Lines extends SequentialReader {
        private final Reader text;
        private long lineNumber;
        private boolean afterCarriageReturn;

        Lines(InputFile file) throws IOException {
            super(file);
            text = new UnsynchronizedBufferedReader(file.text());
        }

        @Override
        protected String place() {
            return "line " + lineNumber;
        }

        @Override
        protected @Nullable Item read() throws IOException {
            Item item;
            do {
                lineNumber++;
                item = readLine();
            } while (item instanceof JsonRecord line && line.json().isBlank());
            return item;
        }

        private @Nullable Item readLine() throws IOException {
            int next = text.read();
            if (afterCarriageReturn && next == '\n') {
                next = text.read();
            }
            if (next < 0) {
                return null;
            }
            StringBuilder line = new StringBuilder();
            for (; next >= 0 && next != '\n' && next != '\r'; next = text.read()) {
                if (line.length() <= Limits.LINE_CHARACTERS) {
                    line.append((char) next);
                }
            }
            afterCarriageReturn = next == '\r';
            if (line.length() > Limits.LINE_CHARACTERS) {
                return Skipped.overRecordLimit(place());
            }
            String json = line.toString();
            if (next < 0 && !WHOLE_LAST_LINE.matcher(json).matches()) {
                throw new EOFException("the last line is cut short");
            }
            return new JsonRecord(place(), json);
        }
    }
}
