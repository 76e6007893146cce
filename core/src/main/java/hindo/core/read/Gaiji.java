package hindo.core.read;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jspecify.annotations.Nullable;

/** Reads gaiji (外字): characters that an encoding or a font lacks, and that are set as images or described in notes. */
public final class Gaiji {
    private static final Pattern UNICODE = Pattern.compile("U\\+(\\p{XDigit}{4,5})(?!\\p{XDigit})");
    private static final Pattern PLANE_ROW_CELL = Pattern.compile("(?:水準|、)([12])-(\\d\\d?)-(\\d\\d?)(?![\\d-])");
    private static final Charset JIS_X_0213 = Charset.forName("x-SJIS_0213");
    private static final Pattern KANJI = Pattern.compile("\\p{IsHan}[\\x{FE00}-\\x{FE0F}\\x{E0100}-\\x{E01EF}]?");
    private static final Pattern PHOTO = Pattern.compile("(?i)\\.jpe?g\\b");
    private static final Pattern WIDER_THAN_A_LETTER = Pattern.compile("(?:[6-9]\\d|\\d{3,})(?:px|%)?");

    /** A kanji and its variation selector take at most this many chars. */
    private static final int LONGEST_KANJI = 4;

    private Gaiji() {}

    /**
     * The kanji that an {@code img} stands for, or "" if it is a picture. The image must be marked as a gaiji, be the
     * base of ruby or touch the text beside it, so a photo or an icon whose {@code alt} is 猫 or 晴 gives nothing.
     */
    public static String ofImage(Element image) {
        String alt = image.attr("alt").strip();
        if (alt.startsWith("※")) {
            return ofNote(alt).orElse("");
        }
        if (alt.length() > LONGEST_KANJI || !KANJI.matcher(alt).matches()) {
            return "";
        }
        boolean marked = (image.className() + image.attr("src")).contains("gaiji") || image.closest("ruby") != null;
        boolean picture = PHOTO.matcher(image.attr("src")).find()
                || WIDER_THAN_A_LETTER.matcher(image.attr("width")).matches();
        return marked || (!picture && touchesText(image)) ? alt : "";
    }

    /**
     * The character that an Aozora Bunko note, such as 「てへん＋劣」、第3水準1-84-77, names by its code in Unicode or JIS X 0213.
     * Empty if it only describes the shape.
     */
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

    private static boolean touchesText(Element image) {
        Element parent = image.parent();
        Element outer = parent != null && parent.nameIs("span") && parent.childNodeSize() == 1 ? parent : image;
        return hasWideCharacter(outer.previousSibling(), true) || hasWideCharacter(outer.nextSibling(), false);
    }

    private static boolean hasWideCharacter(@Nullable Node node, boolean atEnd) {
        String text = node instanceof TextNode textNode ? textNode.getWholeText() : "";
        return !text.isEmpty() && text.charAt(atEnd ? text.length() - 1 : 0) > '　';
    }
}
