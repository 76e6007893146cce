package hindo.core.article;

import hindo.core.read.Item.Skipped;

/** The result of reading an item: its article, or why it has none. */
public sealed interface ReadResult {

    /**
     * An article's text. A part that is not known is the empty string.
     *
     * @param month such as {@code 2024-03}, in Japan time
     * @param warning what the user should hear although the article counts, such as that its date is ambiguous
     * @param dialogue whether it is a book or subtitles, where a short sentence that comes again is not boilerplate
     * @param marked its source with {@link hindo.core.read.Marks}, if that was asked for and it has any
     */
    record Text(
            String headline,
            String body,
            String url,
            String site,
            String month,
            String warning,
            boolean dialogue,
            String marked)
            implements ReadResult {
        public Text(
                String headline, String body, String url, String site, String month, String warning, boolean dialogue) {
            this(headline, body, url, site, month, warning, dialogue, "");
        }

        Text withMarked(String source) {
            return new Text(headline, body, url, site, month, warning, dialogue, source);
        }

        public String whole() {
            return headline.isEmpty() ? body : headline + '\n' + body;
        }
    }

    /** An item that gave no article. */
    record NoArticle(Skipped skipped) implements ReadResult {}
}
