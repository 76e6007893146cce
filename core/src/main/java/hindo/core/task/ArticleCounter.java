package hindo.core.task;

import hindo.core.Digest;
import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.article.ReadResult.NoArticle;
import hindo.core.article.ReadResult.Text;
import hindo.core.read.Item;
import hindo.core.read.Item.Skipped;
import hindo.core.read.SkipReason;
import hindo.core.sentence.SplitArticle;
import hindo.core.words.Vocabulary;
import hindo.core.words.WordRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns one item of a task into its stored article, or into the reason why it is skipped. */
final class ArticleCounter implements Workers.Job<ArticleCounter.Outcome> {
    private static final int FINGERPRINT_DIGITS = 24;
    private static final int CHUNK_CHARACTERS = 8192;

    private final ArticleReader reader;
    private final WordRule rule;
    private final long position;
    private final Article.Place place;
    private final String inputName;
    private final String placeInFile;
    private final int size;

    /** The item is let go once it is read, since each collection of garbage would copy its bytes. */
    private @Nullable Item unread;

    ArticleCounter(
            ArticleReader reader, WordRule rule, long position, Article.Place place, String inputName, Item item) {
        this.reader = reader;
        this.rule = rule;
        this.position = position;
        this.place = place;
        this.inputName = inputName;
        placeInFile = item.place();
        size = item.size();
        unread = item;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public ReadResult extract() {
        Item item = Objects.requireNonNull(unread);
        unread = null;
        return reader.read(item, inputName, place.source());
    }

    @Override
    public Outcome count(ReadResult extracted) {
        if (!(extracted instanceof Text text)) {
            return skipped(((NoArticle) extracted).skipped());
        }
        try {
            String warning =
                    text.warning().isEmpty() ? "" : place.source() + ", " + placeInFile + ": " + text.warning();
            Vocabulary forms = new Vocabulary();
            return new Outcome(article(text, forms), forms, null, warning, size);
        } catch (UnusableInputException overALimit) {
            return skipped(new Skipped(placeInFile, SkipReason.TOO_LARGE, String.valueOf(overALimit.getMessage())));
        }
    }

    private Outcome skipped(Skipped skipped) {
        String warning = skipped.reason().isBadInput() ? skipped.describe(place.source()) : "";
        return new Outcome(null, new Vocabulary(), new SkipCount(place.source(), skipped.reason(), 1), warning, size);
    }

    private Article article(Text text, Vocabulary forms) {
        SplitArticle split = SplitArticle.of(text);
        List<Article.StoredSentence> sentences = new ArrayList<>();
        rule.analyse(split.text(), split.cuts(), sentence -> {
            sentences.add(new Article.StoredSentence(
                    split.keys().get(sentences.size()), sentence.tokens().size(), forms.numbers(sentence.forms())));
            Limits.requireArticleWords(forms.size());
        });
        Article.Hashes hashes = new Article.Hashes(
                fingerprint(text.body().isBlank() ? text.headline() : text.body()),
                BlockFormat.hashText(split.wording()),
                Integer.toUnsignedString(
                        Objects.hash(text.headline(), text.body(), text.dialogue()), Character.MAX_RADIX));
        return new Article(position, place, text.url(), text.site(), text.month(), hashes, sentences);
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
     * @param forms the vocabulary that the article's numbers refer to
     * @param warning what the user should be told of the item, or the empty string
     * @param size the item's size in bytes
     */
    record Outcome(
            @Nullable Article article,
            Vocabulary forms,
            @Nullable SkipCount skip,
            String warning,
            int size) {}
}
