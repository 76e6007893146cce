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
     */
    record Text(String headline, String body, String url, String site, String month, String warning, boolean dialogue)
            implements ReadResult {
        public String whole() {
            return headline.isEmpty() ? body : headline + '\n' + body;
        }
    }

    /** An item that gave no article. */
    record NoArticle(Skipped skipped) implements ReadResult {}
}
