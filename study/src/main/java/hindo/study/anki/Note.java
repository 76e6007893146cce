package hindo.study.anki;

import hindo.core.article.Sites;
import hindo.core.words.WordClass;
import hindo.run.folder.WordRow;
import hindo.study.Kana;
import hindo.study.NoteKey;
import hindo.study.Ruby;
import hindo.study.examples.Example;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Meaning;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One word of a deck.
 *
 * @param row the word's row, whose rank is below 1 if no list has it
 * @param word the first field, which no other note of the deck has
 * @param identity what the note is known by, which stays the same when a later word rule corrects its reading
 */
public record Note(WordRow row, String word, Meaning meaning, Optional<Example> example, NoteKey identity) {
    static final List<String> FIELDS = List.of("Word", "Reading", "Meaning", "Example", "Source", "Rank");

    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s/]\\S*");
    private static final int LONGEST_HEADLINE = 100;
    private static final int RANKS_IN_A_TAG = 1000;

    /** The fields as HTML, in the order of {@link #FIELDS}. */
    List<String> fields() {
        return List.of(
                word,
                Html.escape(reading()),
                senses(),
                example.map(Note::sentence).orElse(""),
                example.map(Example::origin).map(Note::source).orElse(""),
                row.rank() > 0 ? Integer.toString(row.rank()) : "");
    }

    /** The tags, such as {@code hindo::pos::verb} and {@code hindo::rank::01001-02000}. */
    List<String> tags() {
        int band = (row.rank() - 1) / RANKS_IN_A_TAG * RANKS_IN_A_TAG;
        List<String> tags = new ArrayList<>();
        tags.add("hindo::pos::" + row.pos().label());
        tags.add(
                row.rank() > 0
                        ? String.format(Locale.ROOT, "hindo::rank::%05d-%05d", band + 1, band + RANKS_IN_A_TAG)
                        : "hindo::rank::unlisted");
        if (row.wordClass() == WordClass.PLACE) {
            tags.add("hindo::place");
        }
        if (WordFilter.isLoanword(row)) {
            tags.add("hindo::loanword");
        }
        return tags;
    }

    /** The word with its kanji spelled out. Katakana stay as they are: テレビきょく. */
    private String reading() {
        if (Kana.spellsAll(row.word())) {
            return row.word();
        }
        return Ruby.align(row.word(), row.reading())
                .map(rubies -> {
                    StringBuilder kana = new StringBuilder(row.word());
                    for (int i = rubies.size() - 1; i >= 0; i--) {
                        Ruby ruby = rubies.get(i);
                        kana.replace(ruby.begin(), ruby.end(), ruby.reading());
                    }
                    return kana.toString().replace("〜", "");
                })
                .orElse(row.reading());
    }

    private String senses() {
        String kind = row.wordClass() == WordClass.PLACE
                ? "place name"
                : meaning.pos().label();
        String html = "<div class=\"pos\">" + kind + "</div>" + list(meaning.likeliest(), 1);
        if (!meaning.phrase().isEmpty()) {
            html += " <div class=\"phrase\">" + Html.escape(meaning.phrase()) + "</div>";
        }
        if (!meaning.others().isEmpty()) {
            html += " <small>"
                    + list(meaning.others(), meaning.likeliest().size() + 1).strip() + "</small>";
        }
        return html;
    }

    /** The spaces between the tags keep the senses apart where Anki strips the HTML, as in its browser. */
    private static String list(List<String> senses, int firstNumber) {
        return senses.isEmpty()
                ? ""
                : senses.stream()
                        .map(sense -> "<li>" + Html.escape(sense) + "</li>")
                        .collect(Collectors.joining(
                                " ", firstNumber == 1 ? " <ol>" : " <ol start=\"" + firstNumber + "\">", "</ol>"));
    }

    private static String sentence(Example example) {
        String text = example.sentence();
        return Furigana.of(text, 0, example.begin(), example.furigana())
                + "<b>" + Furigana.of(text, example.begin(), example.end(), example.furigana()) + "</b>"
                + Furigana.of(text, example.end(), text.length(), example.furigana());
    }

    /** Gives a web address as a link. An article without one is named by its headline and its file. */
    private static String source(Origin origin) {
        String url = Sites.withoutPersonalParameters(origin.url());
        if (WEB_ADDRESS.matcher(url).matches()) {
            return "<a href=\"%s\">%s</a>".formatted(Html.escape(url.replace("\\", "%5C")), Html.escape(url));
        }
        String place = url.isEmpty() ? origin.input() : url;
        boolean isTitled = !origin.headline().isBlank() && origin.headline().length() <= LONGEST_HEADLINE;
        return Html.escape(isTitled ? origin.headline().strip() + " (" + place + ")" : place);
    }
}
