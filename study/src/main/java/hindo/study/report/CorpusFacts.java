package hindo.study.report;

import hindo.core.read.SkipReason;
import hindo.core.task.SkipCount;
import hindo.run.folder.Manifest;
import hindo.run.folder.Part;
import hindo.run.folder.Run;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What was counted and what was not, for the template.
 *
 * @param sites the site's name where there is one, else their number
 * @param mainSites the largest sites with their shares of the articles; empty where there is one site
 * @param period such as {@code January 2024 to March 2024}; empty when no article has a date
 * @param inputs the names of the first inputs, or what was selected from Common Crawl
 * @param command quoted for a POSIX shell
 */
record CorpusFacts(
        String articles,
        String sites,
        String mainSites,
        String period,
        String inputs,
        long tokens,
        List<Outcome> outcomes,
        String command) {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("(?!=)[\\p{L}\\p{N}_@%+=:,./-]+");
    private static final int SOURCES_NAMED = 2;
    private static final int INPUTS_NAMED = 5;
    private static final int SITES_NAMED = 3;

    static CorpusFacts of(Run run) {
        Manifest manifest = run.manifest();
        Set<String> sites = run.parts().stream().map(Part::site).collect(Collectors.toSet());
        return new CorpusFacts(
                Figures.counted(manifest.articles().counted(), "Japanese article"),
                sites.size() == 1 ? sites.iterator().next() : Figures.counted(sites.size(), "site"),
                sites.size() > 1 ? mainSites(run) : "",
                period(run.parts()),
                inputs(manifest)
                        + narrowing(manifest, "--include", "with")
                        + narrowing(manifest, "--exclude", "without"),
                manifest.allTokens(),
                outcomes(run),
                manifest.command().stream().map(CorpusFacts::quoted).collect(Collectors.joining(" ")));
    }

    private static String inputs(Manifest manifest) {
        List<String> crawls = values(manifest, "--crawl");
        List<String> months = values(manifest, "--news");
        if (crawls.isEmpty() && months.isEmpty()) {
            return firstOf(manifest.inputs().stream().map(Manifest.Input::name).toList(), "input");
        }
        List<String> sites = values(manifest, "--site");
        return "Common Crawl’s "
                + (crawls.isEmpty() ? "CC-NEWS of " + firstOf(months, "month") : firstOf(crawls, "crawl"))
                + (sites.isEmpty() ? "" : " (" + firstOf(sites, "site") + ")");
    }

    private static String narrowing(Manifest manifest, String option, String preposition) {
        List<String> patterns = values(manifest, option);
        return patterns.isEmpty()
                ? ""
                : ", " + preposition + " “" + String.join("” or “", patterns) + "” in the address";
    }

    private static List<String> values(Manifest manifest, String option) {
        List<String> command = manifest.command();
        return IntStream.range(1, command.size())
                .filter(i -> command.get(i - 1).equals(option))
                .mapToObj(command::get)
                .distinct()
                .toList();
    }

    private static String firstOf(List<String> names, String noun) {
        int others = names.size() - INPUTS_NAMED;
        return String.join(", ", names.subList(0, Math.min(names.size(), INPUTS_NAMED)))
                + (others > 0 ? " and " + Figures.counted(others, "more " + noun) : "");
    }

    private static String mainSites(Run run) {
        Map<String, Long> articles = run.parts().stream()
                .collect(Collectors.groupingBy(Part::site, TreeMap::new, Collectors.summingLong(Part::articles)));
        String largest = articles.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(SITES_NAMED)
                .map(site -> site.getKey() + " ("
                        + Figures.percent(
                                site.getValue(), run.manifest().articles().counted()) + ")")
                .collect(Collectors.joining(", "));
        int others = articles.size() - SITES_NAMED;
        return others > 0 ? largest + " and " + Figures.whole(others) + " more" : largest;
    }

    private static String period(List<Part> parts) {
        SortedSet<String> months = parts.stream()
                .map(Part::month)
                .filter(month -> !month.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        if (months.isEmpty()) {
            return "";
        }
        long undated = parts.stream()
                .filter(part -> part.month().isEmpty())
                .mapToLong(Part::articles)
                .sum();
        return named(months.first())
                + (months.size() == 1 ? "" : " to " + named(months.last()))
                + (undated == 0 ? "" : " (" + Figures.whole(undated) + " undated)");
    }

    private static String named(String text) {
        YearMonth month = YearMonth.parse(text);
        String name = month.getMonth().name();
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT) + " " + month.getYear();
    }

    private static String quoted(String argument) {
        return NEEDS_NO_QUOTES.matcher(argument).matches() ? argument : "'" + argument.replace("'", "'\\''") + "'";
    }

    private static List<Outcome> outcomes(Run run) {
        Manifest.Articles articles = run.manifest().articles();
        List<Outcome> outcomes = new ArrayList<>();
        outcomes.add(outcome(
                articles,
                "counted",
                "Counted",
                articles.counted(),
                "The list is made of these." + repeats(run.manifest()),
                ""));
        outcomes.add(outcome(
                articles,
                "duplicate",
                "Duplicates",
                articles.duplicate(),
                "The same text as an earlier article, or nearly, such as a wire story or a page crawled twice.",
                ""));
        for (SkipReason reason : SkipReason.values()) {
            List<SkipCount> skips =
                    run.skips().stream().filter(skip -> skip.reason() == reason).toList();
            if (!skips.isEmpty()) {
                long count = skips.stream().mapToLong(SkipCount::count).sum();
                outcomes.add(outcome(
                        articles, "skipped", "Skipped: " + reason.label(), count, meaning(reason), sources(skips)));
            }
        }
        return outcomes;
    }

    private static String repeats(Manifest manifest) {
        long repeated = manifest.repeats().tokens();
        if (manifest.settings().keepRepeats()) {
            return " Sentences that they repeat count every time.";
        }
        long all = repeated + manifest.tokens().study() + manifest.tokens().other();
        return repeated == 0
                ? " They repeat no sentence."
                : " Their repeats of a sentence, such as footers, are left out: %s (%s)."
                        .formatted(Figures.counted(repeated, "token"), Figures.percent(repeated, all));
    }

    private static Outcome outcome(
            Manifest.Articles articles, String kind, String name, long count, String meaning, String sources) {
        return new Outcome(kind, name, count, Figures.percent(count, articles.read()), meaning, sources);
    }

    private static String sources(List<SkipCount> skips) {
        String largest = skips.stream()
                .sorted(Comparator.comparingLong(SkipCount::count).reversed())
                .limit(SOURCES_NAMED)
                .map(SkipCount::source)
                .collect(Collectors.joining(", "));
        int others = skips.size() - SOURCES_NAMED;
        return others > 0 ? largest + " and " + Figures.counted(others, "more file") + " (see skipped.tsv)" : largest;
    }

    private static String meaning(SkipReason reason) {
        return switch (reason) {
            case NOT_JAPANESE -> "The text is in another language.";
            case NO_ARTICLE -> "A front page, index, shop page or empty text: there is no article in it.";
            case NOT_A_PAGE -> "A picture, PDF or other record that is neither HTML nor text.";
            case HTTP_STATUS -> "The site gave the crawler a redirect or an error in place of the page.";
            case OTHER_SITE -> "Not on any of the sites that were asked for.";
            case EXCLUDED -> "Its URL and file are not among those that were asked for.";
            case OTHER_MONTH -> "Not dated in any of the months that were asked for.";
            case MALFORMED -> "The record, line or file is damaged.";
            case TOO_LARGE -> "Over the size limit for one page or text.";
            case MISSING -> "The selection names a record that is not there.";
            case TRUNCATED -> "The file ends early, and the rest of it is lost.";
            case UNSUPPORTED -> "A file that Hindo does not read, such as a PDF in an archive.";
            case WRONG_FORMAT -> "The file is not what its name says.";
        };
    }

    /** One thing that became of what was read. Its {@code kind} chooses its colour. */
    record Outcome(String kind, String name, long count, String share, String meaning, String sources) {}
}
