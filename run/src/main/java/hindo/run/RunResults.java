package hindo.run;

import hindo.core.Hindo;
import hindo.core.task.Versions;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.Part;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.run.rank.Ranking;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** The last step of both engines: from a ranking to the files of a run folder. */
public record RunResults(Recipe recipe, Versions versions, Tally tally, Ranking ranking, ReportWriter report) {

    /** Writes the lists and the report, and the manifest last. {@code data/} must be in place already, if at all. */
    public Run writeTo(ClaimedFolder folder) throws IOException {
        Run run = new Run(manifest(folder.id()), ranking.studyWords(), ranking.parts(), tally.skips());
        folder.withdrawManifest();
        RunTables.write(folder.path(), run, ranking.otherWords(), ranking.commonestRepeats());
        report.write(folder.path(), run);
        folder.writeManifest(run.manifest());
        return run;
    }

    /** Reads a finished run, and writes its report again if that is gone. */
    public static Run reopen(ClaimedFolder folder, ReportWriter report) throws IOException {
        Run run = RunFolder.read(folder.path());
        if (!Files.exists(folder.path().resolve(RunFiles.REPORT))) {
            report.write(folder.path(), run);
        }
        return run;
    }

    private Manifest manifest(String id) throws IOException {
        long counted = ranking.parts().stream().mapToLong(Part::articles).sum();
        long duplicates = ranking.parts().stream().mapToLong(Part::duplicates).sum();
        long tokens = ranking.parts().stream().mapToLong(Part::tokens).sum();
        Manifest.Totals ranked = new Manifest.Totals(tokens(ranking.studyWords()), tokens(ranking.otherWords()));
        if (counted + duplicates != tally.articles() || tokens != ranked.study() + ranked.other()) {
            throw new IOException(
                    "The ranking does not add up: it has %s articles and %s tokens, where %s and %s were counted"
                            .formatted(
                                    counted + duplicates, ranked.study() + ranked.other(), tally.articles(), tokens));
        }
        return new Manifest(
                Manifest.FORMAT_VERSION,
                Hindo.VERSION,
                id,
                LocalDate.now(ZoneOffset.UTC).toString(),
                !tally.gaps().isEmpty(),
                tally.gaps(),
                recipe.command(),
                recipe.inputs(),
                recipe.settings(),
                versions,
                new Manifest.Articles(tally.read(), counted, duplicates, tally.skipsByReason()),
                ranked,
                new Manifest.Totals(
                        ranking.studyWords().size(), ranking.otherWords().size()),
                ranking.repeats());
    }

    private static long tokens(List<WordRow> words) {
        return words.stream().mapToLong(WordRow::count).sum();
    }
}
