package hindo.study.known;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Tells notes that teach a kanji from notes that teach a word. Knowing that 米 is "rice" is not knowing 米 (べい), America.
 * One note cannot show which it is, since 猫, "cat", looks the same, so its deck decides.
 */
final class KanjiNotes {
    private static final Pattern KANJI_COURSE =
            Pattern.compile("(?i)\\br?rtk|heisig|kklc|remembering.the.kanji|stroke|on.?yomi|音読み");

    /** This many single kanji with no reading are a kanji deck. */
    private static final int FEW = 3;

    /** This many single kanji are a kanji deck even if they have readings. */
    private static final int MANY = 20;

    private KanjiNotes() {}

    /**
     * Picks the kanji notes among those of one note type and deck.
     *
     * @param names the names of the note type, the deck and the fields
     */
    static Predicate<KnownLine> among(List<KnownLine> notes, String names) {
        boolean isKanjiDeck = (notes.size() >= MANY && nearlyAll(notes, KanjiNotes::isOneKanji))
                || (notes.size() >= FEW && nearlyAll(notes, KanjiNotes::isKanjiAlone));
        boolean isCourse = KANJI_COURSE.matcher(names).find();
        return note -> isKanjiDeck || (isCourse && isOneKanji(note));
    }

    /** Whether a plain list is one of kanji with their keywords, as old versions of Anki export it. */
    static boolean isKanjiList(List<KnownLine> lines) {
        return lines.size() >= MANY && nearlyAll(lines, KanjiNotes::isKanjiAlone);
    }

    static String leftOut(Path file, int notes) {
        return "%s: %,d of its notes teach kanji rather than words, and make no word known.".formatted(file, notes);
    }

    private static boolean nearlyAll(List<KnownLine> notes, Predicate<KnownLine> test) {
        return notes.stream().filter(test).count() * 10 >= notes.size() * 9L;
    }

    private static boolean isOneKanji(KnownLine note) {
        return note.first().isOneKanji();
    }

    private static boolean isKanjiAlone(KnownLine note) {
        return note.terms().stream()
                .allMatch(term -> term.isOneKanji() && term.reading().isEmpty());
    }
}
