package hindo.core.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import hindo.core.article.ArticleReader;
import hindo.core.article.ReadResult;
import hindo.core.article.ReadSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads files as a run does, for the tests of formats. */
final class ReadFiles {
    private static final ArticleReader ARTICLES = new ArticleReader(ReadSettings.DEFAULT);

    private ReadFiles() {}

    static List<String> read(String name, String content) throws IOException {
        return read(name, content.getBytes(UTF_8));
    }

    static List<String> read(String name, byte[] content) throws IOException {
        InputFile file = InputFile.of(name, content);
        return read(Formats.of(file).open(file, 0));
    }

    /** Each article as its body, and each skip as its reason and place. */
    static List<String> read(ItemReader reader) throws IOException {
        List<String> results = new ArrayList<>();
        try (reader) {
            for (Item item = reader.next(); item != null; item = reader.next()) {
                ReadResult result = ARTICLES.read(item, "input");
                if (result instanceof ReadResult.NoArticle nothing) {
                    results.add((nothing.skipped().reason().label() + " "
                                    + nothing.skipped().place())
                            .strip());
                } else {
                    results.add(((ReadResult.Text) result).body());
                }
            }
        }
        return results;
    }
}
