package hindo.core.extract;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Finds when the article was first published. */
final class PublicationDate {
    private static final Pattern DATE =
            Pattern.compile("(?U)(?:\\d{4}|(?:令和|平成)(?:\\d\\d?|元)) ?[-/.年] ?\\d\\d? ?[-/.月] ?\\d\\d?日?"
                    + "|^(?:19|20)\\d\\d[01]\\d[0-3]\\d|^1\\d{9}$|^[A-Z][a-z]{2}.{3,12} \\d{4}");
    private static final Pattern MODIFIED = Pattern.compile("modif|update|更新");
    private static final Pattern PUBLISHED = Pattern.compile("publish|pubdate|公開|配信|投稿");

    /** How many lines above the headline, or below the body, the article's own date may stand. */
    static final int REACH = 3;

    private static final int LONGEST_STAMP = 200;
    private static final int SHORTEST_TEASER = 10 * Line.LETTER;

    private PublicationDate() {}

    static @Nullable String find(Outline outline, int headline, List<Line> body) {
        return Metadata.DATES.stream()
                .map(outline.metadata()::get)
                .filter(DATE.asPredicate())
                .findFirst()
                .orElseGet(() -> shown(outline, headline, body));
    }

    static boolean isDeclared(Metadata metadata) {
        return Metadata.DATES.stream().map(metadata::get).anyMatch(DATE.asPredicate());
    }

    /** The date shown by the headline, or else at the foot of the body. */
    private static @Nullable String shown(Outline outline, int headline, List<Line> body) {
        if (body.isEmpty()) {
            return null;
        }
        int start = body.get(0).index;
        int top = headline < 0 ? start : Math.min(headline, start);
        int foot = body.get(body.size() - 1).index + 1;
        // The range is wider under the headline, since a lead or a subtitle may come before the date.
        String date = between(outline, top, start + REACH, top);
        date = date != null ? date : between(outline, top - REACH, top, top);
        return date != null ? date : between(outline, foot, foot + REACH, top);
    }

    private static @Nullable String between(Outline outline, int from, int to, int top) {
        List<Line> lines = outline.lines();
        for (Metadata.Time time : outline.metadata().times()) {
            if (from <= time.line() && time.line() < to && isOwn(time.box(), top)) {
                String date = valueOf(time.element());
                boolean stamp = time.line() < lines.size()
                        && lines.get(time.line()).text.length() <= LONGEST_STAMP;
                String line = stamp ? lines.get(time.line()).text : "";
                if (DATE.matcher(date).find() && !isModification(time.element(), line)) {
                    return date;
                }
            }
        }
        for (Line line : lines.subList(Math.max(0, from), Math.min(to, lines.size()))) {
            Matcher date = DATE.matcher(line.text);
            if (line.label == LineLabel.DATE && !line.text.contains("更新") && isOwn(line.box, top) && date.find()) {
                return date.group();
            }
        }
        return null;
    }

    /** A date in a list of links, a sidebar or the site's header belongs to something else. */
    private static boolean isOwn(Box box, int top) {
        Box branch = box;
        for (Box outer = box; outer != null && !outer.holds(top); outer = outer.parent) {
            boolean teaser = outer.linkedWeight > SHORTEST_TEASER && (outer.tag.equals("li") || outer.article == outer);
            if ((teaser && outer.first != top + 1) || outer.role == Role.ASIDE || outer.tag.equals("nav")) {
                return false;
            }
            branch = outer;
        }
        return !(branch.end <= top && branch.lineCount() > 2 && branch.linkedWeight > 0);
    }

    private static String valueOf(Element time) {
        String value = time.attr("datetime").isBlank() ? time.attr("content") : time.attr("datetime");
        return (value.isBlank() ? time.ownText() : value).strip();
    }

    private static boolean isModification(Element time, String line) {
        String own = (time.attributes().html() + time.ownText()).toLowerCase(Locale.ROOT);
        if (PUBLISHED.matcher(own).find()) {
            return false;
        }
        String names = time.parent() == null ? "" : time.parent().attr("class");
        String around = names.length() > LONGEST_STAMP ? "" : names.strip().toLowerCase(Locale.ROOT);
        return MODIFIED.matcher(own + around).find()
                || (line.contains("更新") && !PUBLISHED.matcher(line).find());
    }
}
