package hindo.core.words.sudachi;

import java.io.Closeable;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All that the word rule needs of a tokenizer and its dictionaries. Threads may share one. */
public interface Tokenizer extends Closeable {
    /** The most chars of a sentence. NFKC makes up to 33 bytes of one, and Sudachi fails on a run of 32,768. */
    int LONGEST_SENTENCE = 500;

    /** The id of an entry that is in no dictionary: an unknown word, or a numeral joined from its digits. */
    int UNLISTED = -1;

    /** Names the system dictionary. */
    String version();

    /** Cuts each sentence into its longest units, and gives them to the handler in order. */
    void tokenize(Stream<String> sentences, BiConsumer<String, Segments> handler);

    /** Runs look-ups outside the handler of {@link #tokenize}. The dictionary cannot close under either. */
    <T> T whileOpen(Supplier<T> work);

    /** Decodes an entry, for a handler or {@link #whileOpen}. */
    Entry entry(int id);

    /** Lists the ids of the entries that are written exactly so, the likeliest first. */
    List<Integer> lookUp(String surface);

    /** Waits for running calls to end. Later calls throw. */
    @Override
    void close();

    /** The stretches of a sentence that are one entry each, by their index. */
    interface Segments {
        int size();

        /** Returns a segment's entry id, or {@link #UNLISTED}. */
        int entryId(int index);

        int begin(int index);

        int end(int index);

        Entry entry(int index);

        Segments split(int index, Unit unit);
    }

    /** The lengths into which the dictionary can cut a compound. */
    enum Unit {
        SHORT,
        MIDDLE
    }

    /**
     * What the dictionary says of a word.
     *
     * @param surface the word as written, after Sudachi's normalizing of widths
     * @param dictionaryForm the same spelling uninflected: 食べる for 食べ
     * @param normalizedForm the one spelling that Sudachi gives all variants of the word
     * @param reading the dictionary form's reading in katakana, which may be empty
     * @param tags the six levels of the part of speech, such as 名詞, 固有名詞, 地名, 一般, *, *
     * @param shortParts the ids of a compound's short units, or none
     * @param middleParts the ids of its middle units, or none
     */
    record Entry(
            String surface,
            String dictionaryForm,
            String normalizedForm,
            String reading,
            List<String> tags,
            List<Integer> shortParts,
            List<Integer> middleParts) {}
}
