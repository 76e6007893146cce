package hindo.study.phrases;

import hindo.local.Corpus;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.study.glossary.Glossary;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** A run's phrases, and the table of them that a run without a corpus may have as {@code phrases.tsv}. */
public final class PhraseTable {
    private static final List<String> COLUMNS =
            List.of("rank", "phrase", "reading", "count", "per_million", "articles", "word_rank", "spellings");

    private PhraseTable() {}

    /** Counts them in the run's corpus, or else reads its table. They are empty if it has neither. */
    public static Optional<List<PhraseRow>> of(Path folder, Run run, IOSupplier<Glossary> glossary) throws IOException {
        Optional<Corpus> corpus = Corpus.withText(folder, run.manifest());
        if (corpus.isEmpty()) {
            return read(folder);
        }
        Glossary phrases = glossary.get();
        return Optional.of(corpus.get().scan(scan -> PhraseCounts.of(scan, phrases)));
    }

    public static Optional<List<PhraseRow>> read(Path folder) {
        return Optional.of(folder.resolve(RunFiles.PHRASES))
                .filter(Files::isRegularFile)
                .map(file -> RunFolder.table(
                        file,
                        COLUMNS,
                        row -> new PhraseRow(
                                List.of(row.get(7).replaceFirst("^'", "").split(";", -1)),
                                row.get(2),
                                Long.parseLong(row.get(3)),
                                Long.parseLong(row.get(5)))));
    }

    public static void print(List<PhraseRow> rows, Run run, PrintWriter out) {
        out.print(String.join("\t", COLUMNS) + "\n");
        int rank = 0;
        for (PhraseRow row : rows) {
            out.print(String.format(
                    Locale.ROOT,
                    "%d\t%s\t%s\t%d\t%.2f\t%d\t%d\t%s\n",
                    ++rank,
                    cell(row.text()),
                    cell(row.reading()),
                    row.count(),
                    row.count() * 1e6 / run.manifest().allTokens(),
                    row.articles(),
                    WordRow.rankOf(row.count(), run.words()),
                    cell(String.join(";", row.spellings()))));
        }
    }

    private static String cell(String text) {
        return RunTables.asText(text.replace('\t', ' '));
    }
}
