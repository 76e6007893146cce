package hindo.study.examples;

/**
 * Notices a site's stock sentences, such as ウィキペディアに…に関する記事があります。 They are short and easy, and would win hundreds of
 * cards. A frame is a sentence's first and last few characters.
 */
final class StockSentenceDetector {
    private static final int END_LENGTH = 6;
    private static final int STOCK_FROM = 8;

    /**
     * Frames are counted by their hashes in a table of fixed size. A collision only makes one sentence less likely to
     * be chosen.
     */
    private static final int FRAMES = 1 << 22;

    private final byte[] seen = new byte[FRAMES];

    static int frame(String sentence) {
        int end = Math.min(END_LENGTH, sentence.length());
        String ends = sentence.substring(0, end) + sentence.substring(sentence.length() - end);
        return Math.floorMod(ends.hashCode(), FRAMES);
    }

    void count(String sentence) {
        int frame = frame(sentence);
        if (!isStock(frame)) {
            seen[frame]++;
        }
    }

    boolean isStock(int frame) {
        return seen[frame] >= STOCK_FROM;
    }
}
