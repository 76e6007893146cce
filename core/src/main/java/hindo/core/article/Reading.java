package hindo.core.article;

import hindo.core.read.Item.Skipped;

/** What became of an item. */
public sealed interface Reading {

    /**
     * An article's text. What is not known is the empty string.
     *
     * @param month such as {@code 2024-03}, in Japan time
     * @param warning what the user should hear although the article counts, such as that its date is ambiguous
     * @param dialogue whether it is a book or subtitles, where a short sentence that comes again is not boilerplate
     */
    record Text(String headline, String body, String url, String site, String month, String warning, boolean dialogue)
            implements Reading {
        public String whole() {
            return headline.isEmpty() ? body : headline + '\n' + body;
        }
    }

    /** No article. */
    record Nothing(Skipped skipped) implements Reading {}
}
