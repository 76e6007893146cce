package hindo.run;

import hindo.core.Hindo;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.Part;
import hindo.run.folder.Run;
import hindo.run.folder.RunTables;
import hindo.run.folder.WordRow;
import hindo.run.rank.Ranking;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/** The last step of both engines: from a ranking to the files of a run folder. */
record RunResults(Engine.Provenance provenance, RunStatus status, Ranking ranking) {

    /** Writes the lists and the report, and the manifest last. {@code data/} must be in place already, if at all. */
    Run writeTo(ClaimedFolder folder, RunDriver.ReportWriter report) throws IOException {
        Run run = new Run(manifest(folder.id()), ranking.studyWords(), ranking.parts(), status.skips());
        RunTables.write(folder.path(), run, ranking.otherWords(), ranking.commonestRepeats());
        report.write(folder.path(), run);
        folder.writeManifest(run.manifest());
        return run;
    }

    private Manifest manifest(String id) throws IOException {
        long counted = ranking.parts().stream().mapToLong(Part::articles).sum();
        long duplicates = ranking.parts().stream().mapToLong(Part::duplicates).sum();
        long tokens = ranking.parts().stream().mapToLong(Part::tokens).sum();
        Manifest.Totals ranked = new Manifest.Totals(tokens(ranking.studyWords()), tokens(ranking.otherWords()));
        if (counted + duplicates != status.articles() || tokens != ranked.study() + ranked.other()) {
            throw new IOException(
                    "The ranking does not add up: it has %s articles and %s tokens, where %s and %s were counted"
                            .formatted(
                                    counted + duplicates, ranked.study() + ranked.other(), status.articles(), tokens));
        }
        return new Manifest(
                Manifest.FORMAT_VERSION,
                Hindo.VERSION,
                id,
                LocalDate.now(ZoneOffset.UTC).toString(),
                !status.gaps().isEmpty(),
                status.gaps(),
                provenance.command(),
                provenance.inputs(),
                provenance.settings(),
                status.requireOneVersion(),
                new Manifest.Articles(status.read(), counted, duplicates, status.skipsByReason()),
                ranked,
                new Manifest.Totals(
                        ranking.studyWords().size(), ranking.otherWords().size()),
                ranking.repeats());
    }

    private static long tokens(List<WordRow> words) {
        return words.stream().mapToLong(WordRow::count).sum();
    }
}
