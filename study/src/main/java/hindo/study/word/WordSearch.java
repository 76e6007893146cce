package hindo.study.word;

import hindo.core.UnusableInputException;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import hindo.study.WordIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the rows that a user may mean by a word in any spelling or inflection. */
record WordSearch(WordIndex studyWords, Path folder) {
    /** What may follow a word as its ending, as in 揺れている, 勉強した and 高くない. */
    private static final Set<String> HELPING_WORDS = Set.of("為る", "居る", "有る", "無い", "成る", "仕舞う", "来る", "行く", "下さる");

    /**
     * The likeliest row comes first: one that is spelt as asked, then one that the text is a form of, then one that is
     * only read so.
     *
     * @throws UnusableInputException if there is no such row
     */
    List<WordRow> rows(WordProfile.Request request) {
        String text = WordRule.clean(request.word()).strip();
        String reading = request.reading();
        WordClass wordClass = request.wordClass();
        List<WordForm> words = words(text);
        String kana = Script.toHiragana(text);
        String uninflected = words.size() == 1 ? words.get(0).spelling() : text;
        List<WordRow> candidates = new ArrayList<>(studyWords.rows());
        candidates.addAll(RunFolder.otherWordsWith(folder, List.of(text, uninflected, kana)));
        Stream<WordRow> inflected = words.size() == 1 ? rowsOf(words.get(0), candidates) : Stream.empty();
        List<WordRow> rows = Stream.of(
                        commonestFirst(candidates, row -> WordIndex.isSpelled(row, text::equalsIgnoreCase)),
                        inflected,
                        commonestFirst(candidates, row -> row.reading().equals(kana)))
                .flatMap(found -> found)
                .filter(row -> reading.isEmpty() || row.reading().equals(Script.toHiragana(reading)))
                .filter(row -> wordClass == null || row.wordClass() == wordClass)
                .distinct()
                .toList();
        if (rows.isEmpty() && words.size() > 1) {
            throw new UnusableInputException("%s counts as %s words. Ask for one of them: %s"
                    .formatted(
                            text,
                            words.size(),
                            String.join(
                                    ", ", words.stream().map(WordForm::spelling).toList())));
        }
        if (rows.isEmpty()) {
            throw new UnusableInputException(
                    "The run has no word " + text + (reading.isEmpty() ? "" : " that is read " + reading)
                            + (wordClass == null ? "" : " in the class " + wordClass.label()));
        }
        return rows;
    }

    /** The words of a text, less the endings and particles after its first. */
    private List<WordForm> words(String text) {
        List<WordForm> forms = studyWords.rule().tokens(text).stream()
                .map(Token::form)
                .dropWhile(form -> form.pos() == PartOfSpeech.PREFIX && form.wordClass() == WordClass.GRAMMAR)
                .toList();
        return Stream.concat(
                        forms.stream().limit(1),
                        forms.stream()
                                .skip(1)
                                .filter(form ->
                                        form.wordClass() != WordClass.GRAMMAR && !HELPING_WORDS.contains(form.lemma())))
                .toList();
    }

    /** Out of context the word rule may choose the wrong one of two words, so those of the same spelling follow. */
    private Stream<WordRow> rowsOf(WordForm form, List<WordRow> candidates) {
        return Stream.concat(
                studyWords.find(form).stream(),
                commonestFirst(candidates, row -> WordIndex.isSpelled(row, form.spelling()::equals)));
    }

    private static Stream<WordRow> commonestFirst(List<WordRow> rows, Predicate<WordRow> wanted) {
        return rows.stream()
                .filter(wanted)
                .sorted(Comparator.comparingLong(WordRow::count).reversed());
    }
}
