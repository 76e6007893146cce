package hindo.core.extract;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A block element, or an inline one that has a {@link Role}. Its lines run from {@link #first} to before {@link #end}.
 */
final class Box {
    final @Nullable Box parent;
    final Element element;
    final String tag;
    final String classes;
    /** Whether the box starts and ends a line. */
    final boolean block;

    Role role;
    /** 1 to 6 in or under {@code h1} to {@code h6}, else 0. */
    final int headingLevel;
    /** Equal for boxes that one template made: a hash of the tags and class names from the root down. */
    final int template;
    /** The nearest {@code article} element, which may be this one. */
    final @Nullable Box article;

    int first = Integer.MAX_VALUE;
    int end;
    int weight;
    int linkedWeight;
    int proseWeight;
    /** The line that follows the first image in the box. */
    int imageLine = Integer.MAX_VALUE;

    boolean hasNamedBody;
    boolean linksHome;

    /** Set on a box that is no part of the article, and then on all the boxes in it. */
    @Nullable
    DropReason dropReason;
    /** How much of the article this box seems to be. */
    double score;

    Box(@Nullable Box parent, Element element, String tag, Role role) {
        this.parent = parent;
        this.element = element;
        this.tag = tag;
        this.classes = tag.startsWith("#") ? "" : element.attr("class");
        this.role = role;
        this.block = Tags.BLOCKS.contains(tag) || role == Role.CAPTION || tag.equals(OutlineReader.SELECTED);
        this.hasNamedBody = role == Role.BODY;
        boolean heading = tag.length() == 2 && tag.charAt(0) == 'h' && tag.charAt(1) >= '1' && tag.charAt(1) <= '6';
        this.headingLevel = heading ? tag.charAt(1) - '0' : parent == null ? 0 : parent.headingLevel;
        this.template = ((parent == null ? 0 : parent.template) * 31 + tag.hashCode()) * 31 + firstName(classes);
        this.article = tag.equals("article") ? this : parent == null ? null : parent.article;
    }

    /** Later names and digits mark variants: {@code part1} and {@code part2 last} are one template. */
    private static int firstName(String classes) {
        int hash = 0;
        for (int i = 0; i < Math.min(classes.length(), Role.LONGEST_ATTRIBUTE) && classes.charAt(i) > ' '; i++) {
            char c = classes.charAt(i);
            hash = c >= '0' && c <= '9' ? hash : hash * 31 + c;
        }
        return hash;
    }

    boolean isDropped() {
        return dropReason != null;
    }

    int lineCount() {
        return Math.max(0, end - first);
    }

    boolean holds(int line) {
        return first <= line && line < end;
    }

    void add(Line line) {
        first = Math.min(first, line.index);
        end = Math.max(end, line.index + 1);
        weight += line.weight;
        linkedWeight += line.linkedWeight;
        proseWeight += line.isProse() ? line.weight : 0;
    }

    void add(Box child) {
        first = Math.min(first, child.first);
        end = Math.max(end, child.end);
        weight += child.weight;
        linkedWeight += child.linkedWeight;
        proseWeight += child.proseWeight;
        imageLine = Math.min(imageLine, child.imageLine);
        hasNamedBody |= child.hasNamedBody;
    }
}
