package hindo.study.glossary;

import hindo.core.UnusableInputException;
import hindo.core.read.Compression;
import hindo.core.read.Decoding;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The part of a JMdict or EDICT file that some words need.
 *
 * @param name {@code JMdict} or {@code EDICT}
 */
public record Glossary(String name, List<Entry> entries) {
    /** After decompression. JMdict in all its languages is about half of this. */
    private static final int MOST_BYTES = 256 << 20;

    /**
     * Reads either format, plain or gzipped, in any Japanese encoding.
     *
     * @param wanted whether to keep the entries of a spelling and a reading
     * @throws UnusableInputException if the file is missing, damaged or no glossary
     */
    public static Glossary read(Path file, BiPredicate<String, String> wanted) {
        if (!Files.isRegularFile(file)) {
            throw new UnusableInputException(file + ": no such glossary file");
        }
        List<Entry> entries = new ArrayList<>();
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader text = new BufferedReader(Decoding.reader(bounded(Compression.unwrap(bytes))))) {
            boolean isXml = opensWithTag(text);
            long found = isXml ? Jmdict.read(text, wanted, entries::add) : Edict.read(text, wanted, entries::add);
            if (found == 0) {
                throw new UnusableInputException(
                        file + " is no glossary: it has no entries of JMdict (XML), EDICT or EDICT2");
            }
            entries.removeIf(entry -> entry.senses().isEmpty());
            return new Glossary(isXml ? "JMdict" : "EDICT", List.copyOf(entries));
        } catch (IOException | XMLStreamException failure) {
            String cause = failure.getMessage() == null ? "it is cut short" : failure.getMessage();
            throw new UnusableInputException(
                    "Cannot read the glossary %s: %s".formatted(file, cause.replace('\n', ' ')), failure);
        }
    }

    /** The acknowledgement that the glossary's licence asks for. */
    public String credit() {
        return "Meanings are from " + name + ", the property of the Electronic Dictionary Research and Development"
                + " Group, used under its Creative Commons Attribution-ShareAlike licence:"
                + " https://www.edrdg.org/edrdg/licence.html";
    }

    private static InputStream bounded(InputStream bytes) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(bytes)
                .setMaxCount(MOST_BYTES)
                .setOnMaxCount((most, count) -> {
                    throw new IOException("it is over the limit of " + (MOST_BYTES >> 20) + " MiB");
                })
                .get();
    }

    /** Also passes over white space, which XML forbids before its declaration. */
    private static boolean opensWithTag(BufferedReader text) throws IOException {
        int first;
        do {
            text.mark(1);
            first = text.read();
        } while (Character.isWhitespace(first));
        text.reset();
        return first == '<';
    }
}
