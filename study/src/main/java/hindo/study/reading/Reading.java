package hindo.study.reading;

import com.samskivert.mustache.Mustache;
import hindo.core.input.Plan;
import hindo.core.storage.Locations;
import hindo.core.words.WordForm.Identity;
import hindo.run.folder.WordRow;
import hindo.study.LeftOut;
import hindo.study.PageResources;
import hindo.study.StudyRun;
import hindo.study.anki.DeckName;
import hindo.study.explain.Explainer;
import hindo.study.glossary.Glossary;
import hindo.study.known.KnownWords;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the served page and the written one both draw on: the articles, the glossary and the reader's words. */
public final class Reading implements AutoCloseable {
    /** Every reading page has this near its start, which tells it from a file that may not be replaced. */
    static final String GENERATOR = "<meta name=\"generator\" content=\"hindo read\">";

    private static final List<String> SCRIPTS = List.of(
            "reading/page.js",
            "reading/record.js",
            "reading/text.js",
            "reading/gloss.js",
            "reading/list.js",
            "reading/article.js",
            "reading/reading.js");

    final StudyRun run;
    final Options options;
    final Glossary glossary;
    final Explainer explainer;
    final Library library;

    private final LeftOut leftOut;
    private final KnownWords known;
    private final KnownWords withinLevel;

    public Reading(Plan input, StudyRun run, Options options, StudyRun.Listener listener) throws IOException {
        this.run = run;
        this.options = options;
        known = KnownWords.read(options.known(), run.index(), listener::message);
        withinLevel = KnownWords.firstOf(run.index(), options.level());
        int listed = run.index().rows().size();
        if (options.level() >= listed) {
            listener.message(String.format(
                    Locale.ROOT,
                    "Warning: the list has only %,d words, so all of them count as known. Lower --level.",
                    listed));
        }
        LeftOut.passedOver(input, listener::message);
        leftOut = new LeftOut(listener);
        library = new Library(input, run, leftOut);
        // An input with nothing to read is refused before a glossary is downloaded for it.
        library.each(article -> false);
        glossary = Glossary.namedOrDefault(options.glossary(), input.fetcher(), listener::message);
        explainer = new Explainer(run.index(), glossary);
    }

    /** Begins a survey for a reader who has marked these words as known too. */
    Survey survey(Set<Identity> marked) {
        return new Survey(
                run.index(), form -> withinLevel.has(form) || known.has(form) || marked.contains(form.identity()));
    }

    PageData data() {
        return new PageData(explainer, (WordRow row) -> withinLevel.has(row) || known.has(row));
    }

    /** Writes the page with its data, or with none if it is to ask the server. */
    void writePage(@Nullable PageData data, Writer out) throws IOException {
        String first = String.format(
                Locale.ROOT,
                "the first %,d words of %s",
                options.level(),
                Locations.publicName(run.folder().toString()));
        Map<String, Object> page = Map.of(
                "isServed",
                data == null,
                "reader",
                options.known().isEmpty()
                        ? first
                        : options.level() == 0 ? "your known words" : "your known words and " + first,
                "credit",
                glossary.credit(),
                "data",
                data == null ? "null" : data.json().toString().replace("<", "\\u003c"),
                "script",
                PageResources.inline(SCRIPTS),
                "style",
                PageResources.inline(List.of("report/page.css", "reading/reading.css")));
        Mustache.compiler().compile(PageResources.text("reading/reading.html")).execute(page, out);
    }

    /** Names the files that gave no text, and reports what was lost of those that were read. */
    @Override
    public void close() {
        leftOut.close();
    }

    /**
     * What the user asked for.
     *
     * @param level how many of the list's first words the reader has, besides the known ones
     * @param glossary null for the default glossary
     */
    public record Options(
            List<Path> known, int level, @Nullable Path glossary, DeckName deckName) {}
}
