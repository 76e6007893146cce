package hindo.study.coverage;

import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Sums the words of any number of articles in memory. */
public final class TextCounts {
    private final WordRule rule;
    private final Map<WordForm, Long> counts = new HashMap<>();
    private long articles;

    public TextCounts(WordRule rule) {
        this.rule = rule;
    }

    public void add(String article) {
        articles++;
        rule.count(article).forEach((form, count) -> counts.merge(form, (long) count, Long::sum));
    }

    public long articles() {
        return articles;
    }

    public Map<WordForm, Long> counts() {
        return Collections.unmodifiableMap(counts);
    }
}
