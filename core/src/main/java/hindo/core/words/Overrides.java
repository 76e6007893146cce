package hindo.core.words;

import hindo.core.words.RuleTables.Labels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The corrections that hold in any sentence, from {@code overrides.tsv}, which explains its columns. */
final class Overrides {
    private final Map<String, List<Row>> bySpelling = new HashMap<>();

    Overrides() {
        for (List<String> cells : RuleTables.rows("overrides.tsv", 5)) {
            Row row = new Row(
                    RuleTables.split(cells.get(1), " "), cells.get(2), cells.get(3), Labels.parse(cells.get(4)));
            for (String spelling : RuleTables.expand(cells.get(0))) {
                bySpelling.computeIfAbsent(spelling, key -> new ArrayList<>()).add(row);
            }
        }
    }

    /** Returns the corrected form, if a row names its spelling or else its lemma. */
    Optional<WordForm> find(WordForm form) {
        for (Row row : bySpelling.getOrDefault(form.spelling(), List.of())) {
            if (row.covers(form)) {
                return Optional.of(row.correct(form));
            }
        }
        for (Row row : bySpelling.getOrDefault(form.lemma(), List.of())) {
            // A row for 私 says nothing of how わたくし is read.
            if (row.covers(form) && (row.reading().isEmpty() || !isSpelledAsRead(form))) {
                return Optional.of(row.correct(form));
            }
        }
        return Optional.empty();
    }

    private static boolean isSpelledAsRead(WordForm form) {
        return form.spelling().equals(form.reading());
    }

    private record Row(List<String> filters, String lemma, String reading, Labels labels) {
        boolean covers(WordForm form) {
            if (!form.wordClass().isStudyWord()) {
                return filters.contains(form.wordClass().label());
            }
            return filters.isEmpty()
                    || filters.contains(form.reading())
                    || filters.contains(form.pos().label());
        }

        WordForm correct(WordForm form) {
            String newReading = reading.isEmpty() ? form.reading() : reading;
            return labels.applyTo(form.withWord(lemma.isEmpty() ? form.lemma() : lemma, newReading)
                    .withSpelling(isSpelledAsRead(form) ? newReading : form.spelling()));
        }
    }
}
