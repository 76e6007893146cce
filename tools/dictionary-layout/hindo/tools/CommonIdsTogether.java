package hindo.tools;

import com.worksap.nlp.sudachi.MMap;
import com.worksap.nlp.sudachi.dictionary.BinaryDictionary;
import com.worksap.nlp.sudachi.dictionary.Connection;
import com.worksap.nlp.sudachi.dictionary.Lexicon;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Copies Sudachi's dictionary into an ordinary one in which the commonest connection ids lie together. Its arguments
 * are the dictionary, a folder of Japanese pages, and the file to write.
 *
 * <p>A page of news makes 100,000 look-ups in the 71 MB matrix of connection costs. Nearly all are among a few hundred
 * ids that lie far apart, so most of them wait for memory. Here each common id gets a second number, after all the
 * others and with the same costs, and the entries use that. The first numbers stay valid, so Sudachi's {@code unk.def}
 * and any user dictionary work unchanged. Sudachi never compares ids, so no token changes.
 */
public final class CommonIdsTogether {
    private static final int COMMON_IDS = 1024;

    private CommonIdsTogether() {}

    public static void main(String[] arguments) throws IOException {
        ByteBuffer file = MMap.map(Path.of(arguments[0]));
        BinaryDictionary dictionary = BinaryDictionary.loadSystem(file);
        Connection costs = dictionary.getGrammar().getConnection();
        int ids = costs.getLeftSize();
        int[] originals = IntStream.concat(
                        IntStream.range(0, ids), commonIds(dictionary.getLexicon(), ids, Path.of(arguments[1])))
                .toArray();
        int growth = Short.BYTES * (originals.length * originals.length - ids * ids);

        // The grammar ends with the matrix's two sizes and its costs. The lexicon follows it.
        int lexiconAt = dictionary.getDictionaryHeader().storageSize()
                + dictionary.getGrammar().storageSize();
        ByteBuffer copy = ByteBuffer.allocate(file.limit() + growth).order(file.order());
        copy.put(file.slice(0, lexiconAt - Short.BYTES * (ids * ids + 2)));
        copy.putShort((short) originals.length).putShort((short) originals.length);
        for (int after : originals) {
            for (int before : originals) {
                copy.putShort(costs.cost(before, after));
            }
        }
        copy.put(file.slice(lexiconAt, file.limit() - lexiconAt));
        renumberEntries(copy, lexiconAt + growth, originals, growth);
        Files.write(Path.of(arguments[2]), copy.array());
    }

    /** Counts the ids of all entries that Sudachi would try in the pages, and lists the commonest. */
    private static IntStream commonIds(Lexicon lexicon, int ids, Path folder) throws IOException {
        int[] uses = new int[ids];
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, "*.html")) {
            for (Path page : pages) {
                byte[] text = Files.readAllBytes(page);
                for (int at = 0; at < text.length; at++) {
                    lexicon.lookup(text, at).forEachRemaining(found -> {
                        uses[lexicon.getLeftId(found[0])]++;
                        uses[lexicon.getRightId(found[0])]++;
                    });
                }
            }
        }
        return IntStream.range(0, ids)
                .boxed()
                .sorted(Comparator.comparingInt(id -> -uses[id]))
                .limit(COMMON_IDS)
                .mapToInt(id -> id);
    }

    /** A lexicon has its trie, its lists of word ids, each entry's two ids and cost, and each entry's place. */
    private static void renumberEntries(ByteBuffer file, int lexiconAt, int[] originals, int growth) {
        short[] numbers = new short[originals.length];
        for (int id = 0; id < originals.length; id++) {
            numbers[originals[id]] = (short) id;
        }
        int at = lexiconAt + Integer.BYTES * (1 + file.getInt(lexiconAt));
        at += Integer.BYTES + file.getInt(at);
        int entries = file.getInt(at);
        at += Integer.BYTES;
        for (int entry = 0; entry < entries; entry++, at += 3 * Short.BYTES) {
            // An entry that is only ever a part of others has the ids -1.
            if (file.getShort(at) >= 0) {
                file.putShort(at, numbers[file.getShort(at)]);
                file.putShort(at + Short.BYTES, numbers[file.getShort(at + Short.BYTES)]);
            }
        }
        for (int entry = 0; entry < entries; entry++, at += Integer.BYTES) {
            file.putInt(at, file.getInt(at) + growth);
        }
    }
}
