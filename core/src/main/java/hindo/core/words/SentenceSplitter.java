package hindo.core.words;

import hindo.core.words.sudachi.Tokenizer;

/** Cuts text into sentences, none longer than the tokenizer can take. */
final class SentenceSplitter {
    private static final int LONGEST = Tokenizer.LONGEST_SENTENCE;

    private SentenceSplitter() {}

    static boolean isLineBreak(int c) {
        return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    /** Finds where the sentence that starts at {@code begin} ends: after 。 or before a line break. */
    static int end(String text, int begin) {
        int limit = Math.min(text.length(), begin + LONGEST);
        for (int i = begin; i < limit; i++) {
            char c = text.charAt(i);
            if (c == '。') {
                return i + 1;
            }
            if (isLineBreak(c)) {
                return i;
            }
        }
        return limit == text.length() ? limit : forcedCut(text, begin, limit);
    }

    /**
     * Cuts an overlong sentence after punctuation or a space in its second half, else where hiragana ends, else between
     * any two characters.
     */
    private static int forcedCut(String text, int begin, int limit) {
        int afterHiragana = -1;
        for (int cut = limit; cut > begin + LONGEST / 2; cut--) {
            char before = text.charAt(cut - 1);
            if ("、，．｡！？」を 　\t".indexOf(before) >= 0) {
                return cut;
            }
            if (afterHiragana < 0
                    && Script.isHiragana(before)
                    && Character.isLetter(text.charAt(cut))
                    && !Script.isHiragana(text.charAt(cut))) {
                afterHiragana = cut;
            }
        }
        if (afterHiragana >= 0) {
            return afterHiragana;
        }
        return Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit;
    }
}
