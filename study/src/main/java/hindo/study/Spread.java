package hindo.study;

/**
 * Counts the occurrences of something, and the articles that they are in. It must be shown one article after another.
 */
public final class Spread {
    private long count;
    private long articles;
    private long lastArticle = -1;

    public void add(long article) {
        count++;
        articles += article == lastArticle ? 0 : 1;
        lastArticle = article;
    }

    public long count() {
        return count;
    }

    public long articles() {
        return articles;
    }
}
