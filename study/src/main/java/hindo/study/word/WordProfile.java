package hindo.study.word;

import hindo.core.UnusableInputException;
import hindo.core.words.WordClass;
import hindo.core.words.WordRule;
import hindo.local.Corpus;
import hindo.run.folder.Part;
import hindo.run.folder.RunFolder;
import hindo.run.folder.WordRow;
import hindo.study.StudyRun;
import hindo.study.phrases.PhraseRow;
import hindo.study.phrases.PhraseTable;
import hindo.study.word.LineSample.Line;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a run uses one word, phrase or pattern.
 *
 * @param rows the word's row, and then the others that the user may have meant; none for a phrase
 * @param lack why part of the profile is missing; the empty string if nothing is
 */
public record WordProfile(List<WordRow> rows, Total total, Usage usage, String lack) {
    /** Looks a text up in the run's lists and corpus. */
    public static WordProfile of(StudyRun run, Request request) throws IOException {
        String text = WordRule.clean(request.text()).strip();
        List<WordRow> rows =
                new WordSearch(run.index(), run.folder()).rows(text, request.reading(), request.wordClass());
        if (rows.isEmpty() && (!request.reading().isEmpty() || request.wordClass() != null)) {
            throw new UnusableInputException(
                    "--reading and --class choose among single words, and " + text + " is none");
        }
        Optional<Corpus> corpus = Corpus.of(run.folder(), run.manifest());
        boolean hasText = run.manifest().corpusHasText();
        if (corpus.isEmpty() || (rows.isEmpty() && !hasText)) {
            return withoutText(run, text, rows);
        }
        WordPattern pattern =
                rows.isEmpty() ? WordPattern.parse(text, run.index().rule()) : WordPattern.of(rows.get(0));
        Matches matches = corpus.get().scan(scan -> new Matches(scan, pattern, request));
        if (rows.isEmpty() && matches.total.count() == 0) {
            throw new UnusableInputException("The run has nothing that matches " + text);
        }
        List<Part> parts = RunFolder.parts(run.folder());
        List<Rate> sites = rates(parts, Part::site, matches.bySite).stream()
                .filter(rate -> rate.count() > 0)
                .sorted(Comparator.comparingLong(Rate::count).reversed())
                .toList();
        return new WordProfile(
                rows,
                total(run, text, matches.total.count(), matches.total.articles()),
                new Usage(
                        rates(parts, Part::month, matches.byMonth),
                        sites,
                        matches.fillers(),
                        hasText ? matches.collocates.ranked(run.index().rows(), request.leastArticles()) : List.of(),
                        matches.lines.lines()),
                hasText
                        ? ""
                        : "The run's sentences were stored by format 2, without their text, so there are no neighbours or lines."
                                + " Count its inputs again to get them");
    }

    /** The ready list has no corpus, but it has its phrases' counts. */
    private static WordProfile withoutText(StudyRun run, String text, List<WordRow> rows) {
        Usage none = new Usage(List.of(), List.of(), List.of(), List.of(), List.of());
        if (!rows.isEmpty()) {
            WordRow row = rows.get(0);
            return new WordProfile(
                    rows,
                    total(run, text, row.count(), row.documents()),
                    none,
                    "The run has no corpus, so only the word's row is known: "
                            + RunFolder.whyNoCorpus(run.folder(), run.manifest()));
        }
        PhraseRow phrase = PhraseTable.read(run.folder()).orElse(List.of()).stream()
                .filter(row -> row.spellings().contains(text))
                .findFirst()
                .orElseThrow(() -> Corpus.noText(run.folder(), run.manifest()));
        return new WordProfile(
                rows,
                total(run, text, phrase.count(), phrase.articles()),
                none,
                "The run has no corpus, so only the phrase's count is known");
    }

    private static Total total(StudyRun run, String text, long count, long articles) {
        return new Total(
                new Rate(text, count, run.manifest().allTokens()),
                articles,
                WordRow.rankOf(count, run.index().rows()));
    }

    private static List<Rate> rates(List<Part> parts, Function<Part, String> name, Map<String, Long> counts) {
        Map<String, Long> tokens =
                parts.stream().collect(Collectors.toMap(name, Part::tokens, Long::sum, TreeMap::new));
        return tokens.entrySet().stream()
                .map(part -> new Rate(part.getKey(), counts.getOrDefault(part.getKey(), 0L), part.getValue()))
                .toList();
    }

    /**
     * What the user typed, and what to tell of it.
     *
     * @param reading narrows a word's rows to those that are read so; empty for all
     * @param wordClass narrows them to one class; null for all
     * @param window how many words each way are neighbours
     * @param leastArticles in how many articles a neighbour must be one
     */
    public record Request(
            String text,
            String reading,
            @Nullable WordClass wordClass,
            int window,
            int leastArticles,
            LineSample.Wanted lines) {}

    /** The rate in the whole run, under the text as its name, and the rank that a word with that count has. */
    public record Total(Rate rate, long articles, int rank) {}

    /**
     * What only the corpus tells.
     *
     * @param months every month of the run, in order
     * @param sites the sites that have a match, those with the most first
     */
    public record Usage(
            List<Rate> months, List<Rate> sites, List<Filler> fillers, List<Neighbour> neighbours, List<Line> lines) {
        /** The rates of the months, added up for each year. */
        public List<Rate> years() {
            Map<String, Rate> years = new TreeMap<>();
            for (Rate month : months) {
                String year = month.name().replaceFirst("-.*", "");
                years.merge(
                        year,
                        new Rate(year, month.count(), month.tokens()),
                        (sum, more) -> new Rate(year, sum.count() + more.count(), sum.tokens() + more.tokens()));
            }
            return List.copyOf(years.values());
        }
    }

    /** How often there is a match among the tokens of a month or a site. */
    public record Rate(String name, long count, long tokens) {
        public double perMillion() {
            return count * 1e6 / Math.max(1, tokens);
        }
    }

    /** The words in a pattern's open places, parted by spaces. */
    public record Filler(String words, String reading, long count, long articles) {}

    /** A study word that stands near the matches. Its logDice weighs the pairs against both counts. */
    public record Neighbour(WordRow row, long pairs, long articles, double logDice) {}
}
