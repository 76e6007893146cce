package hindo.core.task;

import hindo.core.Digest;
import hindo.core.article.Reading.Text;
import hindo.core.words.WordForm;
import hindo.core.words.WordRule;
import java.util.Map;

/** Makes the stored row of an article's text. */
final class ArticleCounter {
    private static final int FINGERPRINT_DIGITS = 24;
    private static final int VARIANT_DIGITS = 8;
    private static final int CHUNK_CHARACTERS = 8192;

    private final WordRule rule;

    ArticleCounter(WordRule rule) {
        this.rule = rule;
    }

    Article count(long task, long position, String source, Text text) {
        Map<WordForm, Integer> counts = rule.count(text.whole());
        String words = PackedWords.pack(counts);
        return new Article(
                task,
                position,
                source,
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
}
