package hindo.core.read;

import hindo.core.read.Item.Prose;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Markdown, without its front matter, code, addresses and markup. It goes through HTML, since it may hold some. */
final class Markdown extends TextFormat {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(TABLES).build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(TABLES).build();

    private static final Pattern FRONT_MATTER = Pattern.compile(
            "(?s)\\A\\s*+(---|\\+\\+\\+)\\h*+\\n(?=#|[^\\s:=]++\\h*+[:=]).*?\\n(?:\\1|\\.\\.\\.)\\h*+(?:\\n|\\z)");
    private static final Pattern OWN_MARK = Pattern.compile("(?m)\\A#{1,6} |^```|]\\((?:https?:|\\.{0,2}/)");

    /** CommonMark leaves the marks in **「強調」**です, and knows no bare address, footnote or strikethrough. */
    private static final Pattern LEFT_OVER = Pattern.compile("https?://[!-~]++|\\*\\*|~~|\\[\\^[^\\[\\]\\s]++]:?");

    Markdown() {
        super("Markdown", "md", "markdown");
    }

    @Override
    boolean recognizes(InputFile file) throws IOException {
        String head = withLineFeeds(file.headText());
        return FRONT_MATTER.matcher(head).lookingAt() || OWN_MARK.matcher(head).find();
    }

    @Override
    boolean trustsName(InputFile file) throws IOException {
        return file.isText();
    }

    @Override
    protected Prose prose(String content) {
        // CommonMark would take the footnote "[^1]: 説明" for a link's address, and drop it.
        String source = FRONT_MATTER
                .matcher(withLineFeeds(content))
                .replaceFirst("")
                .replaceAll("(?m)^\\[\\^[^]\\s]++]:", "\n");
        Document page = Jsoup.parseBodyFragment(RENDERER.render(PARSER.parse(source)));
        page.select("pre, code").forEach(code -> code.text(" "));
        return new Prose("", LEFT_OVER.matcher(WholeText.of(page.body())).replaceAll(""), false);
    }
}
