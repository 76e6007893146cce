package hindo.core.words;

import java.util.Arrays;

/** The tokens of one sentence with their places. One instance is refilled for each sentence of a text. */
final class Sentence {
    private Lexeme[] lexemes = new Lexeme[64];
    private int[] begins = new int[64];
    private int[] ends = new int[64];
    private int size;

    /** Receives each word with its place in the text. */
    interface Sink {
        void accept(WordForm form, int begin, int end);
    }

    void clear() {
        size = 0;
    }

    void add(Lexeme lexeme, int begin, int end) {
        if (size == lexemes.length) {
            lexemes = Arrays.copyOf(lexemes, 2 * size);
            begins = Arrays.copyOf(begins, 2 * size);
            ends = Arrays.copyOf(ends, 2 * size);
        }
        lexemes[size] = lexeme;
        begins[size] = begin;
        ends[size++] = end;
    }

    int size() {
        return size;
    }

    Lexeme lexeme(int index) {
        return index >= 0 && index < size ? lexemes[index] : Lexeme.EDGE;
    }

    /** Moves the last character of the token before {@code index} to the front of that one. */
    void recut(int index, Lexeme shortened, Lexeme lengthened) {
        lexemes[index - 1] = shortened;
        lexemes[index] = lengthened;
        if (ends[index - 1] - begins[index - 1] > 1) {
            begins[index] = --ends[index - 1];
        }
    }

    /** Puts one token in the place of the one at {@code index} and the one before. */
    void join(int index, Lexeme whole) {
        lexemes[index - 1] = whole;
        ends[index - 1] = ends[index];
        size--;
        System.arraycopy(lexemes, index + 1, lexemes, index, size - index);
        System.arraycopy(begins, index + 1, begins, index, size - index);
        System.arraycopy(ends, index + 1, ends, index, size - index);
    }

    /** Sends out the words, each from the first context rule that matches or else from its own token. */
    void emit(Sink sink) {
        boolean afterNumeral = false;
        for (int first = 0; first < size; first++) {
            Lexeme lexeme = lexemes[first];
            WordForm form = afterNumeral ? lexeme.afterNumeral() : lexeme.form();
            int begin = begins[first];
            ContextRules.Rule rule = lexeme.rules().firstMatch(this, first);
            if (rule != null && rule.form() != null) {
                form = rule.form();
                first = rule.lastToken(this, first);
            }
            afterNumeral = form != null && form.wordClass() == WordClass.NUMERAL;
            if (form != null) {
                sink.accept(form, begin, ends[first]);
            }
        }
    }
}
