package hindo.aws.table;

import hindo.core.task.Article;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * An article as items. Nearly always that is one, but an item holds 400 KB and a book's words can be more. Then they
 * are cut between lines into pieces, of which the first has the other attributes and says how many there are.
 */
final class ArticleItems {
    /** A char takes at most three bytes of UTF-8. That leaves 49 KB for the key, source and URL. */
    private static final int PIECE_CHARACTERS = 120_000;

    private ArticleItems() {}

    static List<Map<String, AttributeValue>> of(RunRecord run, Article article) {
        List<String> pieces = cut(article.words());
        List<Map<String, AttributeValue>> items = new ArrayList<>();
        for (String words : pieces) {
            Map<String, Object> values = new HashMap<>(Map.of("words", words, Key.EXPIRES, run.expires()));
            if (items.isEmpty()) {
                values.putAll(Map.of(
                        "source", article.source(),
                        "url", article.url(),
                        "site", article.site(),
                        "month", article.month(),
                        "fingerprint", article.fingerprint(),
                        "variant", article.variant(),
                        "tokens", article.tokens()));
                if (pieces.size() > 1) {
                    values.put("pieces", pieces.size());
                }
            }
            values.values().removeIf(""::equals);
            items.add(Key.piece(run.id(), article.task(), article.position(), items.size())
                    .with(values));
        }
        return items;
    }

    /** A line is one word, so it is far shorter than a piece. */
    private static List<String> cut(String words) {
        List<String> pieces = new ArrayList<>();
        int from = 0;
        while (words.length() - from > PIECE_CHARACTERS) {
            int end = words.lastIndexOf('\n', from + PIECE_CHARACTERS);
            pieces.add(words.substring(from, end));
            from = end + 1;
        }
        pieces.add(words.substring(from));
        return pieces;
    }
}
