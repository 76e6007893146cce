package hindo.study.anki;

import hindo.core.words.WordClass;
import hindo.core.words.WordRule.Headword;
import hindo.run.folder.WordRow;
import hindo.study.examples.Example;
import hindo.study.examples.Example.Origin;
import hindo.study.glossary.Meanings.Meaning;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One word of a deck.
 *
 * @param word the first field, which no other note of the deck has
 * @param identity what the note is known by, which stays the same when a later word rule corrects its reading
 */
public record Note(WordRow row, String word, Meaning meaning, Optional<Example> example, Headword identity) {
    static final List<String> FIELDS = List.of("Word", "Reading", "Meaning", "Example", "Source", "Rank");

    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s/]\\S*");
    private static final int LONGEST_HEADLINE = 100;

    /** The fields as HTML, in the order of {@link #FIELDS}. */
    List<String> fields() {
        return List.of(
                word,
                Html.escape(row.reading()),
                senses(),
                example.map(Note::sentence).orElse(""),
                example.map(Example::origin).map(Note::source).orElse(""),
                Integer.toString(row.rank()));
    }

    private String senses() {
        List<String> senses = meaning.lines();
        if (senses.isEmpty() && row.wordClass() == WordClass.PLACE) {
            return "<i>place name</i>";
        }
        return senses.size() < 2
                ? Html.escape(String.join("", senses))
                : senses.stream()
                        .map(sense -> "<li>" + Html.escape(sense) + "</li>")
                        .collect(Collectors.joining(" ", "<ol>", "</ol>"));
    }

    private static String sentence(Example example) {
        String text = example.sentence();
        return Html.escape(text.substring(0, example.begin()))
                + "<b>" + Html.escape(text.substring(example.begin(), example.end())) + "</b>"
                + Html.escape(text.substring(example.end()));
    }

    /** Gives a web address as a link. An article without one is named by its headline and its file. */
    private static String source(Origin origin) {
        if (WEB_ADDRESS.matcher(origin.url()).matches()) {
            return "<a href=\"%s\">%s</a>"
                    .formatted(Html.escape(origin.url().replace("\\", "%5C")), Html.escape(origin.url()));
        }
        String place = origin.url().isEmpty() ? origin.input() : origin.url();
        boolean isTitled = !origin.headline().isBlank() && origin.headline().length() <= LONGEST_HEADLINE;
        return Html.escape(isTitled ? origin.headline().strip() + " (" + place + ")" : place);
    }
}
