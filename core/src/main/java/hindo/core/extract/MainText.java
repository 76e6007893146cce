package hindo.core.extract;

import java.util.List;

/**
 * What is counted from a page.
 *
 * @param headline one line, without the site's name; may be empty
 * @param body the article's blocks, separated by line feeds, without the headline, dates or the site's own text
 */
public record MainText(String headline, String body) {
    /** A headline without a body is no article. */
    static MainText of(String headline, List<Line> body) {
        return new MainText(
                body.isEmpty() ? "" : headline,
                String.join("\n", body.stream().map(line -> line.text).toList()));
    }

    /** The headline and the body, on lines of their own. */
    public String text() {
        return headline.isEmpty() || body.isEmpty() ? headline + body : headline + '\n' + body;
    }

    /** Whether the page holds no article. */
    public boolean isEmpty() {
        return headline.isEmpty() && body.isEmpty();
    }
}
