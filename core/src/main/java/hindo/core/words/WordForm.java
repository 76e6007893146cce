package hindo.core.words;

/**
 * One spelling of a word in one part of speech: the unit that is counted. No string is empty or holds a tab or a line
 * break.
 *
 * @param lemma the normalized form, which all spellings of the word share: 為る for する
 * @param reading the spelling's reading in hiragana; where there is none, as for a Latin word, the lemma itself
 * @param spelling the dictionary form as the text spells it: わかる for わからない
 */
public record WordForm(String lemma, String reading, WordClass wordClass, PartOfSpeech pos, String spelling) {

    /**
     * Forms with equal identities are one row of a list. ボディ and ボディー differ in reading, and share the lemma's here.
     */
    public Identity identity() {
        if (!wordClass.isStudyWord()) {
            return new Identity(lemma, reading, wordClass);
        }
        boolean loanword = Script.isAllKatakana(lemma) && !Script.hasKanji(spelling);
        return new Identity(lemma, loanword ? Script.toHiragana(lemma) : reading, WordClass.WORD);
    }

    WordForm withWord(String newLemma, String newReading) {
        return new WordForm(newLemma, newReading, wordClass, pos, spelling);
    }

    public WordForm withSpelling(String newSpelling) {
        return new WordForm(lemma, reading, wordClass, pos, newSpelling);
    }

    WordForm withClass(WordClass newClass) {
        return new WordForm(lemma, reading, newClass, pos, spelling);
    }

    WordForm withPos(PartOfSpeech newPos) {
        return new WordForm(lemma, reading, wordClass, newPos, spelling);
    }

    /** The spelling and the part of speech tell nearly all forms apart. */
    @Override
    public int hashCode() {
        return 31 * spelling.hashCode() + pos.code();
    }

    @Override
    public boolean equals(Object other) {
        return other == this
                || (other instanceof WordForm form
                        && spelling.equals(form.spelling)
                        && pos == form.pos
                        && wordClass == form.wordClass
                        && lemma.equals(form.lemma)
                        && reading.equals(form.reading));
    }

    /** What makes a word one word. Words and places are one {@code family}, so 東北 has one row whichever it was. */
    public record Identity(String lemma, String reading, WordClass family) {}
}
