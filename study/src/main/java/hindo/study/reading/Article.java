package hindo.study.reading;

import hindo.core.Digest;
import hindo.core.article.ReadResult;
import hindo.core.article.Sites;
import hindo.core.sentence.AnalysedArticle;
import hindo.core.sentence.SplitArticle;
import hindo.core.storage.Locations;
import hindo.core.words.Sentence;
import hindo.core.words.WordRule;
import hindo.study.examples.Example.Origin;
import hindo.study.explain.Explainer;
import hindo.study.explain.Explainer.Explained;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One text to read. It is tokenized only when its words are first needed. */
final class Article {
    private static final int TITLE_LETTERS = 40;
    private static final int ID_DIGITS = 16;
    private static final int FILE_DIGITS = 4;

    final ReadResult.Text text;
    final SplitArticle split;

    /** The record of reading knows the article by this, so it must stay the same in every Hindo. */
    final String id;

    /** The day of its file, such as 2026-12-31. */
    final String day;

    private final String file;
    private final WordRule rule;
    private SoftReference<@Nullable List<Sentence>> sentences = new SoftReference<>(null);

    private @Nullable AuthorMarkup markup;

    Article(ReadResult.Text text, String file, String day, WordRule rule) {
        this.text = text;
        this.file = file;
        this.day = day;
        this.rule = rule;
        split = SplitArticle.of(text);
        // The sections of a page and the rows of a table can share a URL.
        id = hash(
                text.url().isEmpty()
                        ? text.whole()
                        : text.url() + "\n" + (text.headline().isBlank() ? opening() : text.headline()),
                ID_DIGITS);
    }

    /** The id, and after a dash a hint at its file, which spares a search of the others. */
    String address() {
        return id + "-" + hintAt(file);
    }

    static String hintAt(String file) {
        return hash(file.substring(file.lastIndexOf('/') + 1), FILE_DIGITS);
    }

    private static String hash(String text, int digits) {
        return new Digest().add(text).hex().substring(0, digits);
    }

    /** Its own title, or else its first words. */
    String title() {
        return ownTitle().isEmpty() ? opening() : ownTitle();
    }

    private String ownTitle() {
        return WordRule.clean(text.headline().isBlank() ? AuthorMarkup.titleIn(text.marked()) : text.headline())
                .strip();
    }

    /** The day in its file's name, or else its month if it has one. */
    String date() {
        return file.contains(day) ? day : text.month();
    }

    private String opening() {
        String line = split.text().strip().lines().findFirst().orElse("");
        return line.codePointCount(0, line.length()) <= TITLE_LETTERS
                ? line
                : line.substring(0, line.offsetByCodePoints(0, TITLE_LETTERS)) + "…";
    }

    /** Its address on the web, or the empty string. */
    String link() {
        return text.url().matches("(?is)https?://.*") ? Sites.withoutPersonalParameters(text.url()) : "";
    }

    /** Its site, or else its file. */
    String source() {
        return Locations.withoutHome(text.url().isEmpty() ? file : text.site());
    }

    Origin origin() {
        return new Origin(text.url(), ownTitle(), Locations.withoutHome(file));
    }

    /** One sentence for each cut of its text. */
    List<Sentence> sentences() {
        List<Sentence> known = sentences.get();
        if (known == null) {
            known = new ArrayList<>();
            rule.analyse(split.text(), split.cuts(), known::add);
            sentences = new SoftReference<>(known);
        }
        return known;
    }

    /** Where a sentence begins in the text. */
    int begin(int sentence) {
        return split.cuts().get(sentence).begin();
    }

    AuthorMarkup markup() {
        if (markup == null) {
            markup = AuthorMarkup.of(split.text(), text.marked());
        }
        return markup;
    }

    /** Explains one of its sentences, with the text's own ruby. */
    Explained explain(int number, Explainer explainer) {
        Sentence sentence = sentences().get(number);
        int begin = begin(number);
        return explainer.explain(
                sentence,
                markup().ruby().subMap(begin, begin + sentence.text().length()).values().stream()
                        .map(ruby -> ruby.movedBy(-begin))
                        .toList());
    }

    AnalysedArticle analysed() {
        return AnalysedArticle.of(text, file, split, sentences());
    }
}
