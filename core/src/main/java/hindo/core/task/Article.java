package hindo.core.task;

import hindo.core.sentence.Sentence;
import java.util.List;

/**
 * One counted article, as both engines store it: a bag of words for each sentence, and no text. What is not known is
 * the empty string.
 *
 * @param position its place among the items of its task, from 0
 */
public record Article(
        long position, Place place, String url, String site, String month, Hashes hashes, List<Bag> sentences) {

    /**
     * Where the article can be read again.
     *
     * @param source the file's name in the run folder
     * @param length the bytes of a selection's record, or -1 if the file is read on from {@code offset}
     * @param skip how many items come before the article when the file is read from {@code offset}
     */
    public record Place(String source, long offset, long length, long skip) {}

    /**
     * The hashes by which copies of an article are found and put in order.
     *
     * @param fingerprint of the body, apart from spacing and the width of letters and digits
     * @param wording of the body, apart from punctuation, datelines and credits too
     * @param variant of the whole text. It chooses between copies where month and URL do not, so that the order of the
     *     input never matters
     */
    public record Hashes(String fingerprint, String wording, String variant) {}

    /**
     * A sentence with its words.
     *
     * @param forms for each token, the number of its form in the vocabulary that comes with the article
     */
    @SuppressWarnings("ArrayRecordComponent") // a list would box every token of the corpus
    public record Bag(Sentence sentence, int[] forms) {}
}
