package hindo.study.anki;

import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import hindo.study.examples.Example;
import hindo.study.glossary.Glossary;
import hindo.study.glossary.Meanings;
import hindo.study.known.KnownWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Notes in the order in which they are studied. */
public record Deck(List<Note> notes, Glossary glossary) {

    /** The first {@code size} words in study order that the learner does not have. */
    public static List<WordRow> words(List<WordRow> list, KnownWords known, int size) {
        return list.stream()
                .filter(row -> !known.has(row))
                .sorted(Comparator.comparingInt(WordRow::studyRank))
                .limit(size)
                .toList();
    }

    /** Joins each word with its meaning, and with the example at the same index. */
    public static Deck of(List<WordRow> words, Meanings meanings, List<Optional<Example>> examples, WordIndex index) {
        Set<String> taken = new HashSet<>();
        List<Note> notes = new ArrayList<>();
        for (WordRow row : words) {
            String word = Furigana.of(row.word(), row.reading());
            // No two rows have the same word and reading, but a word in kana shows no reading.
            String unique = taken.add(word) ? word : Furigana.whole(row.word(), row.reading());
            notes.add(new Note(row, unique, meanings.of(row), examples.get(notes.size()), index.version1(row)));
        }
        return new Deck(List.copyOf(notes), meanings.glossary());
    }

    /** How many notes have a meaning from the glossary. One that only says "place name" has none. */
    public long withMeaning() {
        return notes.stream().filter(note -> !note.meaning().lines().isEmpty()).count();
    }

    public long withExample() {
        return notes.stream().filter(note -> note.example().isPresent()).count();
    }
}
