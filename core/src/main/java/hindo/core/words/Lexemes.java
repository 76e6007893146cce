package hindo.core.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The tokens of one sentence with their places. One instance is refilled for each sentence of a text. */
final class Lexemes {
    private Lexeme[] lexemes = new Lexeme[64];
    private int[] begins = new int[64];
    private int[] ends = new int[64];
    private int size;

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

    void set(int index, Lexeme lexeme) {
        lexemes[index] = lexeme;
    }

    /** Puts two tokens in the place of the one at {@code index} and the one before, with the cut between them moved. */
    void recut(int index, Lexeme left, Lexeme right) {
        int cut = ends[index] - right.surface().length();
        lexemes[index - 1] = left;
        lexemes[index] = right;
        if (cut > begins[index - 1]) {
            ends[index - 1] = cut;
            begins[index] = cut;
        }
    }

    /** Makes a token of the last characters of the one at {@code index}. */
    void cutOff(int index, Lexeme ending) {
        add(ending, 0, 0);
        int rest = size - index - 1;
        System.arraycopy(lexemes, index, lexemes, index + 1, rest);
        System.arraycopy(begins, index, begins, index + 1, rest);
        System.arraycopy(ends, index, ends, index + 1, rest);
        recut(index + 1, lexemes[index], ending);
    }

    /** The text of the tokens from {@code first} to {@code last} inclusive. */
    String surface(int first, int last) {
        return Arrays.stream(lexemes, first, last + 1).map(Lexeme::surface).collect(Collectors.joining());
    }

    /** Puts one token in the place of those from {@code first} to {@code last} inclusive. */
    void join(int first, int last, Lexeme whole) {
        lexemes[first] = whole;
        ends[first] = ends[last];
        int rest = size - last - 1;
        System.arraycopy(lexemes, last + 1, lexemes, first + 1, rest);
        System.arraycopy(begins, last + 1, begins, first + 1, rest);
        System.arraycopy(ends, last + 1, ends, first + 1, rest);
        size -= last - first;
    }

    /**
     * Makes one name of the tokens from {@code first} to {@code last} inclusive, if there is a study word among them.
     * Returns whether it did.
     */
    boolean joinAsName(int first, int last) {
        StringBuilder reading = new StringBuilder();
        boolean hasStudyWord = false;
        for (int i = first; i <= last; i++) {
            reading.append(
                    Script.hasKanji(lexemes[i].surface()) && !lexemes[i].tags().inflects()
                            ? lexemes[i].reading()
                            : Script.toHiragana(lexemes[i].surface()));
            hasStudyWord |= lexemes[i].isStudyWord();
        }
        if (hasStudyWord) {
            join(
                    first,
                    last,
                    Lexeme.name(
                            surface(first, last).replace('\t', ' ').strip(),
                            reading.toString().replace("\t", "").replace(" ", "")));
        }
        return hasStudyWord;
    }

    /** Returns the words, each from the first context rule that matches or else from its own token. */
    List<Token> tokens(String text) {
        List<Token> tokens = new ArrayList<>(size);
        boolean afterNumeral = false;
        int placed = 0;
        for (int first = 0; first < size; first++) {
            Lexeme lexeme = lexemes[first];
            WordForm form = afterNumeral ? lexeme.afterNumeral() : lexeme.form();
            int begin = Math.max(placed, begins[first]);
            int head = first;
            ContextRules.Rule rule = lexeme.rules().firstMatch(this, first);
            if (rule != null && rule.form() != null) {
                form = rule.form();
                first = rule.lastToken(this, first);
                if (rule.numeral() != null) {
                    int end = Math.max(begin, Math.min(begin + 1, ends[first]));
                    tokens.add(
                            new Token(new SurfaceForm(text.substring(begin, end), rule.numeral(), "", false), begin));
                    begin = end;
                }
            }
            afterNumeral = form != null && form.wordClass() == WordClass.NUMERAL;
            if (form != null) {
                placed = Math.max(begin, ends[first]);
                String surface = surface(text, begin, placed, lexeme);
                tokens.add(new Token(Sounds.read(surface, form, this, head, first), begin));
            }
        }
        return tokens;
    }

    /** Nearly every word is written as its lexeme is, whose string is hashed already. */
    private static String surface(String text, int begin, int end, Lexeme lexeme) {
        return lexeme.surface().length() == end - begin && text.startsWith(lexeme.surface(), begin)
                ? lexeme.surface()
                : text.substring(begin, end);
    }
}
