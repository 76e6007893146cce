package hindo.run.rank;

import hindo.core.CodePointOrder;
import hindo.core.words.Headwords;
import hindo.core.words.WordForm;
import hindo.run.folder.Part;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A run's ranked words.
 *
 * @param parts by site, then month
 */
public record Ranking(List<Part> parts, List<WordRow> studyWords, List<WordRow> otherWords) {

    /** Reads the results of {@link RankingSql#parts} and {@link RankingSql#rank}. */
    public static Ranking of(Rows partRows, Rows rankRows) throws IOException {
        List<Part> parts = new ArrayList<>();
        partRows.each(row -> parts.add(Part.parse(row)));
        parts.sort(Comparator.comparing(Part::site, CodePointOrder::compare).thenComparing(Part::month));

        Map<Boolean, List<WordTotal>> isStudy = totals(rankRows).stream()
                .collect(Collectors.partitioningBy(word -> word.wordClass().isStudyWord()));
        List<WordTotal> study = isStudy.getOrDefault(true, List.of());
        Map<WordForm.Identity, String> headwords =
                Headwords.choose(study.stream().collect(Collectors.toMap(WordTotal::identity, WordTotal::spellings)));
        return new Ranking(
                List.copyOf(parts),
                new RankedList(study, headwords, parts),
                new RankedList(isStudy.getOrDefault(false, List.of()), Map.of(), parts));
    }

    private static List<WordTotal> totals(Rows rankRows) throws IOException {
        List<WordTotal> totals = new ArrayList<>();
        List<List<String>> forms = new ArrayList<>();
        rankRows.each(row -> {
            if (!forms.isEmpty() && !WordTotal.sameWord(forms.get(0), row)) {
                totals.add(WordTotal.of(forms));
                forms.clear();
            }
            forms.add(row);
        });
        if (!forms.isEmpty()) {
            totals.add(WordTotal.of(forms));
        }
        return totals;
    }
}
