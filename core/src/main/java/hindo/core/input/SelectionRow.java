package hindo.core.input;

import de.siegmar.fastcsv.writer.CsvWriter;
import hindo.core.article.Sites;
import hindo.core.read.CsvHeader;
import hindo.core.storage.Storage;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;

/** A row to write into a selection. */
public record SelectionRow(String url, String file, long offset, long length) {

    public static SelectionRow wholeFile(String file) {
        return new SelectionRow("", file, 0, Storage.UNKNOWN);
    }

    /** Writes a selection that {@link Selection} reads. */
    public static void write(List<SelectionRow> rows, Writer text) throws IOException {
        CsvWriter csv = CsvWriter.builder().build(text);
        csv.writeRecord(Stream.concat(Stream.of("url"), CsvHeader.SELECTION_COLUMNS.stream())
                .toList());
        for (SelectionRow row : rows) {
            boolean whole = row.length == Storage.UNKNOWN;
            csv.writeRecord(
                    Sites.storable(row.url),
                    row.file,
                    whole ? "" : Long.toString(row.offset),
                    whole ? "" : Long.toString(row.length));
        }
        csv.flush();
    }
}
