package hindo.core.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the word rule's data files, which have tab-separated rows and comment lines that start with {@code #}. */
final class RuleTables {
    private static final Map<String, Set<String>> SETS = readSets();

    private RuleTables() {}

    private static Map<String, Set<String>> readSets() {
        Map<String, Set<String>> sets = new HashMap<>();
        List<List<String>> rows = new ArrayList<>(rows("sets.tsv", 2));
        rows.addAll(derivedRows("sets", 2));
        for (List<String> row : rows) {
            sets.computeIfAbsent(row.get(0), name -> new HashSet<>()).addAll(split(row.get(1), " "));
        }
        return sets;
    }

    /** Returns a named set of {@code sets.tsv} or {@code dictionary.tsv}. */
    static Set<String> set(String name) {
        return Collections.unmodifiableSet(Objects.requireNonNull(SETS.get(name), name));
    }

    /** Returns a set whose members have fields parted by colons, such as 日本:にっぽん:にほん. */
    static List<List<String>> tuples(String name) {
        return set(name).stream().map(member -> split(member, ":")).toList();
    }

    /** Reads a table. Cells that a row leaves off at its end are empty. */
    static List<List<String>> rows(String name, int columns) {
        try (InputStream in = Objects.requireNonNull(RuleTables.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .map(line -> cells(line, columns))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a section of {@code dictionary.tsv} in the same way. */
    static List<List<String>> derivedRows(String section, int columns) {
        return DictionaryTable.rows(section).stream()
                .map(line -> cells(line, columns))
                .toList();
    }

    private static List<String> cells(String line, int columns) {
        List<String> cells = new ArrayList<>(split(line, "\t"));
        if (cells.size() > columns) {
            throw new IllegalArgumentException("A row has too many columns: " + line);
        }
        while (cells.size() < columns) {
            cells.add("");
        }
        return cells;
    }

    /** Lists the texts of a cell. Spaces part them, and braces give choices: に対{して,し} is に対して and に対し. */
    static List<String> expand(String cell) {
        List<String> texts = new ArrayList<>();
        for (String text : split(cell, " ")) {
            int open = text.indexOf('{');
            if (open < 0) {
                texts.add(text);
                continue;
            }
            int close = text.indexOf('}', open);
            for (String choice : text.substring(open + 1, close).split(",", -1)) {
                texts.addAll(expand(text.substring(0, open) + choice + text.substring(close + 1)));
            }
        }
        return texts;
    }

    /** Splits a cell. An empty one has no parts. */
    static List<String> split(String text, String separator) {
        return text.isEmpty() ? List.of() : List.of(text.split(separator, -1));
    }

    /** The last cell of a row, which gives a class, a part of speech, both or neither: {@code grammar particle}. */
    record Labels(@Nullable WordClass wordClass, @Nullable PartOfSpeech pos) {
        static Labels parse(String cell) {
            WordClass wordClass = null;
            PartOfSpeech pos = null;
            for (String label : split(cell, " ")) {
                if (Arrays.stream(WordClass.values()).map(WordClass::label).anyMatch(label::equals)) {
                    wordClass = WordClass.ofLabel(label);
                } else {
                    pos = PartOfSpeech.ofLabel(label);
                }
            }
            return new Labels(wordClass, pos);
        }

        WordForm applyTo(WordForm form) {
            return form.withClass(wordClass == null ? form.wordClass() : wordClass)
                    .withPos(pos == null ? form.pos() : pos);
        }
    }
}
