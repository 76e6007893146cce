package hindo.core.extract;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What HTML's own element names mean for text. */
final class Tags {
    /** Elements that end a word. Unknown elements are inline, as in a browser. */
    static final Set<String> BLOCKS = names("""
            address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption
            figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main marquee menu nav noscript ol p pre
            search section summary table tbody td tfoot th thead tr ul""");

    /** Elements whose text is not read as part of the page. */
    static final Set<String> UNREAD = names("""
            audio canvas datalist iframe map math noembed noframes object rp rt rtc script select style svg template
            textarea title video""");

    /** Elements that an author writes inside an article, as against those that a template puts round it. */
    static final Set<String> WRITING =
            names("blockquote dd dl dt h1 h2 h3 h4 h5 h6 li ol p pre table tbody td tfoot th thead tr ul");

    static final Set<String> METADATA = names("link meta script title");

    private Tags() {}

    static Set<String> names(String list) {
        return new HashSet<>(List.of(list.strip().split("\\s+")));
    }
}
