package hindo.study.known;

import hindo.core.words.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a word with its reading, 橋,はし, from two words, 犬,ねこ. Taken for a word, はし could make 箸 known. */
final class ReadingColumn {
    private final Predicate<Term> isRightlyRead;
    private final boolean inEveryLine;

    private ReadingColumn(List<KnownLine> lines, Predicate<Term> isRightlyRead) {
        this.isRightlyRead = isRightlyRead;
        List<Term> pairs = lines.stream()
                .map(KnownLine::terms)
                .filter(terms -> terms.size() > 1
                        && !terms.get(0).isKana()
                        && terms.get(1).isKana())
                .map(terms -> terms.get(0).readAs(terms.get(1)))
                .toList();
        // If most lines have a reading in their second column, that column is trusted on the other lines too.
        inEveryLine = 2 * pairs.stream().filter(isRightlyRead).count() > pairs.size();
    }

    /** The words of a file, each with its reading if that stands next to it. */
    static List<Term> join(List<KnownLine> lines, Predicate<Term> isRightlyRead) {
        ReadingColumn column = new ReadingColumn(lines, isRightlyRead);
        return lines.stream().flatMap(line -> column.words(line).stream()).toList();
    }

    private List<Term> words(KnownLine line) {
        List<Term> words = new ArrayList<>();
        for (Term term : line.terms()) {
            int last = words.size() - 1;
            Optional<Term> joined = last < 0 ? Optional.empty() : asOne(words.get(last), term, last == 0);
            if (joined.isPresent()) {
                words.set(last, joined.get());
            } else if (line.isOneWord() && last == 0) {
                return List.of(withLaterFurigana(words.get(0), line));
            } else {
                words.add(term);
            }
        }
        return words;
    }

    /** A note may repeat its word with furigana in any later field. */
    private Term withLaterFurigana(Term word, KnownLine line) {
        return line.terms().stream()
                .filter(later -> word.reading().isEmpty())
                .flatMap(later -> later.spelling().equals(word.spelling())
                        ? Stream.of(later)
                        : word.readAsFlattened(later).filter(isRightlyRead).stream())
                .filter(read -> !read.reading().isEmpty())
                .findFirst()
                .orElse(word);
    }

    private Optional<Term> asOne(Term first, Term second, boolean opensLine) {
        if (Script.toHiragana(first.spelling()).equals(Script.toHiragana(second.spelling()))) {
            return Optional.of(second.reading().isEmpty() ? first : second);
        }
        if (second.isKana() && !first.isKana()) {
            Term read = first.readAs(second);
            boolean isColumn = opensLine && inEveryLine && first.reading().isEmpty();
            return Optional.of(read).filter(term -> isColumn || term.equals(first) || isRightlyRead.test(term));
        }
        return first.isKana() && !second.isKana()
                ? Optional.of(second.readAs(first)).filter(isRightlyRead)
                : Optional.empty();
    }
}
