package hindo.benchmarks.speed;

import hindo.core.testing.Story;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Entities;

/** Six real Yahoo! News pages of about 105 kB, with other articles put in place of their own. */
public final class RealSizePages {
    static final int CHARACTERS = 1500;

    private final List<String> shells = new ArrayList<>();
    private final NewsText text;

    public RealSizePages(Path data) throws IOException {
        text = new NewsText(data.resolve("text"));
        for (int i = 1; i <= 6; i++) {
            Document page = Jsoup.parse(data.resolve("pages/html/news.yahoo.co.jp-" + i + ".html"), "UTF-8");
            page.outputSettings().prettyPrint(false);
            String title = page.expectFirst("article h1").text();
            page.expectFirst("article h1").text("@@TITLE@@");
            page.expectFirst(".article_body").text("@@BODY@@");
            shells.add(page.outerHtml().replace(title, "@@TITLE@@"));
        }
    }

    public String page(int number) {
        Story story = text.article(number, CHARACTERS, 1);
        return shells.get(number % shells.size())
                .replace("@@TITLE@@", Entities.escape(story.title()))
                .replace("@@BODY@@", story.paragraphs());
    }
}
