package hindo.core.extract;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The text between two block boundaries or {@code <br>}s. Weights count a kana or kanji as 3 and any other letter or
 * digit as 1, so that an address or a product code does not outweigh a sentence.
 */
final class Line {
    /** The weight of one Japanese letter. */
    static final int LETTER = 3;

    final int index;
    final String text;
    /** The innermost box that holds all of the text. */
    final Box box;

    final int weight;
    final int linkedWeight;
    final Style style;

    LineLabel label = LineLabel.PLAIN;
    boolean afterImage;
    /** How many links start in the line. */
    int links;
    /** The address of the first of them. */
    @Nullable
    String link;

    private boolean countsAsText;
    private @Nullable String letters;
    private @Nullable DropReason dropReason;

    /** How much a line reads like running text. */
    enum Style {
        /** Nearly all of it is a link or a button. */
        LINK,
        /** A label, a name or a table cell. */
        FRAGMENT,
        /** No full stop, but enough hiragana for grammar: a subheading, or a line of a casual blog. */
        PHRASE,
        /** A long phrase that ends as a predicate does: a sentence but for its full stop. */
        CLAUSE,
        SENTENCE
    }

    Line(int index, String text, Box box, int weight, int linkedWeight, Style style) {
        this.index = index;
        this.text = text;
        this.box = box;
        this.weight = weight;
        this.linkedWeight = linkedWeight;
        this.style = style;
    }

    static long weigh(List<Line> lines) {
        return weigh(lines, line -> true);
    }

    static long weigh(List<Line> lines, Predicate<Line> counted) {
        return lines.stream().filter(counted).mapToLong(line -> line.weight).sum();
    }

    /** The text without spaces, brackets and other marks. */
    String letters() {
        letters = letters == null ? LineLabel.lettersOf(text) : letters;
        return letters;
    }

    boolean isLink() {
        return style == Style.LINK && !countsAsText;
    }

    /** Has the later steps treat a linked line as text of the article. */
    void countAsText() {
        countsAsText = true;
        for (Box outer = box; outer != null; outer = outer.parent) {
            outer.linkedWeight -= linkedWeight;
        }
    }

    /** The box that the line's paragraph, list or table stands in, or at most {@code outermost}. */
    Box place(Box outermost) {
        Box place = box;
        while (place != outermost
                && place.parent != null
                && (Tags.WRITING.contains(place.tag) || !Tags.BLOCKS.contains(place.tag))) {
            place = place.parent;
        }
        return place;
    }

    /** A sentence, with or without its full stop, that is not one of a site's stock phrases. */
    boolean isProse() {
        return (style == Style.SENTENCE || style == Style.CLAUSE) && label == LineLabel.PLAIN && !isHeading();
    }

    /** Prose, or a line of a writer who uses no full stops. */
    boolean isRunningText() {
        return isProse() || (style == Style.PHRASE && label == LineLabel.PLAIN && !isHeading());
    }

    boolean isHeading() {
        return box.headingLevel > 0;
    }

    /** Whether nothing has ruled the line out so far. */
    boolean isKept() {
        return dropReason() == null;
    }

    boolean isKeptProse() {
        return isKept() && isProse();
    }

    @Nullable
    DropReason dropReason() {
        return dropReason != null ? dropReason : box.dropReason;
    }

    /** The first reason given stands. */
    void drop(DropReason reason) {
        dropReason = isKept() ? reason : dropReason();
    }
}
