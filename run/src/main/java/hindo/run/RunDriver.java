package hindo.run;

import hindo.core.UnusableInputException;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Manifest;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
import hindo.run.folder.RunTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Takes a run from its spec to its folder, on either engine. Every step can be repeated, so the same command resumes a
 * run wherever it stopped.
 */
public record RunDriver(boolean allowPartial, RunListener listener, ReportWriter report) {

    /**
     * Selects, counts, ranks and writes the folder.
     *
     * @throws IncompleteRunException if work is left and no partial list is wanted
     * @throws UnusableInputException if the folder is another run's, or the input has no Japanese
     */
    public Run run(Engine engine, Path out) throws IOException {
        try (ClaimedFolder folder = ClaimedFolder.claim(out, engine.identity())) {
            if (folder.beginsAgain()) {
                listener.message("The input or Hindo has changed since this run began, so counting starts again.");
            }
            Engine.Contents contents = engine.contents();
            if (isFinished(folder, contents)) {
                if (contents.corpus() == Engine.CorpusUse.REMOVE) {
                    folder.removeCorpus();
                }
                return reopen(folder, contents.top());
            }
            claimCorpus(folder, contents);
            try (Engine.Job job = engine.select(folder)) {
                if (job.isResumed() && needsRetry(job.status())) {
                    retry(job);
                }
                job.count();
                rank(job);
                return write(job, folder, contents);
            }
        }
    }

    /** Has the unfinished tasks done again, and those whose input could not be read. */
    public static void retry(Engine.Job job) throws IOException {
        job.retry(job.status().tasksToRepair());
    }

    /** Ranks a run that is complete, or what there is of it if a partial list is wanted. */
    public void rank(Engine.Job job) throws IOException {
        RunStatus status = job.status();
        if (!status.gaps().isEmpty() && !(allowPartial && status.articles() > 0)) {
            status.describeFailures().forEach(listener::message);
            throw new IncompleteRunException("The run is incomplete, so there is no list: %s.\n%s"
                    .formatted(String.join("; ", status.gaps()), job.advice(status)));
        }
        if (status.articles() == 0) {
            throw new UnusableInputException(status.whyNothingCounted());
        }
        status.requireOneVersion();
        job.rank(status);
    }

    /** Writes the folder of a run that an earlier command has ranked. */
    public Run download(Engine.Job job, ClaimedFolder folder, Engine.Contents contents) throws IOException {
        if (isFinished(folder, contents)) {
            return reopen(folder, contents.top());
        }
        claimCorpus(folder, contents);
        return write(job, folder, contents);
    }

    /** Gives a finished run another length of {@code top.csv}, with no look at its inputs. */
    public Run relist(Path run, int top) throws IOException {
        Manifest manifest = RunFolder.manifest(run);
        if (manifest.partial()) {
            throw new UnusableInputException(run + " is partial. Give --top to the command that began it");
        }
        try (ClaimedFolder folder = ClaimedFolder.claim(run, new ClaimedFolder.Owner(manifest.id(), ""))) {
            return reopen(folder, top);
        }
    }

    /** A user who has cancelled a run, or seen it fail, and now asks for what there is does not pay for more. */
    private boolean needsRetry(RunStatus status) {
        return status.isStuck() && !(allowPartial && status.activity() == RunStatus.Activity.HALTED);
    }

    private void claimCorpus(ClaimedFolder folder, Engine.Contents contents) {
        if (contents.corpus() != Engine.CorpusUse.NONE) {
            folder.claimCorpus();
        }
        if (folder.isWhole()) {
            listener.message(folder.path() + " has its lists but not its corpus, so the corpus is made.");
        }
    }

    private Run write(Engine.Job job, ClaimedFolder folder, Engine.Contents contents) throws IOException {
        RunResults results = new RunResults(job.provenance(folder), job.results());
        Run run = results.run(folder.id());
        if (folder.isWhole()) {
            return addCorpus(job, folder, run, contents.top());
        }
        folder.withdrawManifest();
        if (contents.corpus() == Engine.CorpusUse.KEEP) {
            folder.corpus().write(run.manifest(), job::writeCorpus);
        } else if (contents.corpus() == Engine.CorpusUse.REMOVE) {
            folder.removeCorpus();
        }
        results.write(run, folder, report);
        return run;
    }

    /** A finished run may have been published, so its lists stay, and it gets only a corpus that agrees with them. */
    private Run addCorpus(Engine.Job job, ClaimedFolder folder, Run counted, int top) throws IOException {
        Run kept = RunFolder.read(folder.path());
        if (!kept.words().equals(counted.words()) || !kept.parts().equals(counted.parts())) {
            folder.abandon();
            throw new UnusableInputException("The inputs did not give the lists in " + folder.path()
                    + " again, so it gets no corpus. Nothing was overwritten: choose another --out");
        }
        folder.corpus().write(kept.manifest(), job::writeCorpus);
        folder.abandon();
        return writeTop(folder, kept, top);
    }

    private static boolean isFinished(ClaimedFolder folder, Engine.Contents contents) {
        return folder.isWhole()
                && (contents.corpus() != Engine.CorpusUse.KEEP
                        || RunFolder.corpus(folder.path(), RunFolder.manifest(folder.path()))
                                .isPresent());
    }

    private Run reopen(ClaimedFolder folder, int top) throws IOException {
        Run found = RunFolder.read(folder.path());
        boolean sameTop = top == found.manifest().settings().top();
        listener.message(
                folder.path() + " already holds this run" + (sameTop ? "." : ", so only its list is written again."));
        return writeTop(folder, found, top);
    }

    /** Always writes {@code top.csv}, since a kill may have left one of another length. */
    private Run writeTop(ClaimedFolder folder, Run found, int top) throws IOException {
        boolean sameTop = top == found.manifest().settings().top();
        Manifest manifest = found.manifest()
                .withTop(top, RebuildCommand.withTop(found.manifest().command(), top));
        Run run = new Run(manifest, found.words(), found.parts(), found.skips());
        RunTables.writeTop(folder.path(), run);
        if (!sameTop
                || !Files.exists(folder.path().resolve(RunFiles.REPORT))
                || !RunFolder.credits(folder.path()).isEmpty()) {
            report.write(folder.path(), run);
        }
        if (!sameTop) {
            folder.writeManifest(manifest);
        }
        return run;
    }

    /** Writes a run's {@code report.html} into its folder. */
    @FunctionalInterface
    public interface ReportWriter {
        void write(Path folder, Run run) throws IOException;
    }
}
