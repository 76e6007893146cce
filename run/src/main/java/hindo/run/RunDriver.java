package hindo.run;

import hindo.core.UnusableInputException;
import hindo.run.folder.ClaimedFolder;
import hindo.run.folder.Run;
import hindo.run.folder.RunFiles;
import hindo.run.folder.RunFolder;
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
            if (isFinished(folder, engine.keepsData())) {
                return reopen(folder);
            }
            try (Engine.Job job = engine.select(folder)) {
                if (job.isResumed() && needsRetry(job.status())) {
                    retry(job);
                }
                job.count();
                rank(job);
                return write(job, folder, engine.keepsData());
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
    public Run download(Engine.Job job, ClaimedFolder folder, boolean withData) throws IOException {
        return isFinished(folder, withData) ? reopen(folder) : write(job, folder, withData);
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

    private static boolean isFinished(ClaimedFolder folder, boolean withData) {
        return folder.isWhole() && (!withData || Files.exists(folder.path().resolve(RunFiles.DATA)));
    }

    private Run reopen(ClaimedFolder folder) throws IOException {
        listener.message(folder.path() + " already holds this run.");
        Run run = RunFolder.read(folder.path());
        if (!Files.exists(folder.path().resolve(RunFiles.REPORT))) {
            report.write(folder.path(), run);
        }
        return run;
    }

    /** Writes a run's {@code report.html} into its folder. */
    @FunctionalInterface
    public interface ReportWriter {
        void write(Path folder, Run run) throws IOException;
    }
}
