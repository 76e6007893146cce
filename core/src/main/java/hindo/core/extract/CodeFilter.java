package hindo.core.extract;

import java.util.List;
import java.util.regex.Pattern;

/** Drops program code that no markup names, with its Japanese comments and strings, by the syntax of its lines. */
final class CodeFilter {
    private static final Pattern STATEMENT = Pattern.compile(String.join(
            "|",
            "[\\])}]+[;,]?$",
            "[A-Za-z_$@.#}].*(?:[\\w)\\]\"'];|\\{)(?: *(?://|/\\*).*)?$",
            "(?:\\w+ )?[a-z_$][\\w.$\\[\\]]* [-+:]?= \\S",
            "[\\w.$]+\\((?:\\)|[\"']|\\w+[,.(=])",
            "(?:def|class|if|elif|for|while|with) .*:$",
            "(?:import|from|return|print|echo|puts|#include) [\\w\"'<]",
            "\"[\\w-]+\" ?: ",
            "</?[a-z][a-z0-9]*(?: [a-z-]+=.*)?>(?:.*>)?$",
            "\\$ [a-z./]"));
    private static final Pattern COMMENT = Pattern.compile("//|/\\*|\\*[ /]|# |-- |<!--");
    private static final int LONGEST_STATEMENT = 300;

    private CodeFilter() {}

    /**
     * A run of code is made of statements, comments and lines without Japanese, and has a statement and one more line.
     */
    static void drop(List<Line> lines) {
        int start = 0;
        int statements = 0;
        for (int i = 0; i <= lines.size(); i++) {
            String text = i < lines.size() && !lines.get(i).isHeading() ? lines.get(i).text : "";
            boolean possible = !text.isEmpty() && text.charAt(0) < 0x80 && text.length() <= LONGEST_STATEMENT;
            if (possible && !text.endsWith("。") && STATEMENT.matcher(text).lookingAt()) {
                statements++;
            } else if (!possible || !(COMMENT.matcher(text).lookingAt() || isBareAscii(lines.get(i)))) {
                if (statements > 0 && i - start > 1) {
                    lines.subList(start, i).forEach(line -> line.drop(DropReason.CODE));
                }
                start = i + 1;
                statements = 0;
            }
        }
    }

    private static boolean isBareAscii(Line line) {
        return !line.isProse() && line.text.chars().allMatch(c -> c < 0x80);
    }
}
