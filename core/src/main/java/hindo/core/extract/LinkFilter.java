package hindo.core.extract;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Tells the author's own linked text from the site's links in the body. The author's stands where the paragraphs do,
 * and is a sentence, a list of keywords, or a source on another site.
 */
final class LinkFilter {
    /** The last labels of a host, such as example.co.jp. */
    private static final Pattern DOMAIN =
            Pattern.compile("^(?:https?:)?//[^/?#]{0,200}?([^./?#]{1,63}\\.(?:\\w\\w\\.)?\\w{2,20})(?:[:/?#]|$)");

    /** A link to a script or a picture, or one that passes on an address as share and affiliate buttons do. */
    private static final Pattern NO_PAGE =
            Pattern.compile("(?i)^(?:javascript:|$)|\\.(?:jpe?g|png|gif|webp)$|=https?(?::|%3A)");

    private static final Pattern ANNOUNCES_LIST = Pattern.compile("(?:以下|下記|次)(?:の|に|です|を).{0,20}$|[：:]$");
    /** A line that opens with a label in brackets, an arrow or the word for tags points to another page. */
    private static final Pattern POINTER = Pattern.compile("^(?:[【［〈＜→⇒▶▷►＞>≫»]|タグ|カテゴリ|関連)|写真|画像|動画|こちら");

    private static final Pattern KEYWORD_SEPARATOR = Pattern.compile("[、，：・／]");
    private static final int LONGEST_KEYWORD = 12;
    private static final int FEWEST_ROWS = 3;

    private static final int REPEATS_OF_BUTTON = 3;

    private final Outline outline;
    private final Box core;
    private final List<Line> lines;
    private final List<Line> prose;
    private final Set<Integer> places;
    private final Map<String, Integer> repeats = new HashMap<>();

    private LinkFilter(Outline outline, List<Box> parts, int headline) {
        this.outline = outline;
        core = parts.get(0);
        lines = outline.keptLinesOf(parts).stream()
                .filter(line -> line.index > headline)
                .toList();
        prose = lines.stream().filter(Line::isProse).toList();
        places = prose.stream().map(line -> line.place(core).template).collect(Collectors.toSet());
    }

    static void drop(Outline outline, List<Box> parts, int headline) {
        new LinkFilter(outline, parts, headline).keepAuthorsLinks();
        for (Box part : parts) {
            outline.linesOf(part).stream()
                    .filter(line -> line.isKept() && isAmongLinks(line, part, headline))
                    .forEach(line -> line.drop(DropReason.AMONG_LINKS));
        }
    }

    private void keepAuthorsLinks() {
        List<Line> links = lines.stream().filter(Line::isLink).toList();
        if (links.isEmpty() || prose.isEmpty()) {
            return;
        }
        links.forEach(line -> repeats.merge(line.text, 1, Integer::sum));
        String site = ownDomain();
        Map<Integer, Long> rows = lines.stream()
                .filter(line -> line.linkedWeight > 0 && !line.isLink() && !line.isProse())
                .collect(Collectors.groupingBy(line -> line.box.template, Collectors.counting()));
        int announced = -1;
        for (Line line : links) {
            Line before = outline.lines().get(Math.max(0, line.index - 1));
            announced =
                    before.isKeptProse() && ANNOUNCES_LIST.matcher(before.text).find() ? line.index : announced;
            // The rows of one list stay together, however much of each is linked.
            boolean row = line.linkedWeight < line.weight && rows.getOrDefault(line.box.template, 0L) >= FEWEST_ROWS;
            if (mayBeAuthors(line)
                    && (row || (leadsToPage(line, site) && (line.index == announced || isAuthors(line, site))))) {
                announced = line.index == announced ? announced + 1 : -1;
                line.countAsText();
            }
        }
    }

    private boolean mayBeAuthors(Line line) {
        boolean caption = line.afterImage && line.box.imageLine == line.index;
        boolean japanese = line.text.chars().anyMatch(c -> c >= 'ぁ' && c <= '\u9fff');
        return !caption
                && japanese
                && places.contains(line.place(core).template)
                && repeats.getOrDefault(line.text, 0) < REPEATS_OF_BUTTON
                && LineLabel.ofWords(line) == LineLabel.PLAIN;
    }

    private static boolean leadsToPage(Line line, String site) {
        boolean anchor = line.link != null
                && line.link.contains("#")
                && (domainOf(line.link).isEmpty() || domainOf(line.link).equals(site));
        return line.link != null && !anchor && !NO_PAGE.matcher(line.link).find();
    }

    private boolean isAuthors(Line line, String site) {
        boolean inside = line.index > prose.get(0).index && line.index < prose.get(prose.size() - 1).index;
        boolean listed = line.box.tag.equals("li");
        if (!listed && POINTER.matcher(line.text).find()) {
            return false;
        }
        if (line.text.endsWith("。") && !line.isHeading()) {
            return inside || line.box.tag.equals("p");
        }
        return isKeywords(line, inside) || (inside && isSource(line, site));
    }

    private boolean isKeywords(Line line, boolean inside) {
        if (line.text.length() > LONGEST_KEYWORD * line.links) {
            return false;
        }
        Box list = line.box.parent;
        if (line.box.tag.equals("li") && line.links == 1 && list != null) {
            return inside
                    && list.lineCount() >= FEWEST_ROWS
                    && list.weight <= LONGEST_KEYWORD * Line.LETTER * list.lineCount();
        }
        return (line.links > 1 && line.text.contains("、"))
                || (inside
                        && KEYWORD_SEPARATOR.matcher(line.text).find()
                        && (line.links > 1 || line.linkedWeight < line.weight));
    }

    /** In the news, a bare link on a line of its own promotes another story, also when it leads to a partner's site. */
    private boolean isSource(Line line, String site) {
        boolean bare = line.linkedWeight == line.weight && !line.box.tag.equals("li");
        String domain = domainOf(line.link);
        return !domain.isEmpty()
                && !domain.equals(site)
                && !(bare && outline.metadata().hasType("NewsArticle"));
    }

    /** The domain that the page gives as its own, or else the one that it links to most. */
    private String ownDomain() {
        String declared = domainOf(outline.metadata().canonicalUrl());
        if (!declared.isEmpty()) {
            return declared;
        }
        Map<String, Integer> counts = new HashMap<>();
        String commonest = "";
        for (Line line : outline.lines()) {
            String domain = domainOf(line.link);
            if (line.link != null && counts.merge(domain, 1, Integer::sum) > counts.getOrDefault(commonest, 0)) {
                commonest = domain;
            }
        }
        return commonest;
    }

    private static String domainOf(@Nullable String address) {
        Matcher domain = DOMAIN.matcher(address == null ? "" : address);
        return domain.find() ? domain.group(1) : "";
    }

    /** Whether the line is a label or a price in a box that is mostly links and has no sentence. */
    private static boolean isAmongLinks(Line line, Box part, int headline) {
        for (Box box = line.box; box != null && box != part; box = box.parent) {
            if (box.proseWeight > 0 || box.holds(headline) || box.tag.equals("table")) {
                return false;
            }
            if (box.lineCount() > 1 && box.linkedWeight * 2 > box.weight && !box.tag.equals("tr")) {
                return true;
            }
        }
        return false;
    }
}
