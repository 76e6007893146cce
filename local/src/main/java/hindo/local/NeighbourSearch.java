package hindo.local;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds the study words that are closest to a word, by the sentences that they share with it.
 *
 * <p>Counting each word's different sentences takes five times as long as counting its occurrences in them, which are
 * never fewer. So the occurrences stand in for the sentences until a word is among the closest.
 *
 * @param most how many words to find
 * @param closestFirst orders the words' ranks by their numbers of shared sentences, and may leave some out. Lowering
 *     one word's number must not move that word forward, or change the order of the others
 */
public record NeighbourSearch(int most, Function<Map<Integer, Long>, List<Integer>> closestFirst) {
    /** Counting a few more words than are wanted usually saves a second round. */
    private static final long SPARE_WORDS = 5;

    /** Returns the rank of each of the closest words, with how many rows of {@code word_sentences} have that word. */
    Map<Integer, Long> sharedSentences(Database database, String formsFile) throws SQLException, IOException {
        Map<Integer, Long> shared = count(database, "*", formsFile, "rank IS NOT NULL");
        Set<Integer> exact = new HashSet<>();
        List<Integer> order = closestFirst.apply(shared);
        while (!order.stream().limit(most).allMatch(exact::contains)) {
            // Each round at least doubles the number of exact words, so there are few rounds.
            List<Integer> next = order.stream()
                    .filter(rank -> !exact.contains(rank))
                    .limit(Math.max(most + SPARE_WORDS, exact.size()))
                    .toList();
            shared.putAll(count(database, "DISTINCT sentence_id", formsFile, "rank IN (SELECT unnest(" + next + "))"));
            exact.addAll(next);
            order = closestFirst.apply(shared);
        }
        return order.stream().limit(most).collect(Collectors.toMap(rank -> rank, shared::get));
    }

    private static Map<Integer, Long> count(Database database, String what, String formsFile, String ranks)
            throws SQLException, IOException {
        Map<Integer, Long> counts = new HashMap<>();
        database.eachRow(
                Database.sql("word-neighbours").formatted(what, formsFile, ranks),
                word -> counts.put(word.getInt(1), word.getLong(2)));
        return counts;
    }
}
