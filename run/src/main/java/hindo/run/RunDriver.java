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
import org.apache.commons.io.FileUtils;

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
            if (isFinished(folder, engine.contents())) {
                return reopen(folder, engine.contents().top());
            }
            try (Engine.Job job = engine.select(folder)) {
                if (job.isResumed() && needsRetry(job.status())) {
                    retry(job);
                }
                job.count();
                rank(job);
                return write(job, folder, engine.contents().withData());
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
        return isFinished(folder, contents) ? reopen(folder, contents.top()) : write(job, folder, contents.withData());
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

    private Run write(Engine.Job job, ClaimedFolder folder, boolean withData) throws IOException {
        Engine.Results results = job.results();
        RunResults files = new RunResults(job.provenance(folder), results.status(), results.ranking());
        folder.withdrawManifest();
        FileUtils.deleteDirectory(folder.path().resolve(RunFiles.DATA).toFile());
        if (withData) {
            job.writeData(results.ranking(), folder);
        }
        return files.writeTo(folder, report);
    }

    private static boolean isFinished(ClaimedFolder folder, Engine.Contents contents) {
        return folder.isWhole()
                && (!contents.withData() || Files.exists(folder.path().resolve(RunFiles.DATA)));
    }

    /** The list is always written again, so that it agrees with the manifest even after a kill between the two. */
    private Run reopen(ClaimedFolder folder, int top) throws IOException {
        Run found = RunFolder.read(folder.path());
        boolean sameTop = top == found.manifest().settings().top();
        listener.message(
                folder.path() + " already holds this run" + (sameTop ? "." : ", so only its list is written again."));
        Manifest manifest = found.manifest()
                .withTop(top, RebuildCommand.withTop(found.manifest().command(), top));
        Run run = new Run(manifest, found.words(), found.parts(), found.skips());
        RunTables.writeTop(folder.path(), run);
        if (!sameTop || !Files.exists(folder.path().resolve(RunFiles.REPORT))) {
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
