package hindo.core.sentence;

import hindo.core.article.ReadResult;
import hindo.core.words.Sentence;
import hindo.core.words.WordRule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An article as sentences of words, from a corpus or straight from an input. What is not known is the empty string.
 *
 * @param source the name of its file
 */
public record AnalysedArticle(String url, String source, String month, String headline, List<Sentence> body) {
    /** Cuts and tokenizes a text exactly as counting does. */
    public static AnalysedArticle of(ReadResult.Text text, String source, WordRule rule) {
        SplitArticle split = SplitArticle.of(text);
        List<Sentence> sentences = new ArrayList<>();
        rule.analyse(split.text(), split.cuts(), sentences::add);
        return of(text, source, split, sentences);
    }

    /** Makes an article of a text that is already tokenized, with a sentence for each of its cuts. */
    public static AnalysedArticle of(
            ReadResult.Text text, String source, SplitArticle split, List<Sentence> sentences) {
        int inHeadline =
                (int) split.keys().stream().takeWhile(SentenceKey::headline).count();
        return of(text.url(), source, text.month(), sentences, inHeadline);
    }

    /** Makes an article of sentences, of which the first {@code inHeadline} are its headline. */
    public static AnalysedArticle of(
            String url, String source, String month, List<Sentence> sentences, int inHeadline) {
        String headline =
                sentences.stream().limit(inHeadline).map(Sentence::text).collect(Collectors.joining(" "));
        return new AnalysedArticle(url, source, month, headline, sentences.subList(inHeadline, sentences.size()));
    }
}
