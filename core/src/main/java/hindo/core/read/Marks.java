package hindo.core.read;

import org.jsoup.Jsoup;

/**
 * The characters that show a text's ruby, headings and title in its <em>marked</em> form. Only the reading page asks
 * for that form. Without these characters and the readings, its lines are those that are counted.
 */
public final class Marks {
    /** Begins what a reading stands over. These three are Unicode's own for ruby. */
    public static final char BASE = '\uFFF9';

    public static final char READING = '\uFFFA';
    public static final char END = '\uFFFB';

    /** Stands in a line that is a heading. */
    public static final char HEADING = '\uFDD0';

    /** Begins a line that is the work's title, and no part of its text. */
    public static final char TITLE = '\uFDD1';

    private Marks() {}

    /** The marked form of a whole page, if it has ruby. */
    public static String ofPage(String html) {
        return html.contains("<rt") || html.contains("<RT") ? WholeText.marked(Jsoup.parse(html)) : "";
    }
}
