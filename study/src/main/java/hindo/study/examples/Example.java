package hindo.study.examples;

/** A sentence that has a card's word from char {@code begin} up to {@code end}. */
public record Example(String sentence, int begin, int end, Origin origin) {

    /**
     * The article that a sentence is from. What is not known is the empty string.
     *
     * @param input the name of its file, as a run folder would give it
     */
    public record Origin(String url, String headline, String input) {}
}
