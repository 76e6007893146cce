package hindo.cli.study;

import hindo.cli.options.Numbers;
import hindo.local.Corpus;
import hindo.run.folder.Run;
import hindo.run.folder.WordRow;
import hindo.study.StudyRun;
import hindo.study.phrases.Ngrams;
import hindo.study.phrases.PhraseRow;
import hindo.study.phrases.PhraseTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code hindo phrases}. */
@Command(
        name = "phrases",
        sortOptions = false,
        description =
                "Ranks a run's compounds and idioms, or its n-grams. A compound does not count where it is part of a longer one.",
        footer = {"", "Examples:", "  hindo phrases out", "  hindo phrases out --ngrams 3 --tsv"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class PhrasesCommand implements Callable<Integer> {
    private static final int TABLE_ROWS = 30;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "RUN", converter = RunName.class, description = RunName.HELP)
    Path folder;

    @Option(
            names = "--ngrams",
            paramLabel = "N",
            description = "Rank all sequences of N words, from 2 to 10, as they are written.")
    @Nullable
    Integer length;

    @Option(
            names = "--top",
            paramLabel = "N",
            converter = Numbers.Positive.class,
            description = "How many to list. Default: 30 in the table, all in TSV.")
    @Nullable
    Integer top;

    @Option(names = "--tsv", description = "Print tab-separated values, for a spreadsheet or script.")
    boolean tsv;

    @Mixin
    GlossaryOption glossary;

    @Override
    public Integer call() throws IOException {
        if (length != null && (length < 2 || length > Ngrams.LONGEST)) {
            throw new ParameterException(spec.commandLine(), "--ngrams takes a number from 2 to " + Ngrams.LONGEST);
        }
        PrintWriter err = spec.commandLine().getErr();
        Run run = StudyRun.read(folder, err::println);
        int most = Objects.requireNonNullElse(top, tsv ? Integer.MAX_VALUE : TABLE_ROWS);
        List<PhraseRow> all = length != null
                ? ngrams(run, length, most)
                : PhraseTable.of(folder, run, () -> glossary.read(err::println))
                        .orElseThrow(() -> Corpus.noText(folder, run.manifest()));
        List<PhraseRow> rows = all.subList(0, Math.min(most, all.size()));
        if (tsv) {
            PhraseTable.print(rows, run, spec.commandLine().getOut());
        } else {
            printAligned(rows, run, spec.commandLine().getOut());
            err.println((length == null ? whole(rows.size()) + " of " + whole(all.size()) + ". " : "")
                    + "Word rank is the rank of a word with that count.");
        }
        return ExitCode.OK;
    }

    private List<PhraseRow> ngrams(Run run, int words, int most) throws IOException {
        Ngrams ngrams = Corpus.requireText(folder, run.manifest()).scan(scan -> Ngrams.of(scan, words));
        if (ngrams.leastCount() > 1 && ngrams.rows().size() < most) {
            spec.commandLine()
                    .getErr()
                    .printf(
                            Locale.ROOT,
                            "The run has too many n-grams to list, so those that occur under %,d times are left out.%n",
                            ngrams.leastCount());
        }
        return ngrams.rows();
    }

    private void printAligned(List<PhraseRow> rows, Run run, PrintWriter out) {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of("Phrase", length == null ? "Reading" : "", "Count", "Articles", "Word rank"));
        for (PhraseRow row : rows) {
            table.add(List.of(
                    row.text(),
                    row.reading(),
                    whole(row.count()),
                    whole(row.articles()),
                    whole(WordRow.rankOf(row.count(), run.words()))));
        }
        out.print(AlignedTable.of(table, 2));
        out.flush();
    }

    private static String whole(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
