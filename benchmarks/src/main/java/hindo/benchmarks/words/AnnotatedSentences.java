package hindo.benchmarks.words;

import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.study.Kana;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Scores the study words of sentences in which an ambiguous word's reading, or a person's name, is annotated. */
final class AnnotatedSentences {
    private AnnotatedSentences() {}

    /**
     * A row has a sentence, a stem in it, and the stem's reading. It is right if a study word has that stem and
     * reading, voicing aside. It is not compared if no study word has the stem, since the rule then cuts the sentence
     * otherwise.
     */
    static void printAmbiguousWords(WordRule rule, Path table, PrintStream out) throws IOException {
        List<String[]> rows = rows(table);
        Tally right = new Tally();
        for (String[] row : rows) {
            List<String> readings = studyWords(rule, row[0]).stream()
                    .map(Stem::of)
                    .filter(stem -> stem.spelling.equals(row[1]))
                    .map(stem -> Kana.unvoiced(stem.reading))
                    .toList();
            if (!readings.isEmpty()) {
                right.add(readings.contains(Kana.unvoiced(row[2])));
            }
        }
        out.printf("Ambiguous words with Kyoto's reading: %s, of %,d annotated%n", right, rows.size());
    }

    /** A row has a sentence and a name in it. A word that also stands elsewhere in the sentence is no fault. */
    static void printPeople(WordRule rule, Path table, PrintStream out) throws IOException {
        Tally counted = new Tally();
        for (String[] row : rows(table)) {
            String name = row[1];
            String rest = row[0].replace(name, " ");
            counted.add(studyWords(rule, row[0]).stream()
                    .map(WordForm::spelling)
                    .anyMatch(spelling -> name.contains(spelling) && !rest.contains(spelling)));
        }
        out.println("Stockmark's people, part of whose name is a study word: " + counted);
    }

    private static List<String[]> rows(Path table) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static List<WordForm> studyWords(WordRule rule, String sentence) {
        return rule.count(sentence).keySet().stream()
                .filter(form -> form.wordClass().isStudyWord())
                .toList();
    }

    /** A word less its ending in hiragana: 辛い (からい) has the stem 辛 (から). */
    private record Stem(String spelling, String reading) {
        static Stem of(WordForm form) {
            String ending = form.spelling().replaceFirst("^.*?(?=\\p{IsHiragana}*$)", "");
            while (!form.reading().endsWith(ending)) {
                ending = ending.substring(1);
            }
            return new Stem(
                    form.spelling().substring(0, form.spelling().length() - ending.length()),
                    form.reading().substring(0, form.reading().length() - ending.length()));
        }
    }
}
