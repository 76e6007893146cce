package hindo.core.task;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Consecutive articles of one task, packed with the vocabulary that they share. {@link BlockFormat} defines the text.
 *
 * @param id a hash of the task and the content. Two tries at a task can see different records, and this keeps one try's
 *     vocabulary from ever meeting the other's numbers
 */
public record Block(long id, List<Piece> pieces) {

    /** What the lines of a piece describe. */
    public enum Kind {
        FORMS,
        ARTICLES,
        SENTENCES
    }

    /**
     * Whole lines of one kind, few enough for a DynamoDB item.
     *
     * @param first how many lines of this kind come before it in the block
     */
    public record Piece(Kind kind, int first, String text) {}

    /** The lines of one kind, in order. Line n of {@link Kind#FORMS} is the form with number n. */
    public List<String> lines(Kind kind) {
        return pieces.stream()
                .filter(piece -> piece.kind == kind)
                .sorted(Comparator.comparingInt(Piece::first))
                .flatMap(piece -> Arrays.stream(piece.text.split("\n", -1)))
                .toList();
    }
}
