package hindo.cli.study;

import hindo.run.folder.RunTables;
import hindo.study.coverage.CoverageSurvey;
import hindo.study.coverage.PartCoverage;
import hindo.study.coverage.PartCoverage.Need;
import hindo.study.coverage.PartCoverage.Settings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints the row that {@code hindo coverage} gives each article or file. */
record CoverageRows(CoverageSurvey.Result survey, Settings settings) {
    private static final String ROW = "%8s %8s %10s %10s %10s %10s  %s%n";
    private static final int LONGEST_TITLE = 40;

    void print(PrintWriter out) {
        String had = settings.withKnown() ? "your known words" : "the first %,d".formatted(settings.largestSize());
        out.printf("%nWhat %s cover, and the words needed for 95%% and 98%%:%n%n", had);
        out.printf(ROW, "words", "covered", "learn 95%", "learn 98%", "list 95%", "list 98%", "text");
        survey.parts().forEach(part -> print(part, name(part), out));
        if (survey.parts().size() > 1) {
            print(PartCoverage.of("", "", "", survey.whole(), settings), "all together", out);
        }
    }

    private void print(PartCoverage part, String name, PrintWriter out) {
        double covered = settings.withKnown()
                ? part.known()
                : part.covered().get(part.covered().size() - 1);
        List<String> cells = new ArrayList<>(List.of(Long.toString(part.occurrences()), "%.1f%%".formatted(covered)));
        cells.addAll(needs(part, "-"));
        cells.add(name);
        out.printf(ROW, cells.toArray());
    }

    void printTsv(PrintWriter out) {
        List<String> header = new ArrayList<>(List.of("source", "url", "title", "words", "different", "known"));
        settings.sizes().forEach(size -> header.add("first_" + size));
        PartCoverage.GOALS.forEach(goal -> header.add("learn_" + goal));
        PartCoverage.GOALS.forEach(goal -> header.add("list_" + goal));
        out.println(String.join("\t", header));
        for (PartCoverage part : survey.parts()) {
            List<String> cells = new ArrayList<>();
            Stream.of(part.source(), part.url(), part.title())
                    .forEach(text -> cells.add(RunTables.asText(oneLine(text).replace('"', '”'))));
            cells.add(Long.toString(part.occurrences()));
            cells.add(Integer.toString(part.different()));
            cells.add(settings.withKnown() ? percent(part.known()) : "");
            part.covered().forEach(share -> cells.add(percent(share)));
            cells.addAll(needs(part, ""));
            out.println(String.join("\t", cells));
        }
    }

    private static List<String> needs(PartCoverage part, String outOfReach) {
        return Stream.concat(
                        part.needs().stream().map(need -> Integer.toString(need.toLearn())),
                        part.needs().stream()
                                .map(Need::listSize)
                                .map(size -> size.isPresent() ? Integer.toString(size.getAsInt()) : outOfReach))
                .toList();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f", share);
    }

    private static String name(PartCoverage part) {
        String title = oneLine(part.title())
                .codePoints()
                .limit(LONGEST_TITLE)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return oneLine((part.url().isEmpty() ? part.source() : part.url()) + "  " + title);
    }

    /** A page's own text must not break the table or steer the terminal. */
    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ").strip();
    }
}
