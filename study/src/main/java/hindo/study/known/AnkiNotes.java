package hindo.study.known;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Gathers Anki's notes by note type and deck, since only a note's neighbours show whether it teaches a word. */
final class AnkiNotes {
    /** Notes that were not studied only help to tell a deck's kind, and this many are enough for that. */
    private static final int SAMPLE = 50;

    private final Map<String, Group> groups = new LinkedHashMap<>();

    /**
     * Takes one note.
     *
     * @param names the names of its note type, deck and fields, as far as they are known
     */
    void add(String names, List<String> fields, boolean isStudied) {
        Group group = groups.computeIfAbsent(names, absent -> new Group(new ArrayList<>(), new ArrayList<>()));
        if (!isStudied && group.seen().size() >= SAMPLE) {
            return;
        }
        KnownLine line = HindoNote.word(fields)
                .map(word -> new KnownLine(List.of(word), true))
                .orElseGet(() -> KnownLine.of(fields, true));
        if (!line.terms().isEmpty()) {
            group.seen().add(line);
            if (isStudied) {
                group.studied().add(line);
            }
        }
    }

    boolean hasJapanese() {
        return groups.values().stream().anyMatch(group -> !group.seen().isEmpty());
    }

    /** The studied notes that teach words, a list for each note type in each deck. */
    List<List<KnownLine>> groups(Path file, Consumer<String> messages) {
        List<List<KnownLine>> words = new ArrayList<>();
        int kanji = 0;
        for (Map.Entry<String, Group> named : groups.entrySet()) {
            Group group = named.getValue();
            List<KnownLine> kept = group.studied().stream()
                    .filter(KanjiNotes.among(group.seen(), named.getKey()).negate())
                    .toList();
            words.add(kept);
            kanji += group.studied().size() - kept.size();
        }
        if (kanji > 0) {
            messages.accept(KanjiNotes.leftOut(file, kanji));
        }
        return words;
    }

    private record Group(List<KnownLine> seen, List<KnownLine> studied) {}
}
