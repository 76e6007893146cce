package hindo.run.folder;

import hindo.core.CodePointOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One way that the corpus spells a word. In a list they stand as {@code 子ども=2;子供=1}. */
public record Spelling(String text, long count) {
    private static final Pattern ITEM = Pattern.compile("(.+?)=(\\d+)(?:;|$)", Pattern.DOTALL);

    public static List<Spelling> commonestFirst(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .map(entry -> new Spelling(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingLong(Spelling::count)
                        .reversed()
                        .thenComparing(Spelling::text, CodePointOrder::compare))
                .toList();
    }

    static String format(List<Spelling> spellings) {
        return spellings.stream().map(one -> one.text + "=" + one.count).collect(Collectors.joining(";"));
    }

    public static List<Spelling> parse(String column) {
        List<Spelling> spellings = new ArrayList<>();
        for (Matcher item = ITEM.matcher(column); item.find(); ) {
            spellings.add(new Spelling(item.group(1), Long.parseLong(item.group(2))));
        }
        return List.copyOf(spellings);
    }
}
