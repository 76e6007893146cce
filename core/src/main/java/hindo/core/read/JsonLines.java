package hindo.core.read;

import hindo.core.Limits;
import hindo.core.read.Item.JsonRecord;
import hindo.core.read.Item.Skipped;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;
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
        private final char[] buffer = new char[1 << 15];
        private int start;
        private int end;
        private long lineNumber;
        private boolean afterCarriageReturn;

        Lines(InputFile file) throws IOException {
            super(file);
            text = file.text();
        }

        @Override
        protected String place() {
            return "line " + lineNumber;
        }

        @Override
        protected @Nullable Item read() throws IOException {
            for (lineNumber++; fill(); lineNumber++) {
                Item item = readLine();
                if (!(item instanceof JsonRecord line && line.json().isBlank())) {
                    return item;
                }
            }
            return null;
        }

        private Item readLine() throws IOException {
            StringBuilder line = new StringBuilder();
            long length = 0;
            boolean ended = false;
            while (!ended && fill()) {
                int from = start;
                while (start < end && buffer[start] != '\n' && buffer[start] != '\r') {
                    start++;
                }
                length += start - from;
                if (length <= Limits.LINE_CHARACTERS) {
                    line.append(buffer, from, start - from);
                }
                ended = start < end;
                afterCarriageReturn = ended && buffer[start++] == '\r';
            }
            if (length > Limits.LINE_CHARACTERS) {
                return Skipped.overRecordLimit(place());
            }
            String json = line.toString();
            if (!ended && !WHOLE_LAST_LINE.matcher(json).matches()) {
                throw new EOFException("the last line is cut short");
            }
            return new JsonRecord(place(), json);
        }

        /** Brings a character into the buffer, passing the line feed of a CRLF. False at the end. */
        private boolean fill() throws IOException {
            while (true) {
                if (start == end) {
                    int count = text.read(buffer);
                    if (count < 0) {
                        return false;
                    }
                    start = 0;
                    end = count;
                } else if (afterCarriageReturn) {
                    afterCarriageReturn = false;
                    start += buffer[start] == '\n' ? 1 : 0;
                } else {
                    return true;
                }
            }
        }
    }
}
