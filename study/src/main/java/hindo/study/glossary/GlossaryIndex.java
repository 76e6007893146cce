package hindo.study.glossary;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.read.Compression;
import hindo.core.read.Decoding;
import hindo.run.folder.WholeFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Turns a JMdict or EDICT file into a {@link SortedTable}. That takes seconds, so a large one is kept in the user's
 * cache folder until its file changes. The first char of a key says what the row is.
 */
final class GlossaryIndex {
    /** The rest of the key is a spelling. The value is the entry's number, spelling, reading and mark, with tabs. */
    static final String SPELLING = "s";

    /** The same under the reading, in hiragana. */
    static final String SOUND = "r";

    /** The rest of the key is an entry's number, and the value its senses, not yet parsed. */
    static final String SENSES = "e";

    static final String NAME = "n";

    /** Tells which file the table was made from, and how. */
    private static final String STAMP = "v";

    /** Changes whenever the same file would give another table. */
    private static final int LAYOUT = 1;

    private static final int LEAST_BYTES_KEPT = 1 << 20;

    /** After decompression. JMdict in all its languages is about half of this. */
    private static final int MOST_BYTES = 256 << 20;

    private final List<Map.Entry<String, byte[]>> rows = new ArrayList<>();
    private int entries;

    private GlossaryIndex() {}

    /** @throws UnusableInputException if the file is damaged or no glossary */
    static SortedTable of(Path file, Path cacheFolder) throws IOException {
        String stamp = LAYOUT + " " + Files.size(file) + " " + Files.getLastModifiedTime(file);
        Path kept = cacheFolder.resolve("glossary-"
                + new Digest().add(file.toRealPath().toString()).hex().substring(0, 16));
        try (FileChannel channel = FileChannel.open(kept)) {
            SortedTable table = new SortedTable(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
            if (table.startingWith(STAMP).exactValues().equals(List.of(stamp))) {
                return table;
            }
        } catch (IOException | IndexOutOfBoundsException absentOrDamaged) {
            // The table is made anew.
        }
        byte[] bytes = new GlossaryIndex().parse(file, stamp);
        try {
            if (Files.size(file) >= LEAST_BYTES_KEPT) {
                Files.createDirectories(cacheFolder);
                WholeFile.write(kept, draft -> Files.write(draft, bytes));
            }
        } catch (IOException | UnusableInputException cannotKeep) {
            // Without a cache, the next start is only slower.
        }
        return new SortedTable(ByteBuffer.wrap(bytes));
    }

    /** Reads a file through, and keeps nothing. */
    static void check(Path file) {
        new GlossaryIndex().parse(file, "");
    }

    private byte[] parse(Path file, String stamp) {
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader text = new BufferedReader(Decoding.reader(bounded(Compression.unwrap(bytes))))) {
            if (opensWithTag(text)) {
                put(NAME, Jmdict.NAME);
                Jmdict.read(text, this::add);
            } else {
                put(NAME, "EDICT");
                Edict.read(text, this::add);
            }
        } catch (IOException | XMLStreamException failure) {
            String cause = failure.getMessage() == null ? "it is cut short" : failure.getMessage();
            throw new UnusableInputException(
                    "Cannot read the glossary %s: %s".formatted(file, cause.replace('\n', ' ')), failure);
        }
        if (entries == 0) {
            throw new UnusableInputException(
                    file + " is no glossary: it has no entries of JMdict (XML), EDICT or EDICT2");
        }
        put(STAMP, stamp);
        return SortedTable.bytesOf(rows);
    }

    private void add(List<Headword> headwords, String senses) {
        for (Headword word : headwords) {
            byte[] value = (entries + "\t" + word.spelling() + "\t" + word.reading() + "\t"
                            + (word.common() ? "P" : ""))
                    .getBytes(UTF_8);
            rows.add(Map.entry(SPELLING + Glossary.narrow(word.spelling()), value));
            rows.add(Map.entry(SOUND + Glossary.sound(word.reading()), value));
        }
        if (!headwords.isEmpty()) {
            put(SENSES + entries++, senses);
        }
    }

    private void put(String key, String value) {
        rows.add(Map.entry(key, value.getBytes(UTF_8)));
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

    /** One spelling of an entry with one of its readings. */
    record Headword(String spelling, String reading, boolean common) {}
}
