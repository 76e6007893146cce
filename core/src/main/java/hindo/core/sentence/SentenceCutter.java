package hindo.core.sentence;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Steps through the sentences of a text. A sentence ends at a line break, or after a full stop, ！ or ？ of any width, so
 * that a reprint with other punctuation is cut at the same places. Each of a line's {@link Labels} is a sentence too.
 */
final class SentenceCutter {
    /** Text without any punctuation is cut after this many characters. */
    private static final int LONGEST_SENTENCE = 1000;

    /** A 「 that is not closed within this many characters is taken for a slip, and opens no dialogue. */
    private static final int LONGEST_QUOTATION = 1000;

    private static final String CLOSING_MARKS = "」』｣”\")）】";

    private final String text;
    private Deque<Labels.Label> labels = new ArrayDeque<>();
    private int begin;
    private int end;
    private int nextClosingQuote = -1;
    private int quotationEnd = -1;
    private boolean dialogue;

    SentenceCutter(String text) {
        this.text = text;
    }

    /** Moves to the next sentence, and returns false if there is none. Every char is in one. */
    boolean next() {
        begin = end;
        dialogue = begin <= quotationEnd;
        if (begin == 0 || isLineBreak(text.charAt(begin - 1))) {
            labels = Labels.ofLine(text, begin);
        }
        if (!labels.isEmpty() && labels.getFirst().begin() == begin) {
            end = labels.removeFirst().end();
            return true;
        }
        int limit = labels.isEmpty()
                ? Math.min(text.length(), begin + LONGEST_SENTENCE)
                : labels.getFirst().begin();
        while (end < limit) {
            char c = text.charAt(end++);
            if (c == '「' || c == '｢') {
                openQuotation();
            } else if (isLineBreak(c) || (isStop(c) && endsSentence())) {
                break;
            }
        }
        if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
            end++;
        }
        dialogue |= end <= quotationEnd;
        return end > begin;
    }

    int begin() {
        return begin;
    }

    int end() {
        return end;
    }

    /** Whether the sentence begins or ends inside 「」, or reports speech as in 彼は「はい」と答えた. */
    boolean isDialogue() {
        return dialogue;
    }

    private void openQuotation() {
        while (nextClosingQuote < end || (nextClosingQuote < text.length() && !isClosingQuote(nextClosingQuote))) {
            nextClosingQuote = Math.max(end, nextClosingQuote + 1);
        }
        if (nextClosingQuote < text.length() && nextClosingQuote - end <= LONGEST_QUOTATION) {
            quotationEnd = nextClosingQuote;
            char after = charAt(quotationEnd + 1);
            boolean opensSentence = end - 1 == begin || Character.isWhitespace(text.charAt(end - 2));
            dialogue |= opensSentence || after == 'と' || after == 'っ' || isStop(after) || isLineBreak(after);
        }
    }

    private boolean isClosingQuote(int at) {
        return text.charAt(at) == '」' || text.charAt(at) == '｣';
    }

    /** Judges the stop just passed. It is no end in 3.5, in Yahoo!ニュース, in ！？ or in 「行く。」と言った. */
    private boolean endsSentence() {
        char stop = text.charAt(end - 1);
        char after = charAt(end);
        if (isStop(after) || CLOSING_MARKS.indexOf(after) >= 0) {
            return false;
        }
        if (stop == '。' || stop == '｡') {
            return true;
        }
        char before = end - 2 < begin ? ' ' : text.charAt(end - 2);
        boolean afterLatinOrDigit =
                Character.isLetterOrDigit(before) && (before < 'ぁ' || (before >= '０' && before <= 'ｚ'));
        boolean quoted = stop != '.' && stop != '．' && (after == 'と' || after == 'っ');
        return !afterLatinOrDigit && !quoted;
    }

    private char charAt(int at) {
        return at < text.length() ? text.charAt(at) : '\n';
    }

    private static boolean isStop(char c) {
        return switch (c) {
            case '。', '｡', '．', '.', '！', '!', '？', '?' -> true;
            default -> false;
        };
    }

    static boolean isLineBreak(char c) {
        return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    }
}
