package hindo.run.folder;

import java.util.List;

/**
 * One site in one month: a row of {@code parts.tsv}.
 *
 * @param month such as {@code 2024-03}, or empty
 * @param articles those that count
 * @param duplicates the further copies of them, wherever those were found
 */
public record Part(String site, String month, long articles, long duplicates, long tokens) {
    static final List<String> COLUMNS = List.of("site", "month", "articles", "duplicates", "tokens");

    public static Part parse(List<String> fields) {
        return new Part(
                fields.get(0),
                fields.get(1),
                Long.parseLong(fields.get(2)),
                Long.parseLong(fields.get(3)),
                Long.parseLong(fields.get(4)));
    }

    List<String> fields() {
        return List.of(site, month, Long.toString(articles), Long.toString(duplicates), Long.toString(tokens));
    }
}
