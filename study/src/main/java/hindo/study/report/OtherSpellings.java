package hindo.study.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.words.PartOfSpeech;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import hindo.study.WordIndex;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The spellings that a word has in the dictionary but not in the corpus, so that a search for 子供 finds 子ども.
 *
 * <p>They come from {@code spellings.tsv}, which {@code SpellingTable} in the benchmarks makes from SudachiDict, since
 * going through the dictionary itself would add seconds to every count. Each line is one word: its reading, with a
 * {@code v} after it for a verb, and then its spellings.
 */
final class OtherSpellings {
    private final Map<String, List<List<String>>> homophones = new HashMap<>();

    /** Reads the lines that these rows may need. */
    OtherSpellings(List<WordRow> rows) throws IOException {
        rows.forEach(row -> homophones.put(key(row), new ArrayList<>()));
        try (BufferedReader table = new BufferedReader(new InputStreamReader(
                Objects.requireNonNull(OtherSpellings.class.getResourceAsStream("spellings.tsv")), UTF_8))) {
            for (String line = table.readLine(); line != null; line = table.readLine()) {
                int tab = line.indexOf('\t');
                List<List<String>> words = homophones.get(line.substring(0, tab));
                if (words != null) {
                    words.add(List.of(line.substring(tab + 1).split("\t")));
                }
            }
        }
    }

    /**
     * A row is told from its homophones by its kanji. One that has only kana gets the kanji of each that is so written.
     */
    List<String> of(WordRow row) {
        List<List<String>> words = homophones.getOrDefault(key(row), List.of());
        if (words.isEmpty()) {
            return List.of();
        }
        List<String> own = WordIndex.spellings(row).toList();
        boolean hasKanji = !own.stream().allMatch(Kana::spellsAll);
        Set<String> others = new LinkedHashSet<>();
        for (List<String> spellings : words) {
            if (own.stream().anyMatch(one -> spellings.contains(one) && !(hasKanji && Kana.spellsAll(one)))) {
                others.addAll(spellings);
            }
        }
        others.removeAll(own);
        return List.copyOf(others);
    }

    private static String key(WordRow row) {
        return row.pos() == PartOfSpeech.VERB ? row.reading() + "v" : row.reading();
    }
}
