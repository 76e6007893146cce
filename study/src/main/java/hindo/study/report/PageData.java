package hindo.study.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hindo.core.CodePointOrder;
import hindo.run.folder.Part;
import hindo.run.folder.Run;
import hindo.run.folder.Spelling;
import hindo.run.folder.WordRow;
import java.io.IOException;
import java.io.StringWriter;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The JSON that the page's scripts read. Rows are arrays, since keys would treble its size; the scripts name them. */
final class PageData {
    private static final int NO_MONTH = -1;

    private PageData() {}

    /** The JSON has no {@code <}, so no text in it can end its script element or open a comment. */
    static String json(
            Run run, List<WordRow> words, CoverageCurve curve, UnlistedWords unlisted, OtherSpellings otherSpellings)
            throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeArrayFieldStart("words");
            for (WordRow word : words) {
                writeWord(json, word, otherSpellings.of(word));
            }
            json.writeEndArray();
            json.writeArrayFieldStart("curve");
            for (int stop : curve.stops()) {
                json.writeArray(new long[] {stop, curve.coveredBy(stop)}, 0, 2);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("goals");
            for (int percent : CoverageCurve.MAIN_GOALS) {
                json.writeArray(new int[] {percent, curve.wordsFor(percent)}, 0, 2);
            }
            json.writeEndArray();
            json.writeNumberField("studyWords", run.words().size());
            json.writeNumberField("otherWords", run.manifest().words().other());
            json.writeNumberField("mostListed", Report.MOST_WORDS);
            writeUnlisted(json, unlisted);
            json.writeArrayFieldStart("sites");
            for (Map.Entry<String, List<Part>> site : bySite(run.parts()).entrySet()) {
                writeSite(json, site.getKey(), site.getValue());
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        return text.toString().replace("<", "\\u003c");
    }

    private static void writeUnlisted(JsonGenerator json, UnlistedWords unlisted) throws IOException {
        json.writeObjectFieldStart("unlisted");
        json.writeNumberField("study", unlisted.study);
        json.writeNumberField("other", unlisted.other);
        json.writeFieldName("kinds");
        writeStrings(json, List.copyOf(unlisted.kinds.keySet()));
        json.writeEndObject();
    }

    private static void writeStrings(JsonGenerator json, List<String> strings) throws IOException {
        json.writeArray(strings.toArray(String[]::new), 0, strings.size());
    }

    private static void writeWord(JsonGenerator json, WordRow word, List<String> otherSpellings) throws IOException {
        json.writeStartArray();
        json.writeNumber(word.rank());
        json.writeString(word.word());
        json.writeString(word.reading());
        json.writeString(word.pos().label());
        json.writeString(word.wordClass().label());
        json.writeNumber(word.count());
        json.writeNumber(word.perMillion());
        json.writeNumber(word.documents());
        json.writeNumber(word.sites());
        json.writeNumber(word.dispersion());
        json.writeNumber(word.studyRank());
        writeStrings(json, otherSpellings);
        for (Spelling spelling : word.spellings()) {
            json.writeStartArray();
            json.writeString(spelling.text());
            json.writeNumber(spelling.count());
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static Map<String, List<Part>> bySite(List<Part> parts) {
        return parts.stream()
                .collect(Collectors.groupingBy(
                        Part::site, () -> new TreeMap<>(CodePointOrder::compare), Collectors.toList()));
    }

    /** Writes a site's name, duplicates and tokens, then one array in which each month is followed by its articles. */
    private static void writeSite(JsonGenerator json, String name, List<Part> parts) throws IOException {
        json.writeStartArray();
        json.writeString(name);
        json.writeNumber(parts.stream().mapToLong(Part::duplicates).sum());
        json.writeNumber(parts.stream().mapToLong(Part::tokens).sum());
        json.writeStartArray();
        for (Part part : parts) {
            json.writeNumber(part.month().isEmpty() ? NO_MONTH : monthsSinceYearZero(part.month()));
            json.writeNumber(part.articles());
        }
        json.writeEndArray();
        json.writeEndArray();
    }

    private static int monthsSinceYearZero(String text) {
        YearMonth month = YearMonth.parse(text);
        return month.getYear() * 12 + month.getMonthValue() - 1;
    }
}
