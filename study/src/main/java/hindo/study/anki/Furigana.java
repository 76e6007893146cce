package hindo.study.anki;

import hindo.study.Kana;
import hindo.study.Ruby;
import java.util.List;

/**
 * Writes text as HTML in Anki's furigana form, each reading on its kanji: {@code 取[と]り 扱[あつか]い}. Anki puts a reading
 * over all that precedes it back to a space or a tag, and does not show that space.
 */
final class Furigana {
    private Furigana() {}

    /** Writes a word. Its reading goes over the whole of it where the kanji cannot share it. */
    static String of(String word, String reading) {
        if (Kana.spellsAll(word) || word.equals(reading)) {
            return Html.escape(word);
        }
        return Ruby.align(word, reading)
                .map(rubies -> of(word, 0, word.length(), rubies))
                .orElseGet(() -> whole(word, reading));
    }

    /** Writes a text from char {@code begin} up to {@code end}, with the readings that lie there. */
    static String of(String text, int begin, int end, List<Ruby> rubies) {
        StringBuilder html = new StringBuilder();
        int written = begin;
        for (Ruby ruby : rubies) {
            if (ruby.begin() >= begin && ruby.end() <= end) {
                html.append(Html.escape(text.substring(written, ruby.begin())))
                        .append(ruby.begin() == begin ? "" : " ")
                        .append(whole(ruby.base(text), ruby.reading()));
                written = ruby.end();
            }
        }
        return html.append(Html.escape(text.substring(written, end))).toString();
    }

    /** Puts one reading over the whole word. */
    static String whole(String word, String reading) {
        return Html.escape(word).replace(" ", "&#32;") + "[" + Html.escape(reading) + "]";
    }
}
