package hindo.study.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.words.Script;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;

/** The table {@code leading-senses.tsv}, of senses that are usual in the news though grammar cannot show it. */
final class LeadingSenses {
    private static final Map<List<String>, List<String>> TABLE = read();

    private LeadingSenses() {}

    /** A gloss for each such sense of a word, the likeliest first. */
    static List<String> of(WordRow row) {
        // Katakana mark a narrower use: タダ is only "free of charge".
        boolean isKatakana = !Script.toHiragana(row.word()).equals(row.word());
        return WordIndex.spellings(row)
                .limit(isKatakana ? 1 : Long.MAX_VALUE)
                .map(spelling -> TABLE.getOrDefault(List.of(spelling, row.reading()), List.of()))
                .filter(glosses -> !glosses.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static Map<List<String>, List<String>> read() {
        try {
            return IOUtils.resourceToString("/hindo/study/glossary/leading-senses.tsv", UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> List.of(line.split("\t")))
                    .collect(Collectors.toMap(row -> row.subList(0, 2), row -> row.subList(2, row.size())));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
