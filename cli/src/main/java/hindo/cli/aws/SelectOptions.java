package hindo.cli.aws;

import hindo.aws.control.CrawlOrigin;
import hindo.aws.control.NamedOrigin;
import hindo.aws.control.NewsOrigin;
import hindo.aws.control.Origin;
import hindo.aws.control.Submission;
import hindo.aws.table.RunSettings;
import hindo.cli.options.CrawlOptions;
import hindo.cli.options.ReadOptions;
import hindo.cli.options.WordOptions;
import hindo.core.UnusableInputException;
import hindo.core.article.ArticleReader;
import hindo.core.article.ReadSettings;
import hindo.core.crawl.CrawlQuery;
import hindo.core.crawl.NewsFiles;
import hindo.core.input.WarcBase;
import hindo.core.storage.Locations;
import hindo.core.words.WordRule;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a run on AWS counts, and how. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SelectOptions {
    static final String INPUT = "A selection CSV, or an s3:// prefix whose files are all counted.";

    @Mixin
    CrawlOptions crawl;

    @Option(
            names = "--warc-base",
            paramLabel = "BASE",
            description = "The s3:// or http(s):// prefix of the files in a selection. Default: Common Crawl.")
    String warcBase = WarcBase.COMMON_CRAWL_S3.location();

    @Mixin
    ReadOptions reading;

    @Mixin
    WordOptions words;

    /** Tries the settings out here, where a fault in them costs nothing. */
    Submission submission(String input) throws IOException {
        Origin origin = origin(input);
        ReadSettings read = new ReadSettings(
                reading.settings().selector(), reading.settings().textField(), crawl.sitesToKeep());
        List<RunSettings.UserDictionary> dictionaries = words.userDictionaries().stream()
                .map(dictionary -> new RunSettings.UserDictionary(dictionary.name(), dictionary.sha256()))
                .toList();
        new ArticleReader(read); // refuses a selector that does not parse
        if (!dictionaries.isEmpty()) {
            WordRule.open(words.settings()).close();
        }
        return new Submission(
                origin, new RunSettings.Words(words.split(), dictionaries), words.userDictionaryFiles(), read);
    }

    private Origin origin(String input) {
        Optional<CrawlQuery> query = crawl.query();
        Optional<NewsFiles> news = crawl.news();
        if (input.isEmpty() == (query.isEmpty() && news.isEmpty())) {
            throw new UnusableInputException(
                    "Name what to count: either --crawl, or --news, or an s3:// prefix, or a selection CSV");
        }
        if (Locations.isLocal(warcBase)) {
            throw new UnusableInputException(
                    "AWS cannot read the folder " + warcBase + ". Copy it to S3, and give that as --warc-base");
        }
        boolean commonCrawl = (warcBase + "/").startsWith(WarcBase.COMMON_CRAWL.location());
        WarcBase base = commonCrawl
                ? new WarcBase((warcBase + "/")
                        .replace(WarcBase.COMMON_CRAWL.location(), WarcBase.COMMON_CRAWL_S3.location())
                        .replaceFirst("/+$", "/"))
                : new WarcBase(warcBase);
        if (query.isPresent()) {
            return new CrawlOrigin(query.get(), base);
        }
        return news.isPresent()
                ? new NewsOrigin(news.get(), base)
                : new NamedOrigin(input, base, reading.settings().textField());
    }
}
