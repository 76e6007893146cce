package hindo.core.input;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.read.Compression;
import hindo.core.read.CsvHeader;
import hindo.core.read.Decoding;
import hindo.core.task.Pointer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CSV of WARC records to count, with the columns of Common Crawl's index. It is streamed, never held. */
public final class Selection {
    private static final String FILE = CsvHeader.SELECTION_COLUMNS.get(0);
    private static final String OFFSET = CsvHeader.SELECTION_COLUMNS.get(1);
    private static final String LENGTH = CsvHeader.SELECTION_COLUMNS.get(2);

    private final String name;
    private final WarcBase base;

    /** A selection that is called {@code name} in messages and in the run folder. */
    public Selection(String name, WarcBase base) {
        this.name = name;
        this.base = base;
    }

    /**
     * Passes on a pointer for each row, and returns how many. A row that points nowhere becomes a
     * {@link Pointer#badRow}.
     *
     * @throws UnusableInputException if columns are missing, a limit is passed, or a spreadsheet has rounded the
     *     numbers
     */
    public long read(InputStream csv, Consumer<Pointer> pointers) throws IOException {
        BufferedReader text = new BufferedReader(Decoding.reader(Compression.unwrap(csv)));
        CsvHeader header = CsvHeader.peek(text, CsvHeader.SELECTION_COLUMNS).orElse(new CsvHeader(0, ',', List.of()));
        List<String> lacking = header.lacking(CsvHeader.SELECTION_COLUMNS);
        if (!lacking.isEmpty()) {
            throw new UnusableInputException(
                    "%s is not a selection: its header lacks %s".formatted(name, String.join(", ", lacking)));
        }
        long rows = 0;
        long line = header.linesAbove() + 1L;
        try {
            for (CsvRecord record : header.rows(text, Limits.FIELD_CHARACTERS)) {
                line = record.getStartingLineNumber();
                Optional<Pointer> pointer = pointer(record, header);
                if (pointer.isPresent() && ++rows > Limits.SELECTION_ROWS) {
                    throw new UnusableInputException(String.format(
                            Locale.ROOT, "%s is over the limit of %,d rows", name, Limits.SELECTION_ROWS));
                }
                pointer.ifPresent(pointers);
            }
        } catch (CsvParseException invalid) {
            if (invalid.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw new UnusableInputException(
                    String.format(
                            Locale.ROOT,
                            "%s, after line %d: a quote is misplaced, or a field is over the limit of %,d characters",
                            name,
                            line,
                            Limits.FIELD_CHARACTERS),
                    invalid);
        }
        return rows;
    }

    private Optional<Pointer> pointer(CsvRecord row, CsvHeader header) {
        String file = field(row, header, FILE);
        String offset = field(row, header, OFFSET);
        String length = field(row, header, LENGTH);
        long line = row.getStartingLineNumber();
        if ((file + offset + length).isEmpty() || file.equalsIgnoreCase(FILE)) {
            return Optional.empty(); // an empty row, or the header of a second file that was appended
        }
        Optional<String> source = base.relative(file);
        if (source.isEmpty()) {
            return bad(line, file.isEmpty() ? "warc_filename is empty" : "warc_filename leads outside the WARC base");
        }
        String location = base.resolve(source.get());
        if (offset.isEmpty() && length.isEmpty()) {
            return row.getFieldCount() < header.columns().size()
                            && !source.get().contains(".")
                    ? bad(line, "the row has too few fields")
                    : Optional.of(Pointer.file(location, source.get(), source.get()));
        }
        OptionalLong from = number(offset, line);
        OptionalLong bytes = number(length, line);
        if (from.isEmpty() || bytes.orElse(0) == 0) {
            return bad(line, "offset \"%.30s\" and length \"%.30s\" are not a byte range".formatted(offset, length));
        }
        return Optional.of(Pointer.range(location, source.get(), source.get(), from.getAsLong(), bytes.getAsLong()));
    }

    private OptionalLong number(String field, long line) {
        if (SpreadsheetNumbers.isRounded(field)) {
            throw new UnusableInputException(
                    "%s, line %s: a spreadsheet has rounded a byte position to %s. Format the column as Number, and save it again from the original"
                            .formatted(name, line, field));
        }
        return SpreadsheetNumbers.parse(field);
    }

    private Optional<Pointer> bad(long line, String fault) {
        return Optional.of(Pointer.badRow(name, line, fault));
    }

    private static String field(CsvRecord row, CsvHeader header, String column) {
        int index = header.columns().indexOf(column);
        return index < row.getFieldCount()
                ? row.getField(index).replace('\u00a0', ' ').strip()
                : "";
    }

    /**
     * Whole numbers as spreadsheets and data frames write them: 1234567, 1,234,567, 1.234.567, 1234567.0, 1.234567E+06.
     */
    private static final class SpreadsheetNumbers {
        private static final Pattern PLAIN = Pattern.compile("\\d{1,18}");
        private static final Pattern DECORATED =
                Pattern.compile("['+]?(\\d{1,3}(?:[,.' ’]\\d{2,3}){0,3}[,.' ’]\\d{3}|\\d{1,18})(?:[.,]0+)?");
        private static final Pattern SCIENTIFIC = Pattern.compile("\\d(?:[.,]\\d{1,20})?[eE]\\+?(?:0?\\d|1[0-7])");

        private SpreadsheetNumbers() {}

        static OptionalLong parse(String field) {
            if (PLAIN.matcher(field).matches()) {
                return OptionalLong.of(Long.parseLong(field));
            }
            String text = Normalizer.normalize(field, Normalizer.Form.NFKC);
            Matcher decorated = DECORATED.matcher(text);
            if (decorated.matches()) {
                return OptionalLong.of(Long.parseLong(decorated.group(1).replaceAll("\\D", "")));
            }
            if (SCIENTIFIC.matcher(text).matches()
                    && scientific(text).stripTrailingZeros().scale() <= 0) {
                return OptionalLong.of(scientific(text).longValueExact());
            }
            return OptionalLong.empty();
        }

        /** Whether digits have been lost, as in 6.67E+08. */
        static boolean isRounded(String field) {
            return SCIENTIFIC.matcher(field).matches() && scientific(field).scale() < 0;
        }

        private static BigDecimal scientific(String field) {
            return new BigDecimal(field.replace(',', '.'));
        }
    }
}
