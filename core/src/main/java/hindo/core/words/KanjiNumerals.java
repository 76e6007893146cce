package hindo.core.words;

import java.util.Optional;
import java.util.Set;

/** Takes back the numerals that Sudachi reads as a place or a person, such as the 十人 of 三十人, or 十七条. */
final class KanjiNumerals {
    private static final String DIGITS = "〇一二三四五六七八九十百千万億";
    private static final Set<String> PLAIN_COUNTERS = RuleTables.set("plain-counter");
    private static final Set<String> COUNTERS_IN_SURNAMES = RuleTables.set("counter-in-surname");

    private final Lexicon lexicon;

    KanjiNumerals(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    void mend(Lexemes sentence) {
        for (int i = 0; i < sentence.size(); i++) {
            Lexeme name = sentence.lexeme(i);
            if ((name.is(WordClass.PLACE) || name.is(WordClass.NAME)) && DIGITS.indexOf(name.initial()) >= 0) {
                i = mendAt(sentence, i);
            }
        }
    }

    /** Returns the index of the last token that is settled. */
    private int mendAt(Lexemes sentence, int index) {
        int first = isKanjiNumeral(sentence.lexeme(index - 1)) ? index - 1 : index;
        String name = sentence.lexeme(index).surface();
        String rest = name.replaceFirst("[" + DIGITS + "]+", "");
        boolean adjoins = first < index || sentence.lexeme(index - 1).surface().equals("第");
        // 千葉, 八戸 and 三条 are a numeral and a counter too, so it takes more to show that such a name is none.
        boolean isPlain = PLAIN_COUNTERS.contains(rest) || (name.length() > 2 && COUNTERS_IN_SURNAMES.contains(rest));
        Optional<Lexeme> counter =
                lexicon.find(rest, word -> word.is(WordClass.WORD) && (isPlain || (adjoins && mayCount(word))));
        int last = rest.isEmpty() && isKanjiNumeral(sentence.lexeme(index + 1)) ? index + 1 : index;
        // A name of digits alone is a number beside another numeral or a counter. Any other must end in a counter.
        boolean isNumber =
                rest.isEmpty() ? adjoins || last > index || mayCount(sentence.lexeme(index + 1)) : counter.isPresent();
        if (!isNumber) {
            return index;
        }
        String text = sentence.surface(first, last);
        Optional<Lexeme> numeral = lexicon.numeral(text.substring(0, text.length() - rest.length()));
        if (numeral.isEmpty()) {
            return index;
        }
        sentence.join(first, last, numeral.get());
        counter.ifPresent(word -> sentence.cutOff(first, word));
        return first;
    }

    private static boolean mayCount(Lexeme word) {
        return word.tags().has("助数詞可能") || word.tags().has("助数詞") || PLAIN_COUNTERS.contains(word.surface());
    }

    private static boolean isKanjiNumeral(Lexeme lexeme) {
        return lexeme.is(WordClass.NUMERAL) && DIGITS.indexOf(lexeme.initial()) >= 0;
    }
}
