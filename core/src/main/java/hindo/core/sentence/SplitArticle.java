package hindo.core.sentence;

import hindo.core.Digest;
import hindo.core.Limits;
import hindo.core.UnusableInputException;
import hindo.core.article.ReadResult;
import hindo.core.words.WordRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * An article cut into sentences.
 *
 * @param text the headline and the body, as {@link WordRule#clean} leaves them
 * @param spans its sentences in order. What has no letter or digit, such as an empty line, is not among them
 * @param wording a hash of the body's letters and digits, without datelines and credits. Two bodies share it even if
 *     they are punctuated differently
 */
public record SplitArticle(String text, List<Span> spans, long wording) {
    private static final int LONG_SENTENCE_LETTERS = 30;

    /**
     * Cuts an article.
     *
     * @throws UnusableInputException if it has over {@link Limits#ARTICLE_SENTENCES} sentences
     */
    public static SplitArticle of(ReadResult.Text article) {
        String text = WordRule.clean(article.whole());
        int bodyBegin = WordRule.clean(article.headline()).length();
        List<Span> spans = new ArrayList<>();
        Digest keys = new Digest();
        BodyHash body = new BodyHash();
        for (SentenceCutter cutter = new SentenceCutter(text); cutter.next(); ) {
            Wording wording = Wording.of(text.substring(cutter.begin(), cutter.end()));
            String folded = wording.withNumbersFolded();
            if (folded.isEmpty()) {
                continue;
            }
            boolean headline = cutter.begin() < bodyBegin;
            boolean isLong = folded.codePointCount(0, folded.length()) >= LONG_SENTENCE_LETTERS;
            Sentence sentence = new Sentence(
                    keys.add(folded).asLong(), headline, isLong, article.dialogue() || cutter.isDialogue());
            spans.add(new Span(cutter.begin(), cutter.end(), sentence));
            if (spans.size() > Limits.ARTICLE_SENTENCES) {
                throw new UnusableInputException(String.format(
                        Locale.ROOT, "over the limit of %,d sentences in one text", Limits.ARTICLE_SENTENCES));
            }
            if (!headline) {
                body.add(wording);
            }
        }
        return new SplitArticle(text, spans, body.isEmpty ? keys.add(text).asLong() : body.digest.asLong());
    }

    /** The sentence as the article has it. */
    public String textOf(Span span) {
        return text.substring(span.begin(), span.end()).strip();
    }

    /** A sentence, from char {@code begin} of the text up to {@code end}. */
    public record Span(int begin, int end, Sentence sentence) {}

    /** Hashes a body's letters, but not those of bracketed sentences at its start and end, such as （了）. */
    private static final class BodyHash {
        private final Digest digest = new Digest();
        private final StringBuilder bracketed = new StringBuilder();
        private boolean isEmpty = true;

        void add(Wording sentence) {
            if (!sentence.bracketed()) {
                digest.add(bracketed.isEmpty() ? sentence.letters() : bracketed + sentence.letters());
                bracketed.setLength(0);
                isEmpty = false;
            } else if (!isEmpty) {
                bracketed.append(sentence.letters());
            }
        }
    }
}
