package hindo.study.word;

import hindo.core.UnusableInputException;
import hindo.core.words.PartOfSpeech;
import hindo.core.words.Script;
import hindo.core.words.Token;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import hindo.study.TypedWords;
import hindo.study.WordIndex;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the rows that a user may mean by a word in any spelling or inflection. */
record WordSearch(WordIndex studyWords, Path folder) {
    private static final Set<PartOfSpeech> INFLECTING =
            Set.of(PartOfSpeech.VERB, PartOfSpeech.I_ADJECTIVE, PartOfSpeech.NA_ADJECTIVE);

    /**
     * The likeliest row comes first: one that is spelt as asked, then one that the text is a form of, then one that is
     * only read so.
     *
     * @return no row if the text is a phrase or a pattern
     * @throws UnusableInputException if it is one word, and no row has it
     */
    List<WordRow> rows(String text, String reading, @Nullable WordClass wordClass) {
        if (WordPattern.isPattern(text)) {
            return List.of();
        }
        List<WordForm> forms =
                studyWords.rule().tokens(text).stream().map(Token::form).toList();
        // 揺れている is one word with its endings, while 問題ない and ている are phrases.
        boolean isOneWord = forms.size() <= 1
                || (INFLECTING.contains(forms.get(0).pos())
                        && TypedWords.wordsOf(text, studyWords.rule()).size() == 1);
        String uninflected = isOneWord && !forms.isEmpty() ? forms.get(0).spelling() : text;
        List<WordRow> candidates = new ArrayList<>(studyWords.rows());
        candidates.addAll(RunFolder.otherWordsWith(folder, List.of(text, uninflected, Script.toHiragana(text))));
        List<WordRow> rows = new TypedWords(candidates, studyWords.rule())
                .find(text, "").possible().stream()
                        .map(WordRow.byIdentity(candidates)::get)
                        .filter(row -> isOneWord
                                || (row.wordClass().isStudyWord()
                                        && row.reading().equals(Script.toHiragana(text)))
                                || WordIndex.spellings(row).anyMatch(text::equalsIgnoreCase))
                        .filter(row -> reading.isEmpty() || row.reading().equals(Script.toHiragana(reading)))
                        .filter(row -> wordClass == null || row.wordClass() == wordClass)
                        .toList();
        if (rows.isEmpty() && isOneWord) {
            throw new UnusableInputException(
                    "The run has no word " + text + (reading.isEmpty() ? "" : " that is read " + reading)
                            + (wordClass == null ? "" : " in the class " + wordClass.label()));
        }
        return rows;
    }
}
