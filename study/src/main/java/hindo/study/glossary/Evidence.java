package hindo.study.glossary;

import hindo.study.Occurrence;
import java.util.List;
import java.util.Optional;

/**
 * What sentences show of the sense in which a word is used.
 *
 * @param corpus a sample of its usages
 * @param example the word in the sentence that is shown with it
 */
public record Evidence(List<Usage> corpus, Optional<Occurrence> example) {
    public static final Evidence NONE = new Evidence(List.of(), Optional.empty());

    public static Evidence of(Occurrence word) {
        return new Evidence(List.of(), Optional.of(word));
    }
}
