package hindo.core.article;

import hindo.core.FullHeap;
import hindo.core.Limits;
import hindo.core.article.ReadResult.NoArticle;
import hindo.core.article.ReadResult.Text;
import hindo.core.extract.ExplainedLine;
import hindo.core.extract.Extractor;
import hindo.core.extract.MainText;
import hindo.core.extract.Page;
import hindo.core.read.Decoding;
import hindo.core.read.Item;
import hindo.core.read.Item.Document;
import hindo.core.read.Item.InArchive;
import hindo.core.read.Item.JsonRecord;
import hindo.core.read.Item.Prose;
import hindo.core.read.Item.Skipped;
import hindo.core.read.Item.WebPage;
import hindo.core.read.Marks;
import hindo.core.read.SkipReason;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads the Japanese article in an item. Safe to share between threads. */
public final class ArticleReader {
    /** A page under this size is parsed without a scan for kana, since so short a text can be Japanese without any. */
    private static final int TINY_PAGE_BYTES = 400;

    private final ReadSettings settings;
    private final Extractor extractor;
    private final boolean marks;

    public ArticleReader(ReadSettings settings) {
        this(
                settings,
                settings.selector().isEmpty() ? Extractor.automatic() : Extractor.selecting(settings.selector()),
                false);
    }

    private ArticleReader(ReadSettings settings, Extractor extractor, boolean marks) {
        this.marks = marks;
        this.settings = settings;
        this.extractor = extractor;
    }

    /** A reader that also tells the listener what became of each line of each web page. */
    public ArticleReader explainingTo(Consumer<ExplainedLine> listener) {
        return new ArticleReader(settings, extractor.explainingTo(listener), marks);
    }

    /** A reader that also gives each text's ruby, headings and title. */
    public ArticleReader withMarks() {
        return new ArticleReader(settings, extractor, true);
    }

    public ReadSettings settings() {
        return settings;
    }

    /** Reads an item of a file, if the settings want its URL or that file's name. */
    public ReadResult read(Item item, String inputName, String file) {
        ReadResult result = read(item, inputName);
        String name = item instanceof InArchive entry ? file + "/" + entry.path() : file;
        return result instanceof Text text && !settings.names().passes(text.url(), name)
                ? nothing(item, SkipReason.EXCLUDED, "left out by --include or --exclude")
                : result;
    }

    /** Reads an item. {@code inputName} is its site if it has no URL. */
    public ReadResult read(Item item, String inputName) {
        if (item instanceof Skipped skipped) {
            return new NoArticle(skipped);
        }
        if (item instanceof InArchive entry) {
            ReadResult inner = read(entry.item(), entry.inputName().isEmpty() ? inputName : entry.inputName());
            return inner instanceof NoArticle nothing
                    ? nothing(
                            entry, nothing.skipped().reason(), nothing.skipped().cause())
                    : inner;
        }
        if (item instanceof JsonRecord record) {
            return readJson(record, inputName);
        }
        if (item instanceof Document text) {
            Prose prose = text.prose().get();
            Draft draft = new Draft(prose.headline(), prose.body(), text.url(), "", text.captured(), prose.dialogue());
            return marked(finish(item, draft, inputName), prose.marked());
        }
        WebPage page = (WebPage) item;
        return page.url().isEmpty() || settings.wantsSiteOf(page.url())
                ? marked(readPage(page, inputName), () -> Marks.ofPage(Decoding.text(page.bytes())))
                : otherSite(item);
    }

    private ReadResult marked(ReadResult result, Supplier<String> source) {
        return marks && result instanceof Text text ? text.withMarked(source.get()) : result;
    }

    private ReadResult readPage(WebPage document, String inputName) {
        boolean tiny = document.size() < TINY_PAGE_BYTES;
        if (!tiny && !KanaScan.mayHoldKana(document.bytes())) {
            return notJapanese(document);
        }
        if (hasTooManyTags(document.bytes())) {
            String cause = String.format(Locale.ROOT, "over the limit of %,d tags for a page", Limits.PAGE_TAGS);
            return nothing(document, SkipReason.TOO_LARGE, cause);
        }
        Optional<Page> page;
        try {
            page = Optional.of(Decoding.text(document.bytes()))
                    .filter(html -> tiny || JapaneseDetector.mayBeJapanesePage(html))
                    .map(extractor::extract);
        } catch (RuntimeException | StackOverflowError failure) {
            FullHeap.rethrowIfCauseOf(failure);
            // The page is skipped, since it would fail on every retry and so keep its run from ever finishing.
            return nothing(
                    document,
                    SkipReason.MALFORMED,
                    "the page cannot be parsed: " + failure.getClass().getSimpleName());
        }
        return page.isEmpty() ? notJapanese(document) : fromPage(document, page.get(), inputName);
    }

    private ReadResult fromPage(WebPage document, Page page, String inputName) {
        MainText text = page.mainText();
        if (text.isEmpty()) {
            boolean hasKana = document.size() >= TINY_PAGE_BYTES
                    || JapaneseDetector.mayBeJapanesePage(Decoding.text(document.bytes()));
            String cause = settings.selector().isEmpty() ? "no article in the page" : "the selector finds no text";
            return hasKana ? nothing(document, SkipReason.NO_ARTICLE, cause) : notJapanese(document);
        }
        String url = document.url().isEmpty() ? Objects.requireNonNullElse(page.canonicalUrl(), "") : document.url();
        // A page's own date is often prose or a template's placeholder, so one that does not parse is no fault.
        String published = Optional.ofNullable(page.published())
                .filter(date -> Months.of(date).isPresent())
                .orElse("");
        return finish(
                document,
                new Draft(text.headline(), text.body(), url, published, document.captured(), false),
                inputName);
    }

    private ReadResult readJson(JsonRecord line, String inputName) {
        try {
            return finish(line, JsonArticle.parse(line.json(), settings.textField()), inputName);
        } catch (JsonArticle.UnusableLineException unusable) {
            return nothing(line, unusable.reason, String.valueOf(unusable.getMessage()));
        }
    }

    private ReadResult finish(Item item, Draft draft, String inputName) {
        if (!settings.wantsSiteOf(draft.url())) {
            return otherSite(item);
        }
        if (draft.headline().isBlank() && draft.body().isBlank()) {
            return nothing(item, SkipReason.NO_ARTICLE, "no text");
        }
        if (!JapaneseDetector.isJapanese(draft.headline(), draft.body())) {
            return notJapanese(item);
        }
        Optional<String> published = Months.of(draft.published());
        String month = published.or(() -> Months.of(draft.captured())).orElse("");
        if (!settings.period().contains(month)) {
            return nothing(item, SkipReason.OTHER_MONTH, "not in the months asked for");
        }
        String warning = published.isPresent() || draft.published().isBlank()
                ? ""
                : "counted with no month, as the date \"%.40s\" is ambiguous or unknown; write it as 2024-03-15"
                        .formatted(draft.published());
        return new Text(
                draft.headline(),
                draft.body(),
                Sites.storable(draft.url()),
                Sites.of(draft.url()).orElse(inputName),
                month,
                warning,
                draft.dialogue());
    }

    private static boolean hasTooManyTags(byte[] html) {
        int tags = 0;
        for (int i = 0; html.length > Limits.PAGE_TAGS && i < html.length; i++) {
            tags += html[i] == '<' ? 1 : 0;
        }
        return tags > Limits.PAGE_TAGS;
    }

    private static ReadResult otherSite(Item item) {
        return nothing(item, SkipReason.OTHER_SITE, "not on the sites asked for");
    }

    private static ReadResult notJapanese(Item item) {
        return nothing(item, SkipReason.NOT_JAPANESE, "not Japanese");
    }

    private static ReadResult nothing(Item item, SkipReason reason, String cause) {
        return new NoArticle(new Skipped(item.place(), reason, cause));
    }

    /** An article as its item states it, before its language and dates are checked. */
    record Draft(String headline, String body, String url, String published, String captured, boolean dialogue) {}
}
