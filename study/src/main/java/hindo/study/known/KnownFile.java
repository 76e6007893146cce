package hindo.study.known;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.read.Decoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads a file of known words: a list in any layout, or Anki's export of notes or cards as plain text. */
final class KnownFile {
    private static final Pattern ANKI_HEADER = Pattern.compile(
            "^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)(?:\\R|$)",
            Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    private static final Map<String, Character> SEPARATORS =
            Map.of("tab", '\t', "comma", ',', "semicolon", ';', "space", ' ', "pipe", '|', "colon", ':');

    private KnownFile() {}

    /** The lines that have Japanese in them. An empty file is a learner who has just begun. */
    static List<KnownLine> read(Path file) {
        String text = text(file);
        Map<String, String> headers = new HashMap<>();
        Matcher header = ANKI_HEADER.matcher(text);
        // What stands above the headers of an export that was pasted or retitled is no note.
        for (boolean found = header.find(); found; found = header.lookingAt()) {
            headers.put(header.group(1).toLowerCase(Locale.ROOT), header.group(2));
            header.region(header.end(), text.length());
        }
        String body = text.substring(header.regionStart());
        List<KnownLine> lines = (headers.isEmpty() ? listLines(body) : notes(file, body, headers))
                .stream().filter(line -> !line.terms().isEmpty()).toList();
        if (lines.isEmpty() && !body.isBlank()) {
            String where = headers.isEmpty() ? "it" : "the fields that its #separator and column headers describe";
            throw new UnusableInputException(file + " has no Japanese words in " + where);
        }
        return IntStream.range(0, lines.size())
                .filter(index -> index > 2 || !lines.get(index).isHeader()) // a title may stand above the header
                .mapToObj(lines::get)
                .toList();
    }

    private static String text(Path file) {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new UnusableInputException(file + ": no such file of known words");
        }
        try (var content = Files.newInputStream(file)) {
            byte[] bytes = content.readNBytes(Limits.TEXT_BYTES + 1);
            if (bytes.length > Limits.TEXT_BYTES) {
                throw new UnusableInputException(
                        "%s is over the limit of %s MiB for known words".formatted(file, Limits.TEXT_BYTES >> 20));
            }
            String text = Decoding.text(bytes);
            if (text.indexOf('\0') >= 0) {
                throw new UnusableInputException(file + " is not a text file. Export from Anki as \"Notes in Plain"
                        + " Text\", or from a spreadsheet as CSV");
            }
            if (text.chars().filter(c -> c == '\uFFFD').count() * 100 > text.length()) {
                throw new UnusableInputException("Cannot tell the encoding of " + file + ". Save it as UTF-8");
            }
            return text;
        } catch (IOException failure) {
            throw new UnusableInputException("Cannot read the known words in " + file, failure);
        }
    }

    private static List<KnownLine> listLines(String text) {
        return text.lines()
                .filter(line -> !line.stripLeading().startsWith("#"))
                .map(line -> KnownLine.of(List.of(line.split("\t", -1)), false))
                .toList();
    }

    private static List<KnownLine> notes(Path file, String text, Map<String, String> headers) {
        Set<String> notFields = headers.entrySet().stream()
                .filter(header -> header.getKey().endsWith(" column"))
                .map(header -> header.getValue().strip())
                .collect(Collectors.toSet());
        try (CsvReader<CsvRecord> records = CsvReader.builder()
                .fieldSeparator(separator(file, headers.getOrDefault("separator", "tab")))
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowUnclosedQuote(false)
                .ofCsvRecord(text)) {
            return records.stream()
                    .map(record -> IntStream.range(0, record.getFieldCount())
                            .filter(index -> !notFields.contains(Integer.toString(index + 1)))
                            .mapToObj(record::getField)
                            .toList())
                    .map(fields -> KnownLine.of(fields, true))
                    .toList();
        } catch (IOException | CsvParseException | IllegalArgumentException failure) {
            throw new UnusableInputException("Cannot read " + file + ": " + failure.getMessage(), failure);
        }
    }

    private static char separator(Path file, String name) {
        Character named = SEPARATORS.get(name.strip().toLowerCase(Locale.ROOT));
        if (named == null && name.length() != 1) {
            throw new UnusableInputException("%s: Anki has no #separator:%s".formatted(file, name));
        }
        return named == null ? name.charAt(0) : named;
    }
}
