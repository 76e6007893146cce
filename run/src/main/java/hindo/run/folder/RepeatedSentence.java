package hindo.run.folder;

import java.util.List;

/**
 * A sentence that counted in only one of the articles that have it: a row of {@code repeats.tsv}. Its text is not kept.
 *
 * @param site that of the article in which it counted
 * @param articles how many have it, duplicates aside
 * @param tokens how many were not counted
 * @param address the URL of the article in which it counted, or else that article's file and place in it
 * @param sentence its place among that article's sentences, from 1 for the headline
 */
public record RepeatedSentence(String site, long articles, long tokens, String address, long sentence) {
    static final List<String> COLUMNS = List.of("site", "articles", "tokens", "address", "sentence");

    List<String> fields() {
        return List.of(site, Long.toString(articles), Long.toString(tokens), address, Long.toString(sentence));
    }
}
