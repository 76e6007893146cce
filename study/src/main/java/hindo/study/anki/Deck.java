package hindo.study.anki;

import hindo.run.folder.WordRow;
import hindo.study.NoteKey;
import hindo.study.WordIndex;
import hindo.study.examples.Example;
import hindo.study.examples.ExampleChoice.Choice;
import hindo.study.glossary.Glossary;
import hindo.study.glossary.Meaning;
import hindo.study.glossary.Meanings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Notes in the order in which they are studied. */
public record Deck(DeckName name, List<Note> notes, Glossary glossary) {

    /** Makes a note of each word, with the choice at the same index and with its senses from a glossary. */
    public static Deck of(
            DeckName name, List<WordRow> words, List<Choice> choices, Glossary glossary, WordIndex index) {
        Meanings meanings = new Meanings(glossary);
        return of(
                name,
                IntStream.range(0, words.size())
                        .mapToObj(i -> new Card(
                                words.get(i),
                                meanings.of(words.get(i), choices.get(i).evidence()),
                                choices.get(i).example()))
                        .toList(),
                glossary,
                index);
    }

    public static Deck of(DeckName name, List<Card> cards, Glossary glossary, WordIndex index) {
        Set<NoteKey> shown = index.rows().stream().map(NoteKey::shown).collect(Collectors.toSet());
        Set<String> taken = new HashSet<>();
        List<Note> notes = new ArrayList<>();
        for (Card card : cards) {
            WordRow row = card.row();
            String word = Furigana.of(row.word(), row.reading());
            // No two rows have the same word and reading, but a word in kana shows no reading.
            String unique = taken.add(word) ? word : Furigana.whole(row.word(), row.reading());
            // 笑 (わら) has the released note of 笑 (わらい), unless the list has that word too.
            NoteKey key = shown.contains(NoteKey.released(row)) ? NoteKey.shown(row) : NoteKey.released(row);
            notes.add(new Note(row, unique, card.meaning(), card.example(), key));
        }
        return new Deck(name, List.copyOf(notes), glossary);
    }

    /** How many notes have a meaning. One that only says "place name" has none. */
    public long withMeaning() {
        return notes.stream()
                .filter(note -> !note.meaning().likeliest().isEmpty())
                .count();
    }

    public long withExample() {
        return notes.stream().filter(note -> note.example().isPresent()).count();
    }

    /** What a note is made of. */
    public record Card(WordRow row, Meaning meaning, Optional<Example> example) {}
}
