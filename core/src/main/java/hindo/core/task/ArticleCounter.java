package hindo.core.task;

import hindo.core.Digest;
import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.article.ReadResult.NoArticle;
import hindo.core.article.ReadResult.Text;
import hindo.core.read.Item;
import hindo.core.read.Item.Skipped;
import hindo.core.read.SkipReason;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns one item of a task into its stored article, or into the reason why it is skipped. */
record ArticleCounter(ArticleReader reader, WordRule rule, long task, long position, Pointer from, Item item)
        implements Workers.Job<ArticleCounter.Outcome> {
    private static final int FINGERPRINT_DIGITS = 24;
    private static final int VARIANT_DIGITS = 8;
    private static final int CHUNK_CHARACTERS = 8192;

    @Override
    public int size() {
        return item.size();
    }

    @Override
    public ReadResult extract() {
        return reader.read(item, from.inputName());
    }

    @Override
    public Outcome count(ReadResult extracted) {
        if (!(extracted instanceof Text text)) {
            return skipped(((NoArticle) extracted).skipped());
        }
        try {
            String warning =
                    text.warning().isEmpty() ? "" : from.source() + ", " + item.place() + ": " + text.warning();
            return new Outcome(article(text), null, warning, item.size());
        } catch (UnusableInputException tooManyWords) {
            return skipped(new Skipped(item.place(), SkipReason.TOO_LARGE, String.valueOf(tooManyWords.getMessage())));
        }
    }

    private Outcome skipped(Skipped skipped) {
        String warning = skipped.reason().isBadInput() ? skipped.describe(from.source()) : "";
        return new Outcome(null, new SkipCount(from.source(), skipped.reason(), 1), warning, item.size());
    }

    private Article article(Text text) {
        Map<WordForm, Integer> counts = rule.count(text.whole());
        String words = PackedWords.pack(counts);
        return new Article(
                task,
                position,
                from.source(),
                text.url(),
                text.site(),
                text.month(),
                fingerprint(text.body().isBlank() ? text.headline() : text.body()),
                new Digest().add(words).hex().substring(0, VARIANT_DIGITS),
                counts.values().stream().mapToLong(Integer::longValue).sum(),
                words);
    }

    /** Ignores what sites change when they reprint a wire story: spacing, and the width of digits and letters. */
    static String fingerprint(String body) {
        Digest digest = new Digest();
        char[] chunk = new char[Math.min(body.length(), CHUNK_CHARACTERS) + 1];
        int size = 0;
        for (int i = 0; i < body.length(); i++) {
            char c = body.charAt(i);
            if (c >= 'ぁ' && c <= '\u9fff') {
                chunk[size++] = c;
            } else if (c > ' ' && !Character.isSpaceChar(c) && Character.getType(c) != Character.FORMAT) {
                chunk[size++] = c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
            }
            if (size == chunk.length || (size == CHUNK_CHARACTERS && !Character.isHighSurrogate(c))) {
                digest.add(new String(chunk, 0, size));
                size = 0;
            }
        }
        return digest.add(new String(chunk, 0, size)).hex().substring(0, FINGERPRINT_DIGITS);
    }

    /**
     * Either an article or a skip.
     *
     * @param warning what the user should be told of the item, or the empty string
     * @param size the item's size in bytes
     */
    record Outcome(@Nullable Article article, @Nullable SkipCount skip, String warning, int size) {}
}
