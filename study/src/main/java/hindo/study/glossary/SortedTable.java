package hindo.study.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Pairs of strings in the order of their keys, in bytes that need no parsing, so that a file of them is ready once it
 * is mapped. A search goes on character by character, and so also tells whether any key begins with a text. Threads may
 * share one.
 *
 * <p>The bytes are the number of rows, where each key begins, where each value begins, the keys' chars, and the values
 * in UTF-8.
 */
final class SortedTable {
    private final IntBuffer keyBegins;
    private final IntBuffer valueBegins;
    private final CharBuffer keys;
    private final ByteBuffer values;

    /** @throws IndexOutOfBoundsException if the bytes are cut short */
    SortedTable(ByteBuffer bytes) {
        int rows = bytes.getInt(0);
        int listBytes = Integer.BYTES * (rows + 1);
        keyBegins = bytes.slice(Integer.BYTES, listBytes).asIntBuffer();
        valueBegins = bytes.slice(Integer.BYTES + listBytes, listBytes).asIntBuffer();
        int keysAt = Integer.BYTES + 2 * listBytes;
        int keyBytes = Character.BYTES * keyBegins.get(rows);
        keys = bytes.slice(keysAt, keyBytes).asCharBuffer();
        values = bytes.slice(keysAt + keyBytes, valueBegins.get(rows));
    }

    /** Sorts some rows and lays them out. Those with one key keep their order. */
    static byte[] bytesOf(List<Map.Entry<String, byte[]>> rows) {
        rows.sort(Map.Entry.comparingByKey());
        int size = rows.stream()
                .mapToInt(row -> Character.BYTES * row.getKey().length() + row.getValue().length)
                .sum();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (2 * rows.size() + 3) + size);
        bytes.putInt(rows.size()).putInt(0);
        rows.forEach(row -> bytes.putInt(
                bytes.getInt(bytes.position() - Integer.BYTES) + row.getKey().length()));
        bytes.putInt(0);
        rows.forEach(row -> bytes.putInt(bytes.getInt(bytes.position() - Integer.BYTES) + row.getValue().length));
        rows.forEach(row -> row.getKey().chars().forEach(c -> bytes.putChar((char) c)));
        rows.forEach(row -> bytes.put(row.getValue()));
        return bytes.array();
    }

    /** The rows whose keys begin with a text. */
    Rows startingWith(String text) {
        return new Rows(0, keyBegins.limit() - 1, 0).followedBy(text);
    }

    /** The rows from {@code from} up to {@code to}, whose keys share their first {@code shared} chars. */
    final class Rows {
        private final int from;
        private final int to;
        private final int shared;

        private Rows(int from, int to, int shared) {
            this.from = from;
            this.to = to;
            this.shared = shared;
        }

        Rows followedBy(String text) {
            int first = from;
            int end = to;
            for (int i = 0; i < text.length() && first < end; i++) {
                first = firstWith(first, end, shared + i, text.charAt(i));
                boolean found = first < end && charAt(first, shared + i) == text.charAt(i);
                end = found ? firstWith(first, end, shared + i, text.charAt(i) + 1) : first;
            }
            return new Rows(first, end, shared + text.length());
        }

        boolean isEmpty() {
            return from == to;
        }

        /** The number of the first row whose key is just the shared chars, or -1 if there is none. */
        int exactRow() {
            return from < to && charAt(from, shared) < 0 ? from : -1;
        }

        /** The values of all such rows. */
        List<String> exactValues() {
            List<String> found = new ArrayList<>(1);
            for (int row = from; row < to && charAt(row, shared) < 0; row++) {
                byte[] value = new byte[valueBegins.get(row + 1) - valueBegins.get(row)];
                values.get(valueBegins.get(row), value);
                found.add(new String(value, UTF_8));
            }
            return found;
        }
    }

    /** Finds the first of some rows whose key has at least this char at an index. */
    private int firstWith(int from, int to, int index, int least) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (charAt(middle, index) < least) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** A key has -1 beyond its end. */
    private int charAt(int row, int index) {
        int at = keyBegins.get(row) + index;
        return at < keyBegins.get(row + 1) ? keys.get(at) : -1;
    }
}
