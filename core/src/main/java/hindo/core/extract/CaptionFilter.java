package hindo.core.extract;

import java.util.Comparator;
import java.util.List;

/** Drops the captions that no markup names, by their place under an image. */
final class CaptionFilter {
    private static final int LONGEST_CAPTION = 120 * Line.LETTER;
    private static final double PUNCTUATED_SHARE = 0.7;
    private static final int LONGEST_CAPTION_PROSE = LONGEST_CAPTION * 2 / 3;

    private CaptionFilter() {}

    static void drop(Outline outline, Box part) {
        List<Line> lines = outline.linesOf(part);
        String paragraphTag = lines.stream()
                .filter(line -> line.isKept() && line.isRunningText())
                .max(Comparator.comparingInt(line -> line.weight))
                .map(line -> line.box.tag)
                .orElse("p");
        List<Line> kept =
                lines.stream().filter(line -> line.isKept() && !line.isLink()).toList();
        long sentences = Line.weigh(kept, line -> line.style == Line.Style.SENTENCE);
        boolean punctuated = sentences > Line.weigh(kept) * PUNCTUATED_SHARE;
        List<Line> captions = kept.stream()
                .filter(line -> isCaption(line, part, paragraphTag) || (punctuated && isLabelUnderImage(line)))
                .toList();
        // Where most of the text stands under photos, it is a photo diary and that text is the article.
        if (Line.weigh(captions) * 3 < Line.weigh(kept) * 2) {
            captions.forEach(line -> line.drop(DropReason.CAPTION));
        }
    }

    /** Whether the line is the short text of a box that opens with an image, and no paragraph of the article. */
    static boolean isCaption(Line line, Box part, String paragraphTag) {
        for (Box box = line.box; box != null && box != part && !line.isHeading(); box = box.parent) {
            if (box.lineCount() > 2 || box.weight > LONGEST_CAPTION || box.role == Role.BODY) {
                return false;
            }
            if (box.imageLine <= box.first) {
                return box.tag.equals("figure") || readsAsCaption(line, box, paragraphTag);
            }
        }
        return false;
    }

    /** A writer who ends sentences with a full stop leaves it off a caption. */
    private static boolean isLabelUnderImage(Line line) {
        return line.afterImage
                && line.style != Line.Style.SENTENCE
                && line.box.lineCount() == 1
                && !line.isHeading()
                && !line.box.tag.equals("li")
                && "■◆●【".indexOf(line.text.charAt(0)) < 0
                && "をは、".indexOf(line.text.charAt(line.text.length() - 1)) < 0;
    }

    private static boolean readsAsCaption(Line line, Box photo, String paragraphTag) {
        if (photo.tag.equals("li") || photo.proseWeight > LONGEST_CAPTION_PROSE) {
            return false;
        }
        boolean paragraph = photo == line.box && photo.tag.equals(paragraphTag);
        return !paragraph || line.style == Line.Style.FRAGMENT;
    }
}
