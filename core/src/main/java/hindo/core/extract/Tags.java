package hindo.core.extract;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What HTML's own element names mean for text. */
final class Tags {
    /** Elements that end a word. Unknown elements are inline, as in a browser. */
    private static final Set<String> BLOCKS = names("""
            address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption
            figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main marquee menu nav noscript ol p pre
            search section summary table tbody td tfoot th thead tr ul""");

    /** Elements whose text is not read as part of the page. */
    private static final Set<String> UNREAD = names("""
            audio canvas datalist iframe map math noembed noframes object rp rt rtc script select style svg template
            textarea title video""");

    /** Elements that an author writes inside an article, as against those that a template puts round it. */
    private static final Set<String> WRITING =
            names("blockquote dd dl dt h1 h2 h3 h4 h5 h6 li ol p pre table tbody td tfoot th thead tr ul");

    private Tags() {}

    static Set<String> names(String list) {
        return new HashSet<>(List.of(list.strip().split("\\s+")));
    }

    static boolean isBlock(String tag) {
        return BLOCKS.contains(tag);
    }

    static boolean isUnread(String tag) {
        return UNREAD.contains(tag);
    }

    static boolean isMetadata(String tag) {
        return tag.equals("meta") || tag.equals("link") || tag.equals("title") || tag.equals("script");
    }

    static boolean isWriting(String tag) {
        return WRITING.contains(tag);
    }

    static int headingLevel(String tag) {
        boolean heading = tag.length() == 2 && tag.charAt(0) == 'h' && tag.charAt(1) >= '1' && tag.charAt(1) <= '6';
        return heading ? tag.charAt(1) - '0' : 0;
    }
}
