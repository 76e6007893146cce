package hindo.benchmarks.words;

import hindo.core.testing.Story;
import hindo.core.testing.StudyList;
import hindo.core.words.Headwords;
import hindo.core.words.Script;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.core.words.WordSettings;
import hindo.run.folder.RunFolder;
import hindo.study.glossary.DefaultGlossary;
import hindo.study.glossary.Glossary;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Scores the word rule against the test cases, EDICT and three annotated corpora. */
public final class WordScores {
    private static final int TOP = 5_000;

    private WordScores() {}

    public static void print(Path dataFolder, PrintStream out) throws IOException {
        try (WordRule rule = WordRule.open(WordSettings.defaults())) {
            for (String cases : List.of("words.tsv", "words-2.tsv", "words-3.tsv")) {
                printCases(rule, dataFolder.resolve("cases").resolve(cases), out);
            }
            Glossary edict = Glossary.read(DefaultGlossary.DEBIAN_EDICT);
            for (String corpus :
                    List.of("text/wikinews.jsonl", "text/livedoor", "text-2/diet.jsonl", "text-2/wikipedia.jsonl")) {
                printEdictShare(rule, dataFolder.resolve(corpus), edict, out);
            }
            List<GoldSentence> treebank = GoldSentence.read(dataFolder.resolve("gold/ja_gsd-ud-dev.conllu"));
            GoldReadings.print(rule, treebank, out);
            AnnotatedSentences.printAmbiguousWords(rule, dataFolder.resolve("gold/homographs.tsv"), out);
            AnnotatedSentences.printPeople(rule, dataFolder.resolve("gold/people.tsv"), out);
            LostWords.printRunningText(rule, treebank, out);
            LostWords.printFrames(
                    rule,
                    RunFolder.read(Path.of(System.getProperty("hindo.root"), "lists/open-news"))
                            .words(),
                    out);
        }
    }

    private static void printCases(WordRule rule, Path file, PrintStream out) throws IOException {
        List<String[]> cases = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        long passed = cases.stream()
                .filter(row -> StudyList.of(rule.count(row[0])).count(row[1], row[2]) == Long.parseLong(row[3]))
                .count();
        out.printf("Word cases in %s: %d of %d%n", file.getFileName(), passed, cases.size());
    }

    private static void printEdictShare(WordRule rule, Path corpus, Glossary edict, PrintStream out)
            throws IOException {
        Map<WordForm, Integer> counts = new HashMap<>();
        for (Story story : Story.read(corpus)) {
            rule.count(story.title() + "\n" + story.text())
                    .forEach((form, count) -> counts.merge(form, count, Integer::sum));
        }
        List<StudyList.Row> rows = StudyList.of(counts).rows().stream()
                .limit(TOP)
                .filter(row -> !row.place())
                .toList();
        long found = rows.stream().filter(row -> isListed(row, edict)).count();
        out.printf(
                "In EDICT, top %,d of %s less places: %.2f%% (%,d of %,d)%n",
                TOP, corpus.getFileName(), 100.0 * found / rows.size(), found, rows.size());
    }

    /** Katakana count as hiragana, and any word may also be spelled as it is read. */
    private static boolean isListed(StudyList.Row row, Glossary edict) {
        String word = Script.toHiragana(Headwords.bare(row.word()));
        return !edict.readAs(
                        row.reading(),
                        entry -> word.equals(row.reading()) || word.equals(Script.toHiragana(entry.spelling())))
                .isEmpty();
    }
}
