package hindo.core.extract;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Recognizes an index by its entries, even where it has an introduction or declares itself an article. */
final class Listing {
    private static final Phrase LIST_TITLE = new Phrase(
            "覧関検アAタカ 覧すブ索vグゴ",
            "(?:(?:記事|ニュース|投稿|タグ|お知らせ|連載)の?一覧|に関する(?:最新)?(?:記事|ニュース)|の検索結果|アーカイブ|Archives?)(?:$|\\s*[|｜（(:：–-])|^(?:タグ|カテゴリー?)[:：]");
    private static final Set<DropReason> ASIDE_REASONS = EnumSet.of(
            DropReason.NAVIGATION, DropReason.SIDEBAR, DropReason.HIDDEN, DropReason.RELATED, DropReason.COMMENTS);

    private static final int FEWEST_ENTRIES = 5;
    private static final int TEASERS_OF_FRONT_PAGE = 20;
    private static final int MOST_ENTRY_LINES = 10;
    private static final int SHORTEST_TITLE = 10 * Line.LETTER;
    private static final int LONGEST_ENTRY = 300 * Line.LETTER;
    private static final int LONGEST_INTRODUCTION = 250 * Line.LETTER;
    private static final int LONGEST_SECTION_NAME = 20;
    private static final int LINES_TO_FIRST_ENTRY = 5;

    private final Outline outline;
    private final Headline headline;
    private final List<Line> body;
    private final List<Box> entries;
    private final Set<Line> listed = new HashSet<>();

    private Listing(Outline outline, Headline headline, List<Line> body) {
        this.outline = outline;
        this.headline = headline;
        this.body = body;
        entries = entries(outline);
        entries.forEach(entry -> listed.addAll(outline.linesOf(entry)));
    }

    /**
     * Whether the page is a list of entries, and what was taken for its body is only some of them or an introduction.
     */
    static boolean isIndex(Outline outline, Headline headline, List<Line> body) {
        Metadata metadata = outline.metadata();
        boolean listTitle =
                metadata.titles().stream().distinct().anyMatch(LIST_TITLE::isIn) || metadata.hasType("CollectionPage");
        // An article has one heading of this kind, where an index has one for each entry.
        Box heading = outline.lines().get(Math.max(0, headline.line())).box;
        boolean ownHeadline = headline.line() >= 0
                && outline.lines().stream()
                                .filter(line -> line.box.template == heading.template)
                                .count()
                        < FEWEST_ENTRIES;
        boolean longBody = Line.weigh(body, Line::isProse) > LONGEST_ENTRY;
        return (listTitle || !ownHeadline || !(metadata.hasArticle() || longBody))
                && new Listing(outline, headline, body).holdsBody(listTitle, ownHeadline);
    }

    private boolean holdsBody(boolean listTitle, boolean ownHeadline) {
        List<Line> own = body.stream().filter(line -> !listed.contains(line)).toList();
        if (entries.isEmpty() || Line.weigh(own) >= LONGEST_INTRODUCTION) {
            return false;
        }
        boolean ownDate = PublicationDate.isDeclared(outline.metadata()) || isStamped();
        if (Line.weigh(own) * 2 < Line.weigh(body)) {
            return listTitle || !ownHeadline || !ownDate;
        }
        return listTitle || (!ownDate && (isFeature(own) || isIntroduction(own)));
    }

    /** A front page features one story, with a summary of one paragraph, over dozens of teasers. */
    private boolean isFeature(List<Line> own) {
        long teasers = outline.lines().stream()
                .filter(line -> line.dropReason() == DropReason.TEASER && line.isLink())
                .count();
        return teasers >= TEASERS_OF_FRONT_PAGE
                && own.stream().filter(Line::isProse).count() <= 1;
    }

    /** An introduction stands between a section's name and its entries, and reports nothing. */
    private boolean isIntroduction(List<Line> own) {
        int end = body.get(body.size() - 1).index;
        return headline.text().length() <= LONGEST_SECTION_NAME
                && entries.stream().anyMatch(entry -> entry.first > end && entry.first - end <= LINES_TO_FIRST_ENTRY)
                && own.stream().noneMatch(line -> line.text.endsWith("た。") || line.text.contains("」と"));
    }

    /**
     * The largest set of small boxes from one template that each announce a page, outside sidebars and related links.
     */
    private static List<Box> entries(Outline outline) {
        Map<Integer, List<Box>> byTemplate = new HashMap<>();
        for (Box box : outline.boxes()) {
            if (box.lineCount() <= MOST_ENTRY_LINES
                    && box.weight >= SHORTEST_TITLE
                    && box.weight <= LONGEST_ENTRY
                    && isEntry(box, outline.linesOf(box))) {
                byTemplate
                        .computeIfAbsent(box.template, template -> new ArrayList<>())
                        .add(box);
            }
        }
        return byTemplate.values().stream()
                .filter(boxes -> boxes.size() >= FEWEST_ENTRIES)
                .max(Comparator.<List<Box>>comparingLong(boxes ->
                                boxes.stream().mapToLong(box -> box.weight).sum())
                        .thenComparing(boxes -> -boxes.get(0).first))
                .orElse(List.of());
    }

    private static boolean isEntry(Box box, List<Line> lines) {
        if (lines.stream().allMatch(line -> ASIDE_REASONS.contains(line.dropReason()))) {
            return false;
        }
        boolean dated = lines.stream().anyMatch(line -> line.label == LineLabel.DATE);
        boolean title = lines.stream().anyMatch(line -> line.isLink() && line.linkedWeight >= SHORTEST_TITLE);
        boolean headed = lines.size() > 1 && lines.stream().anyMatch(Line::isHeading);
        return title
                || (headed
                        && (dated
                                || box.tag.equals("article")
                                || lines.get(lines.size() - 1).isLink()));
    }

    /** Whether a date that belongs to no entry stands beside the headline or the body. */
    private boolean isStamped() {
        int from = (headline.line() < 0 ? body.get(0).index : headline.line()) - PublicationDate.REACH;
        int to = body.get(body.size() - 1).index + PublicationDate.REACH;
        return outline.lines().stream()
                .anyMatch(line -> line.index >= from
                        && line.index <= to
                        && line.label == LineLabel.DATE
                        && !listed.contains(line)
                        && line.dropReason() != DropReason.TEASER);
    }
}
