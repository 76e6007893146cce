package hindo.cli.study;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;

/** Lines up a table for a terminal, where a kanji takes two columns. */
final class AlignedTable {
    private AlignedTable() {}

    /** The first {@code textColumns} are set to the left, and the numbers after them to the right. */
    static String of(List<List<String>> rows, int textColumns) {
        int[] widths = new int[rows.get(0).size()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], width(row.get(column)));
            }
        }
        StringBuilder table = new StringBuilder();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String cell = row.get(column);
                String padding = " ".repeat(widths[column] - width(cell));
                cells.add(column < textColumns ? cell + padding : padding + cell);
            }
            table.append(String.join("  ", cells)).append('\n');
        }
        return table.toString();
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
