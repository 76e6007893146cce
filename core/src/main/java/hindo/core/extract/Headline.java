package hindo.core.extract;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The article's headline: as a rule, the heading that the page's title repeats.
 *
 * @param line where it stands, or -1 if only the title gives it
 */
record Headline(String text, int line) {
    private static final Pattern SEPARATOR = Pattern.compile("[|｜]| [-–—:：/／»«] |::|(?:：|: )(?=[^：]{2,14}$)");
    private static final Pattern PAGE_NUMBER = Pattern.compile(" ?[（(](?:\\d+/\\d+ ?(?:ページ)?|\\d+ページ目)[）)]$");
    private static final int LONGEST = 200;
    /** Beyond this many letters, a longer line is no likelier to be the headline. */
    private static final int FULL_LENGTH = 30;

    private static final int CHUNK = 4;
    private static final int MOST_LINKS_COUNTED = 40;
    private static final double LINKS_THAT_HALVE_SCORE = 20.0;
    private static final double TRUST_IN_LOGO = 0.05;
    private static final double TRUST_IN_SIDEBAR = 0.1;
    private static final double TRUST_IN_LIST = 0.5;
    private static final int LONG_PARAGRAPH = 40 * Line.LETTER;
    private static final int PARAGRAPH = 30 * Line.LETTER;
    private static final double MOST_PROSE_ABOVE = 0.75;
    private static final int LONGEST_LOGO = 15;
    private static final int LONGEST_MENU = 100;
    private static final int MOST_PROSE_IN_MENU = 60 * Line.LETTER;

    static Headline find(Outline outline) {
        Metadata metadata = outline.metadata();
        List<String> titles =
                metadata.titles().stream().map(LineLabel::lettersOf).toList();
        String site = LineLabel.lettersOf(metadata.get("og:site_name"));
        List<Line> lines = outline.lines();
        int[] linksAhead = linksBeforeNextProse(lines);
        Line best = null;
        double bestScore = 0;
        boolean pastProse = false;
        long allProse = Line.weigh(lines, Line::isProse);
        long proseAbove = 0;
        for (Line line : lines) {
            boolean possible = line.text.length() <= LONGEST && (line.isHeading() || !line.isLink());
            if (possible && !followsParagraph(line, lines)) {
                double menu = Math.min(linksAhead[line.index], MOST_LINKS_COUNTED) / LINKS_THAT_HALVE_SCORE;
                // A plain line under most of the page's prose repeats the title in a list or a footer.
                double place = !line.isHeading() && proseAbove > allProse * MOST_PROSE_ABOVE ? TRUST_IN_SIDEBAR : 1;
                double score = likeness(line, titles, site, pastProse) * place / (1 + menu);
                score *= score > bestScore ? trustIn(line.box) * (isLogo(line, lines, titles) ? TRUST_IN_LOGO : 1) : 1;
                if (score > bestScore) {
                    best = line;
                    bestScore = score;
                }
            }
            proseAbove += line.isProse() ? line.weight : 0;
            pastProse |= line.isProse() && line.weight > LONG_PARAGRAPH;
        }
        return best == null ? fromTitle(outline, site) : new Headline(bare(best.text, metadata, site), best.index);
    }

    /** A line that follows a paragraph is a subheading, even if the title repeats it. */
    private static boolean followsParagraph(Line line, List<Line> lines) {
        if (line.index == 0 || line.box.headingLevel == 1) {
            return false;
        }
        Line before = lines.get(line.index - 1);
        return before.isProse()
                && before.weight >= PARAGRAPH
                && before.box.parent == line.box.parent
                && Tags.WRITING.contains(before.box.tag)
                && !before.box.tag.equals("td");
    }

    private static int[] linksBeforeNextProse(List<Line> lines) {
        int[] links = new int[lines.size()];
        for (int i = lines.size() - 2; i >= 0; i--) {
            Line next = lines.get(i + 1);
            links[i] = next.isProse() ? 0 : links[i + 1] + (next.isLink() ? 1 : 0);
        }
        return links;
    }

    private static double likeness(Line line, List<String> titles, String site, boolean pastProse) {
        String letters = line.letters();
        if (letters.isEmpty() || letters.equals(site)) {
            return 0;
        }
        double match = 0;
        for (String title : titles) {
            match = Math.max(match, match(line, letters, title));
        }
        int level = line.box.headingLevel;
        if (match == 0 && line.label == LineLabel.PLAIN) {
            // Titles are often rewritten for search engines, or give only the site's name.
            match = level == 1 ? 0.5 : level > 1 && level <= 3 && !pastProse && !line.isLink() ? 0.2 : 0;
        }
        double rank = level == 1 ? 3 : level > 1 ? 2 : 1;
        return match * rank * Math.min(letters.length(), FULL_LENGTH) * (line.box.linksHome ? TRUST_IN_LOGO : 1);
    }

    /** 2 if the title starts with the line, about 1 if they share most of the line, else 0. */
    private static double match(Line line, String letters, String title) {
        if (!line.isHeading() && (letters.length() * 3 < title.length() || line.text.endsWith("。"))) {
            return 0;
        }
        int at = title.indexOf(letters);
        if (at >= 0) {
            return at == 0 ? 2 : 1;
        }
        // A line that is no heading must at least begin like the title. A date often follows on the same line.
        if (!line.isHeading() && !title.regionMatches(0, letters, 0, 2 * CHUNK)) {
            return 0;
        }
        int found = 0;
        for (int i = 0; i + CHUNK <= letters.length(); i += CHUNK) {
            found += title.contains(letters.substring(i, i + CHUNK)) ? CHUNK : 0;
        }
        return found * 2 > letters.length() ? 1.0 * found / letters.length() : 0;
    }

    /** A short heading that is the whole title, and has a menu and then another heading before any prose. */
    private static boolean isLogo(Line line, List<Line> lines, List<String> titles) {
        if (line.text.length() > LONGEST_LOGO || !titles.stream().allMatch(LineLabel.lettersOf(line.text)::equals)) {
            return false;
        }
        return lines.subList(line.index + 1, Math.min(lines.size(), line.index + LONGEST_MENU)).stream()
                .takeWhile(next -> !next.isProse())
                .anyMatch(next -> next.isHeading() && next.index > line.index + 3);
    }

    /** A factor that is low in logos, breadcrumbs and rankings, which repeat the title too. */
    private static double trustIn(Box box) {
        for (Box outer = box; outer != null && outer.proseWeight < MOST_PROSE_IN_MENU; outer = outer.parent) {
            if (outer.role == Role.FOREIGN || outer.role == Role.ASIDE || outer.role == Role.HIDDEN) {
                return TRUST_IN_SIDEBAR;
            }
            if (outer.tag.equals("li") || (outer.role == Role.DETAIL && outer.article == null)) {
                return TRUST_IN_LIST;
            }
        }
        return 1;
    }

    private static Headline fromTitle(Outline outline, String site) {
        List<String> titles = outline.metadata().titles();
        String text = SEPARATOR
                .splitAsStream(titles.isEmpty() ? "" : titles.get(0))
                .map(String::strip)
                .filter(part -> !LineLabel.lettersOf(part).equals(site))
                .filter(part -> outline.lines().stream().noneMatch(line -> namesSite(line, part)))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        return new Headline(text.replaceAll("\\s+", " "), -1);
    }

    /** A logo's link and a copyright line carry the site's name. */
    private static boolean namesSite(Line line, String part) {
        return line.isLink()
                ? line.index < 3 && line.text.equals(part)
                : line.label == LineLabel.NOISE && line.text.contains(part);
    }

    /** Takes off a page number, the site's name, and a byline or a label that the title does not repeat. */
    private static String bare(String heading, Metadata metadata, String site) {
        String text = PAGE_NUMBER.matcher(heading).replaceFirst("");
        String[] parts = SEPARATOR.split(text, -1);
        if (parts.length == 2 && !site.isEmpty() && site.equals(LineLabel.lettersOf(parts[1]))) {
            return parts[0].strip();
        }
        String letters = LineLabel.lettersOf(text);
        List<String> titles = metadata.titles();
        if (titles.stream().anyMatch(title -> LineLabel.lettersOf(title).contains(letters))) {
            return text;
        }
        return titles.stream()
                .flatMap(SEPARATOR::splitAsStream)
                .map(String::strip)
                .filter(part -> part.length() * 3 >= text.length() * 2 && text.contains(part))
                .findFirst()
                .orElse(text);
    }
}
