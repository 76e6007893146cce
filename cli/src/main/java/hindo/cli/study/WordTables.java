package hindo.cli.study;

import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.study.word.LineSample.Line;
import hindo.study.word.WordProfile;
import hindo.study.word.WordProfile.Filler;
import hindo.study.word.WordProfile.Neighbour;
import hindo.study.word.WordProfile.Rate;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints a word's profile with its first {@code mostWords} neighbours and fillers, for people or for programs. */
record WordTables(WordProfile profile, int mostWords, PrintWriter out) {
    private static final int MONTHS_SHOWN = 24;
    private static final int SITES_SHOWN = 10;
    private static final int OTHERS_SHOWN = 6;
    private static final int CONTEXT_LETTERS = 24;
    private static final int BAR_WIDTH = 30;
    private static final List<String> COLUMNS = List.of(
            "kind", "name", "reading", "rank", "count", "score", "before", "match", "after", "source", "articles");

    void printForPeople() {
        if (profile.rows().isEmpty()) {
            Rate all = profile.total().rate();
            out.printf(
                    Locale.ROOT,
                    "%s, phrase%nAs common as rank %,d; count %,d (%.2f per million), articles %,d%n",
                    all.name(),
                    profile.total().rank(),
                    all.count(),
                    all.perMillion(),
                    profile.total().articles());
        } else {
            printRow(profile.rows().get(0));
        }
        WordProfile.Usage usage = profile.usage();
        printWords(
                "count",
                "percent",
                "filled by",
                usage.fillers().stream()
                        .limit(mostWords)
                        .map(filler -> wordLine(
                                filler.count(),
                                filler.articles(),
                                percent(filler),
                                named(filler.words(), filler.reading())))
                        .toList());
        boolean byYear = usage.months().size() > MONTHS_SHOWN;
        printRates(byYear ? "Year (--tsv has months)" : "Month", byYear ? usage.years() : usage.months());
        printRates("Site", usage.sites().stream().limit(SITES_SHOWN).toList());
        if (usage.sites().size() > SITES_SHOWN) {
            out.printf(Locale.ROOT, "and %,d more sites%n", usage.sites().size() - SITES_SHOWN);
        }
        printWords(
                "together",
                "logDice",
                "neighbour",
                usage.neighbours().stream()
                        .limit(mostWords)
                        .map(other -> wordLine(other.pairs(), other.articles(), other.logDice(), named(other.row())))
                        .toList());
        for (Line line : usage.lines()) {
            out.printf("%n%s【%s】%s%n", end(line.before()), line.match(), beginning(line.after()));
            out.println(("    " + line.origin() + " " + line.month()).stripTrailing());
        }
    }

    private void printRow(WordRow row) {
        out.printf("%s, %s%n", named(row), row.pos().label());
        out.printf(
                Locale.ROOT,
                "%s; count %,d (%s per million), articles %,d, sites %,d%n",
                row.wordClass().isStudyWord()
                        ? String.format(Locale.ROOT, "Rank %,d, study rank %,d", row.rank(), row.studyRank())
                        : "No study word (" + row.wordClass().label() + ")",
                row.count(),
                row.perMillion(),
                row.documents(),
                row.sites());
        out.println("Spellings: "
                + row.spellings().stream()
                        .map(one -> one.text() + " " + one.count())
                        .collect(Collectors.joining(", ")));
        if (profile.rows().size() > 1) {
            out.println("Or did you mean: "
                    + profile.rows().stream()
                            .skip(1)
                            .limit(OTHERS_SHOWN)
                            .map(other -> named(other) + " " + other.count()
                                    + (other.wordClass() == row.wordClass()
                                            ? ""
                                            : " (--class " + other.wordClass().label() + ")"))
                            .collect(Collectors.joining(", ")));
        }
    }

    private void printWords(String count, String score, String title, List<String> lines) {
        if (!lines.isEmpty()) {
            out.printf("%n%9s %9s %8s  %s%n", count, "articles", score, title);
            lines.forEach(out::println);
        }
    }

    private static String wordLine(long count, long articles, double score, String word) {
        return String.format(Locale.ROOT, "%,9d %,9d %8.2f  %s", count, articles, score, word);
    }

    private double percent(Filler filler) {
        return 100.0 * filler.count() / profile.total().rate().count();
    }

    private void printRates(String title, List<Rate> rates) {
        double highest = rates.stream().mapToDouble(Rate::perMillion).max().orElse(0);
        if (highest > 0) {
            out.printf("%n%-28s %7s %12s%n", title, "count", "per million");
        }
        for (Rate rate : rates) {
            String bar = "#".repeat((int) Math.round(BAR_WIDTH * rate.perMillion() / highest));
            String name = rate.name().isEmpty() ? "no date" : rate.name();
            out.println(String.format(Locale.ROOT, "%-28s %,7d %12.2f  %s", name, rate.count(), rate.perMillion(), bar)
                    .stripTrailing());
        }
    }

    /** Prints every filler, since a script can cut the table itself. */
    void printTsv() {
        printFields(COLUMNS.toArray());
        if (profile.rows().isEmpty()) {
            Rate all = profile.total().rate();
            printCount(
                    "phrase",
                    all.name(),
                    "",
                    profile.total().rank(),
                    all.count(),
                    decimal(all.perMillion()),
                    profile.total().articles());
        } else {
            WordRow row = profile.rows().get(0);
            printCount(
                    row.wordClass().isStudyWord() ? "word" : "other-word",
                    row.word(),
                    row.reading(),
                    row.rank(),
                    row.count(),
                    row.perMillion(),
                    row.documents());
        }
        WordProfile.Usage usage = profile.usage();
        for (Filler filler : usage.fillers()) {
            printCount(
                    "filler",
                    filler.words(),
                    filler.reading(),
                    "",
                    filler.count(),
                    decimal(percent(filler)),
                    filler.articles());
        }
        usage.months()
                .forEach(rate -> printFields("month", rate.name(), "", "", rate.count(), decimal(rate.perMillion())));
        usage.sites()
                .forEach(rate -> printFields("site", rate.name(), "", "", rate.count(), decimal(rate.perMillion())));
        for (Neighbour other : usage.neighbours().stream().limit(mostWords).toList()) {
            WordRow row = other.row();
            printCount(
                    "neighbour",
                    row.word(),
                    row.reading(),
                    row.rank(),
                    other.pairs(),
                    decimal(other.logDice()),
                    other.articles());
        }
        for (Line line : usage.lines()) {
            printFields("line", line.month(), "", "", "", "", line.before(), line.match(), line.after(), line.origin());
        }
    }

    private void printCount(
            String kind, String name, String reading, Object rank, long count, BigDecimal score, long articles) {
        printFields(kind, name, reading, rank, count, score, "", "", "", "", articles);
    }

    private void printFields(Object... fields) {
        out.print(Stream.concat(Stream.of(fields), Stream.generate(() -> ""))
                .limit(COLUMNS.size())
                .map(field ->
                        field instanceof String text ? RunTables.asText(text.replaceAll("\\s", " ")) : field.toString())
                .collect(Collectors.joining("\t", "", "\n")));
    }

    private static BigDecimal decimal(double value) {
        return BigDecimal.valueOf(value).setScale(2, RoundingMode.HALF_UP);
    }

    private static String named(WordRow row) {
        return named(row.word(), row.reading());
    }

    private static String named(String word, String reading) {
        return word.equals(reading) ? word : word + " (" + reading + ")";
    }

    private static String beginning(String text) {
        return text.codePointCount(0, text.length()) <= CONTEXT_LETTERS
                ? text
                : text.substring(0, text.offsetByCodePoints(0, CONTEXT_LETTERS)) + "…";
    }

    private static String end(String text) {
        return text.codePointCount(0, text.length()) <= CONTEXT_LETTERS
                ? text
                : "…" + text.substring(text.offsetByCodePoints(text.length(), -CONTEXT_LETTERS));
    }
}
