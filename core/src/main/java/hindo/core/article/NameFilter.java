package hindo.core.article;

import hindo.core.UnusableInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What {@code --include} and {@code --exclude} let through. In a pattern, {@code *} stands for any characters.
 *
 * @param include one of an article's names must contain one of these, if there are any
 * @param exclude none of its names may contain any of these
 */
public record NameFilter(List<String> include, List<String> exclude) {
    public static final NameFilter ALL = new NameFilter(List.of(), List.of());

    /** Checks what the user typed. */
    public NameFilter {
        if (Stream.concat(include.stream(), exclude.stream())
                .anyMatch(pattern -> !pattern.matches("\\P{Cntrl}{1,500}"))) {
            throw new UnusableInputException(
                    "A pattern of --include or --exclude is 1 to 500 characters on one line, such as /articles/");
        }
        include = List.copyOf(include);
        exclude = List.copyOf(exclude);
    }

    /** Tests an article by its names, such as its URL and its file. */
    public boolean passes(String... names) {
        return (include.isEmpty() || anyContains(names, include)) && !anyContains(names, exclude);
    }

    /** The options that ask for this filter. */
    public List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        include.forEach(pattern -> arguments.addAll(List.of("--include", pattern)));
        exclude.forEach(pattern -> arguments.addAll(List.of("--exclude", pattern)));
        return arguments;
    }

    private static boolean anyContains(String[] names, List<String> patterns) {
        return patterns.stream().anyMatch(pattern -> Stream.of(names).anyMatch(name -> contains(name, pattern)));
    }

    private static boolean contains(String name, String pattern) {
        int from = 0;
        for (String piece : pattern.split("\\*", -1)) {
            int at = name.indexOf(piece, from);
            if (at < 0) {
                return false;
            }
            from = at + piece.length();
        }
        return true;
    }
}
