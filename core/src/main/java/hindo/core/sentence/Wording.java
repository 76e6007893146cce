package hindo.core.sentence;

import java.text.Normalizer;
import java.util.BitSet;

/**
 * A sentence without what sites change when they reprint it: the width of letters, spaces, punctuation, a leading
 * dateline such as 【東京共同】, and a trailing credit such as （共同）.
 *
 * @param letters its letters and digits
 * @param bracketed whether the whole sentence is in brackets, as a credit after the last 。 is. It then keeps its
 *     letters
 */
record Wording(String letters, boolean bracketed) {
    private static final String OPENING = "【[(〔<〈";
    private static final String CLOSING = "】])〕>〉";

    /** The most characters of a dateline or a credit. ［ワシントン／ロンドン 31日 ロイター］ has 21. */
    private static final int LONGEST_NOTE = 40;

    private static final BitSet LETTERS = allLetters();

    static Wording of(String sentence) {
        String text = Normalizer.normalize(sentence, Normalizer.Form.NFKC);
        int first = nextLetter(text, 0);
        int begin = nextLetter(text, afterDateline(text, first));
        if (begin == text.length()) {
            return new Wording(letters(text, first, text.length()), true);
        }
        return new Wording(letters(text, begin, beforeCredit(text, begin)), false);
    }

    /** The letters with each number as one 0, so that 読売新聞、2011年4月8日 repeats the same credit of any other day. */
    String withNumbersFolded() {
        char[] folded = new char[letters.length()];
        int size = 0;
        for (int i = 0; i < folded.length; i++) {
            char c = letters.charAt(i);
            if (c > '9') {
                folded[size++] = c;
            } else if (size == 0 || folded[size - 1] != '0') {
                folded[size++] = '0';
            }
        }
        return new String(folded, 0, size);
    }

    /** Returns the end of the brackets that the first letter stands in, or else that letter's place. */
    private static int afterDateline(String text, int firstLetter) {
        for (int open = 0; open < firstLetter; open++) {
            int kind = OPENING.indexOf(text.charAt(open));
            int close = kind < 0 ? -1 : text.indexOf(CLOSING.charAt(kind), open);
            if (close > firstLetter && close - open <= LONGEST_NOTE) {
                return close + 1;
            }
        }
        return firstLetter;
    }

    /** Returns the start of the brackets that the last letter stands in, or else the end of the text. */
    private static int beforeCredit(String text, int firstLetter) {
        for (int close = text.length() - 1; !isLetter(text.charAt(close)); close--) {
            int kind = CLOSING.indexOf(text.charAt(close));
            int open = kind < 0 ? -1 : text.lastIndexOf(OPENING.charAt(kind), close);
            if (open > firstLetter && close - open <= LONGEST_NOTE) {
                return open;
            }
        }
        return text.length();
    }

    private static int nextLetter(String text, int from) {
        int at = from;
        while (at < text.length() && !isLetter(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static String letters(String text, int begin, int end) {
        char[] letters = new char[end - begin];
        int size = 0;
        for (int i = begin; i < end; i++) {
            char c = text.charAt(i);
            if (isLetter(c)) {
                letters[size++] = c;
            }
        }
        return new String(letters, 0, size);
    }

    private static boolean isLetter(char c) {
        return LETTERS.get(c);
    }

    /** Digits are letters here, and so is all beyond the basic plane, which keeps kanji such as 𠮷. */
    private static BitSet allLetters() {
        BitSet letters = new BitSet();
        for (int c = 0; c <= Character.MAX_VALUE; c++) {
            letters.set(c, Character.isLetterOrDigit(c));
        }
        letters.set('一', '\u9fff' + 1);
        letters.set(Character.MIN_SURROGATE, Character.MAX_SURROGATE + 1);
        letters.set('〇');
        return letters;
    }
}
