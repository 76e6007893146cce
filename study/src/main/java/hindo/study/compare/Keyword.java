package hindo.study.compare;

import hindo.run.folder.WordRow;
import java.util.Optional;

/**
 * A word that one run uses at a higher rate than the other.
 *
 * @param row the word in the run that favours it
 * @param otherRow the same word in the other run, if that has it
 * @param keyness seen from the run that favours it
 */
public record Keyword(WordRow row, Optional<WordRow> otherRow, Keyness keyness) {}
