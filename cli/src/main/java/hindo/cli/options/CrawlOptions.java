package hindo.cli.options;

import hindo.core.UnusableInputException;
import hindo.core.article.NameFilter;
import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** Which of Common Crawl's pages to take, on either engine. */
public final class CrawlOptions {
    private static final Pattern MONTH = Pattern.compile("(\\d{4})[-/.]?(0?[1-9]|1[0-2])");

    @Option(
            names = "--crawl",
            arity = "1..*",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "ID...",
            description = "Take pages from these crawls: latest, or ids such as CC-MAIN-2021-21. Needs --site.")
    List<String> crawls = new ArrayList<>();

    @Option(
            names = "--site",
            arity = "1..*",
            split = ",",
            hideParamSyntax = true,
            paramLabel = "HOST...",
            description = "Only these hosts and their subdomains.")
    List<String> sites = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "PATTERN",
            description = "Only URLs or file names that contain this, where * is any text. May be repeated.")
    List<String> include = new ArrayList<>();

    @Option(
            names = "--exclude",
            paramLabel = "PATTERN",
            description = "No URLs or file names that contain this. May be repeated.")
    List<String> exclude = new ArrayList<>();

    @Option(
            names = "--limit",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "With --crawl: a repeatable sample of this many pages.")
    int limit;

    @Option(
            names = "--news",
            paramLabel = "YYYY-MM",
            description = "Take pages from this month of CC-NEWS. Needs --files.")
    String news = "";

    @Option(
            names = "--files",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "With --news: how many files, spread over the month. Each is about 1 GB.")
    int files;

    /** The query, if {@code --crawl} was given. */
    public Optional<CrawlQuery> query() {
        check();
        return crawls.isEmpty()
                ? Optional.empty()
                : Optional.of(new CrawlQuery(crawls, sites, include, exclude, limit));
    }

    /** The files, if {@code --news} was given. */
    public Optional<NewsFiles> news() {
        check();
        if (news.isEmpty()) {
            return Optional.empty();
        }
        Matcher month = MONTH.matcher(news);
        if (!month.matches()) {
            throw new UnusableInputException("--news takes a month such as 2026-11, not \"" + news + "\"");
        }
        return Optional.of(
                new NewsFiles(YearMonth.of(Integer.parseInt(month.group(1)), Integer.parseInt(month.group(2))), files));
    }

    /** The sites to keep while counting. With {@code --crawl} the selection has done that already. */
    public List<String> sitesToKeep() {
        return crawls.isEmpty()
                ? sites.stream().map(CrawlQuery::host).distinct().toList()
                : List.of();
    }

    /** The same for the URLs and files. */
    NameFilter namesToKeep() {
        return crawls.isEmpty() ? new NameFilter(include, exclude) : NameFilter.ALL;
    }

    private void check() {
        if (!crawls.isEmpty() && !news.isEmpty()) {
            throw new UnusableInputException("Give --crawl or --news, not both");
        }
        if (crawls.isEmpty() && limit > 0) {
            throw new UnusableInputException("--limit goes with --crawl");
        }
        if (news.isEmpty() != (files == 0)) {
            throw new UnusableInputException(
                    "--news and --files go together, as in --news 2026-11 --files 4. A file is about 1 GB");
        }
    }
}
