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

    /** Its headline, or the title of a book, or else its first words. */
    String title() {
        String title = text.headline().isBlank() ? OwnMarks.titleIn(text.marked()) : text.headline();
        return title.isEmpty() ? opening() : WordRule.clean(title).strip();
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
        return new Origin(
                text.url(),
                text.headline().isBlank() ? OwnMarks.titleIn(text.marked()) : title(),
                Locations.withoutHome(file));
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

    AnalysedArticle analysed() {
        return AnalysedArticle.of(text, file, split, sentences());
    }
}
