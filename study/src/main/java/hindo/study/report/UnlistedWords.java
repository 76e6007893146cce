package hindo.study.report;

import hindo.run.folder.RunFiles;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The words that the page does not list, so that its search can say why: the rarer study words, and then the names,
 * grammar and other words. The page reads this text only when a search needs it.
 *
 * <p>Each line has, between tabs, some numbers, the word's reading unless that is the word itself, and its spellings.
 * The numbers are the word's in {@link #kinds} and then the count of each spelling that the corpus has.
 */
final class UnlistedWords {
    /** The most words taken from each of the two lists. A word adds about 30 bytes to the page. */
    private static final int MOST = 15_000;

    private static final int SPELLINGS_COLUMN = 11;

    /** The number of each kind of word, which is its part of speech and its class with a space between. */
    final Map<String, Integer> kinds = new LinkedHashMap<>();

    final int study;
    int other;
    private final StringBuilder lines = new StringBuilder();

    UnlistedWords(List<WordRow> rarerStudyWords, OtherSpellings otherSpellings, Path folder) throws IOException {
        study = Math.min(MOST, rarerStudyWords.size());
        for (WordRow row : rarerStudyWords.subList(0, study)) {
            add(row.word(), row.reading(), row.pos().label(), row.wordClass().label(), row.spellings());
            otherSpellings.of(row).forEach(spelling -> lines.append('\t').append(spelling));
        }
        if (Files.exists(folder.resolve(RunFiles.OTHER_WORDS))) {
            addOthers(folder.resolve(RunFiles.OTHER_WORDS));
        }
    }

    /** Only the columns that a search needs are parsed, since every count waits for its report. */
    private void addOthers(Path file) throws IOException {
        try (BufferedReader table = Files.newBufferedReader(file)) {
            table.readLine();
            for (String line = table.readLine(); line != null && other < MOST; line = table.readLine(), other++) {
                String[] row = line.split("\t", -1);
                add(row[1], row[2], row[3], row[4], Spelling.parse(row[SPELLINGS_COLUMN]));
            }
        }
    }

    private void add(String word, String reading, String pos, String wordClass, List<Spelling> spellings) {
        Map<String, Long> counts = new LinkedHashMap<>(Map.of(word, 0L));
        spellings.forEach(spelling -> counts.put(spelling.text(), spelling.count()));
        lines.append('\n').append(kinds.computeIfAbsent(pos + " " + wordClass, absent -> kinds.size()));
        counts.values().forEach(count -> lines.append(' ').append(count));
        lines.append('\t').append(reading.equals(word) ? "" : reading);
        counts.keySet().forEach(text -> lines.append('\t').append(text));
    }

    /** The text has no {@code <}, which could end its script element. The search takes the wide ＜ for the same. */
    String text() {
        return lines.toString().replace('<', '＜');
    }
}
