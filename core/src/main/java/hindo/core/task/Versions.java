package hindo.core.task;

import hindo.core.extract.Extractor;
import hindo.core.words.WordRule;

/** What made a count. Counts of different versions never go into one list. */
public record Versions(String rule, String dictionary, String extraction) {
    public static Versions of(WordRule rule) {
        return new Versions(WordRule.VERSION, rule.dictionaryVersion(), Extractor.VERSION);
    }
}
