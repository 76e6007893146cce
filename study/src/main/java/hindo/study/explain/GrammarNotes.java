package hindo.study.explain;

import hindo.core.words.PartOfSpeech;
import hindo.core.words.WordClass;
import hindo.core.words.WordForm;
import hindo.study.Occurrence;
import hindo.study.PageResources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rows of {@code grammar.tsv}, which explain particles, endings and patterns by their neighbours. */
final class GrammarNotes {
    private static final int MOST_TOKENS = 6;

    private final Map<String, List<Row>> byText = new HashMap<>();

    GrammarNotes() throws IOException {
        for (String line : PageResources.text("explain/grammar.tsv")
                .lines()
                .filter(row -> !row.isEmpty() && !row.startsWith("#"))
                .toList()) {
            List<String> cells = List.of(line.split("\t", -1));
            List<String> texts = List.of(cells.get(0).split(" ", -1));
            Row row = new Row(
                    pattern(cells.get(1)),
                    pattern(cells.get(2)),
                    Gloss.note(texts.get(0).replace("=", ""), "", cells.get(3), cells.subList(4, cells.size())));
            texts.forEach(text ->
                    byText.computeIfAbsent(text, absent -> new ArrayList<>()).add(row));
        }
    }

    private static Pattern pattern(String alternatives) {
        return Pattern.compile(alternatives.isEmpty() ? "" : " (?:" + alternatives + ") ");
    }

    /**
     * Finds the longest text of the table that begins with a token, and the first of its rows that the neighbours
     * allow.
     */
    Optional<Found> at(Occurrence first) {
        Optional<Found> longest = Optional.empty();
        String text = "";
        Optional<Occurrence> last = Optional.of(first);
        for (int tokens = 0; tokens < MOST_TOKENS && last.isPresent(); tokens++) {
            Occurrence end = last.get();
            List<Row> rows = new ArrayList<>(byText.getOrDefault(text + end.written(), List.of()));
            rows.addAll(byText.getOrDefault(text + "=" + end.form().lemma(), List.of()));
            for (Row row : rows) {
                // One token alone is grammar only if the word rule says so, or the row is for a word.
                boolean fits = tokens > 0
                        || first.form().wordClass() == WordClass.GRAMMAR
                        || row.gloss().kind().equals("pattern");
                if (fits
                        && row.before().matcher(describe(first.previous())).find()
                        && row.after().matcher(describe(end.next())).find()) {
                    longest = Optional.of(new Found(end.index(), row.gloss()));
                    break;
                }
            }
            text += end.written();
            last = end.next();
        }
        return longest;
    }

    /** All that a row may call a neighbour, each between spaces. */
    private static String describe(Optional<Occurrence> neighbour) {
        if (neighbour.isEmpty()) {
            return " edge ";
        }
        Occurrence word = neighbour.get();
        WordForm form = word.form();
        boolean inflects = word.conjugates() || form.pos() == PartOfSpeech.AUXILIARY;
        boolean isPlain = inflects && word.written().equals(form.spelling());
        boolean isThing = word.isNominal()
                || form.pos() == PartOfSpeech.PRONOUN
                || form.pos() == PartOfSpeech.COUNTER
                || form.wordClass() == WordClass.NUMERAL;
        return String.join(
                " ",
                "",
                word.written(),
                "=" + form.lemma(),
                form.pos().label(),
                form.wordClass().label(),
                isPlain ? "plain" : inflects ? "stem" : isThing ? "thing" : "-",
                inflects && word.written().matches(".*[おこごそとのぼもよろょ]う") && !isPlain ? "volitional" : "-",
                "");
    }

    /** A note that reaches up to the token {@code last} inclusive. */
    record Found(int last, Gloss gloss) {}

    private record Row(Pattern before, Pattern after, Gloss gloss) {}
}
