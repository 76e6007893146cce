package hindo.study.known;

import hindo.core.words.WordForm;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.TypedWords;
import hindo.study.UserFolders;
import hindo.study.WordIndex;
import hindo.study.record.ReadingRecord;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The words that a learner has, in whatever spelling: 子供 in the file is the list's 子ども. With a reading, 方[かた], only
 * that word is known; without one, every word that has the headword.
 */
public final class KnownWords {
    private final Set<Identity> words;
    private final int given;
    private final int listed;

    private KnownWords(Set<Identity> words, int given, WordIndex index) {
        this.words = words;
        this.given = given;
        listed = (int) index.rows().stream()
                .map(WordRow::identity)
                .filter(words::contains)
                .count();
    }

    /**
     * Reads any number of files, where {@code anki} is the user's own Anki profile and {@code reader} the record of
     * reading, and tells {@code messages} how many words they hold, so that a misread file shows.
     *
     * @throws hindo.core.UnusableInputException if one is missing or cannot be understood
     */
    public static KnownWords read(List<Path> files, WordIndex index, Consumer<String> messages) {
        if (files.isEmpty()) {
            return firstOf(index, 0);
        }
        TypedWords typed = new TypedWords(index.rows(), index.rule());
        Predicate<Term> isRightlyRead = term -> typed.isReading(term.spelling(), term.reading());
        AnkiProfiles anki = AnkiProfiles.of(System.getProperty("os.name"), System.getenv());
        Set<Identity> marked = files.stream().anyMatch(KnownWords::isReader)
                ? ReadingRecord.knownWordsOf(UserFolders.ofThisUser())
                : Set.of();
        Set<Term> terms = files.stream()
                .filter(file -> !isReader(file))
                .flatMap(file -> KnownFile.read(anki.resolve(file), messages).stream())
                .flatMap(lines -> ReadingColumn.join(lines, isRightlyRead).stream())
                .collect(Collectors.toSet());
        Set<Identity> words = terms.stream()
                .flatMap(term -> typed.find(term.spelling(), term.reading()).meant().stream())
                .collect(Collectors.toCollection(HashSet::new));
        words.addAll(marked);
        KnownWords known = new KnownWords(words, terms.size() + marked.size(), index);
        messages.accept("Known words: %,d read, which are %,d rows of the list.".formatted(known.given, known.listed));
        return known;
    }

    /** Whether a value of {@code --known} stands for the record of reading. A file that exists is always itself. */
    public static boolean isReader(Path given) {
        return given.toString().equals("reader") && !Files.isRegularFile(given);
    }

    /** The words of a reader who has the first {@code size} of a list, by rank. */
    public static KnownWords firstOf(WordIndex index, int size) {
        Set<Identity> words =
                index.rows().stream().limit(size).map(WordRow::identity).collect(Collectors.toSet());
        return new KnownWords(words, words.size(), index);
    }

    public boolean has(WordRow row) {
        return words.contains(row.identity());
    }

    /** Whether the learner has a text's word, which need not be in the list. */
    public boolean has(WordForm form) {
        return words.contains(form.identity());
    }
}
