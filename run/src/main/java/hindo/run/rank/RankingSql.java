package hindo.run.rank;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;

/**
 * Chains the files of {@code athena-sql/} into queries. Each file is one SELECT over the names of the earlier ones. An
 * engine brings the two steps that depend on it.
 *
 * @param articles a SELECT of one run's {@link hindo.core.task.Article} rows, each once, without their words
 * @param unpacked a SELECT of {@code task, position, site, month, line} for the articles in {@code kept}
 */
public record RankingSql(String articles, String unpacked) {

    /** The text of a file in {@code athena-sql/}. */
    public static String file(String name) {
        try {
            return IOUtils.resourceToString("/athena-sql/" + name + ".sql", UTF_8);
        } catch (IOException absent) {
            throw new UncheckedIOException(absent);
        }
    }

    /** The steps up to {@code parts}, {@code forms} and {@code words}, for a SELECT to follow. */
    public String withWords() {
        return withEntries(file("lines-by-part")) + step("parts") + step("forms") + step("words");
    }

    public String rank() {
        return withWords() + "\n" + file("rank");
    }

    public String parts() {
        return withKept() + "\n" + file("parts");
    }

    public String dataArticles() {
        return withKept() + "\n" + file("data-articles");
    }

    public String dataCounts() {
        return withEntries("SELECT task, position, line FROM unpacked") + "\n" + file("data-counts");
    }

    private String withKept() {
        return "WITH articles AS (\n" + articles.strip() + "\n)" + step("kept");
    }

    private String withEntries(String lines) {
        return withKept() + step("unpacked", unpacked) + step("lines", lines) + step("entries");
    }

    private static String step(String name) {
        return step(name, file(name));
    }

    private static String step(String name, String select) {
        return ",\n" + name + " AS (\n" + select.strip() + "\n)";
    }
}
