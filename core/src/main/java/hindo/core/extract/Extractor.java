package hindo.core.extract;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hindo.core.UnusableInputException;
import hindo.core.read.Decoding;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;
import org.jspecify.annotations.Nullable;

/** Finds the article in a page, from its HTML alone. Thread-safe and deterministic. */
public final class Extractor {
    /** Changes whenever the same page or file would give other text. */
    public static final String VERSION = "2";

    private final @Nullable Evaluator selector;

    private Extractor(@Nullable Evaluator selector) {
        this.selector = selector;
    }

    /** Works on any site, and finds no text in front pages, indexes and shop pages. */
    public static Extractor automatic() {
        return new Extractor(null);
    }

    /**
     * Takes all the text of the elements that match, and no other.
     *
     * @throws UnusableInputException if {@code css} is no selector
     */
    public static Extractor selecting(String css) {
        try {
            return new Extractor(Selector.evaluatorOf(css));
        } catch (IllegalArgumentException | Selector.SelectorParseException e) {
            throw new UnusableInputException("\"%s\" is not a CSS selector: %s".formatted(css, e.getMessage()), e);
        }
    }

    /** Reads a page that is already decoded. */
    public Page extract(String html) {
        Optional<String> cut = selector == null ? ArticleCutter.cut(html) : Optional.empty();
        return cut.flatMap(Extractor::readCut).orElseGet(() -> read(html));
    }

    /**
     * Reads a page as it is stored, and decodes no more of it than is needed.
     *
     * @param worthParsing tests the decoded page; the result is empty if it fails
     */
    public Optional<Page> extract(byte[] html, Predicate<String> worthParsing) {
        Optional<String> cut = selector == null ? ArticleCutter.cut(new String(html, ISO_8859_1)) : Optional.empty();
        return cut.map(part -> Decoding.text(part.getBytes(ISO_8859_1)))
                .filter(worthParsing)
                .flatMap(Extractor::readCut)
                .or(() -> Optional.of(Decoding.text(html)).filter(worthParsing).map(this::read));
    }

    static Optional<Page> readCut(String cut) {
        return BoundedParser.parse(cut).flatMap(Extractor::fromSoleArticle);
    }

    /** Parses all of the page. */
    Page read(String html) {
        return BoundedParser.parse(html)
                .map(document -> selector == null
                        ? fromSoleArticle(document).orElseGet(() -> automatic(List.of(document)))
                        : selected(document, selector))
                .orElse(new Page(MainText.NONE, null, null));
    }

    private static Optional<Page> fromSoleArticle(Document document) {
        return SoleArticle.of(document)
                .flatMap(article -> Optional.of(automatic(article.parts())).filter(article::isAll));
    }

    private static Page automatic(List<Element> parts) {
        Outline outline = OutlineReader.read(parts, Set.of());
        Headline headline = Headline.find(outline);
        Chrome.drop(outline, headline.line());
        List<Line> body = Body.find(outline, headline.line()).stream()
                .filter(line -> line.isProse() || !line.text.equals(headline.text()))
                .toList();
        String published = PublicationDate.find(outline, headline.line(), body);
        MainText text = PageKind.isArticle(outline, headline, body, published != null)
                ? new MainText(headline.text(), join(body))
                : fromLinkedData(outline, headline);
        return new Page(text, outline.metadata().canonicalUrl(), published);
    }

    /** A page that a script fills in may still carry its text for search engines. */
    private static MainText fromLinkedData(Outline outline, Headline headline) {
        String text = outline.metadata().linkedData().article("articleBody");
        Optional<Document> parsed = text.isEmpty() ? Optional.empty() : BoundedParser.parse(text.replace("\n", "<br>"));
        if (parsed.isEmpty()) {
            return MainText.NONE;
        }
        Outline inner = OutlineReader.read(List.of(parsed.get()), Set.of());
        LabelledSections.drop(inner, -1);
        String body = join(inner.lines().stream().filter(Line::isLive).toList());
        return body.isEmpty() ? MainText.NONE : new MainText(headline.text(), body);
    }

    private static Page selected(Document document, Evaluator selector) {
        Set<Element> elements = Collections.newSetFromMap(new IdentityHashMap<>());
        elements.addAll(document.select(selector));
        Outline outline = OutlineReader.read(List.of(document), elements);
        for (Box box : outline.boxes()) {
            box.dropped = !box.tag.equals(OutlineReader.SELECTED) && (box.parent == null || box.parent.dropped);
        }
        Headline headline = Headline.find(outline);
        List<Line> lines = outline.lines().stream().filter(Line::isLive).toList();
        // Only the first line can be the headline, and only if a body remains to tell the page from others.
        boolean headed = lines.size() > 1 && lines.get(0).index == headline.line();
        List<Line> body = headed ? lines.subList(1, lines.size()) : lines;
        return new Page(
                new MainText(headed ? headline.text() : "", join(body)),
                outline.metadata().canonicalUrl(),
                PublicationDate.find(outline, headline.line(), body));
    }

    private static String join(List<Line> lines) {
        return lines.stream().map(line -> line.text).collect(Collectors.joining("\n"));
    }
}
