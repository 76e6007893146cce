package hindo.core;

/** The largest input that Hindo takes. Within these, a run fits a 512 MB heap. */
public final class Limits {
    /** A WARC record or a page, as stored and again after decompression. Common Crawl cuts pages at 5 MiB. */
    public static final int PAGE_BYTES = 16 << 20;

    /** Each tag becomes an object of some hundred bytes. A large front page has 10,000. */
    public static final int PAGE_TAGS = 300_000;

    /** A plain text file, after decompression. */
    public static final int TEXT_BYTES = 64 << 20;

    /** A line of JSON Lines. */
    public static final int LINE_CHARACTERS = 20_000_000;

    /** Different words and spellings in one article. 50 MB of real news has about 100,000. */
    public static final int ARTICLE_WORDS = 400_000;

    /** Sentences and lines in one article. 50 MB of real news has about 350,000. */
    public static final int ARTICLE_SENTENCES = 1_500_000;

    public static final int SELECTION_ROWS = 100_000_000;

    /** A field of a selection, and a URL. */
    public static final int FIELD_CHARACTERS = 65_536;

    private Limits() {}
}
