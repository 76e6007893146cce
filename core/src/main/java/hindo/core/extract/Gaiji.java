package hindo.core.extract;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Aozora Bunko's notes on characters that Shift_JIS lacks, such as {@code 「てへん＋劣」、第3水準1-84-77}. */
public final class Gaiji {
    private static final Pattern UNICODE = Pattern.compile("U\\+(\\p{XDigit}{4,5})(?!\\p{XDigit})");
    private static final Pattern PLANE_ROW_CELL = Pattern.compile("(?:水準|、)([12])-(\\d\\d?)-(\\d\\d?)(?![\\d-])");
    private static final Charset JIS_X_0213 = Charset.forName("x-SJIS_0213");

    private Gaiji() {}

    /** The character that a note names by its code in Unicode or JIS X 0213. Empty if it only describes the shape. */
    public static Optional<String> ofNote(String note) {
        Matcher unicode = UNICODE.matcher(note);
        if (unicode.find()) {
            return Optional.of(Character.toString(Integer.parseInt(unicode.group(1), 16)));
        }
        Matcher jis = PLANE_ROW_CELL.matcher(note);
        return jis.find()
                ? ofJis(jis.group(1).equals("1"), Integer.parseInt(jis.group(2)), Integer.parseInt(jis.group(3)))
                : Optional.empty();
    }

    /** Java knows JIS X 0213 only as Shift_JIS-2004, which packs two rows under each lead byte. */
    private static Optional<String> ofJis(boolean firstPlane, int row, int cell) {
        int lead = firstPlane
                ? (row + (row <= 62 ? 0x101 : 0x181)) / 2
                : (row >= 78 ? (row + 0x19B) / 2 : (row + 0x1DF) / 2 - row / 8 * 3);
        int trail = cell + (row % 2 == 0 ? 0x9E : cell <= 63 ? 0x3F : 0x40);
        String character = new String(new byte[] {(byte) lead, (byte) trail}, JIS_X_0213);
        return character.contains("\uFFFD") ? Optional.empty() : Optional.of(character);
    }
}
