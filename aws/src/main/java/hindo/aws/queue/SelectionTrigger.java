package hindo.aws.queue;

import hindo.aws.FailureText;
import hindo.aws.athena.Queries;
import hindo.aws.stack.Resources;
import hindo.aws.storage.Bucket;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecord.State;
import hindo.aws.table.RunRecords;
import hindo.aws.table.Table;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.athena.model.AthenaException;
import software.amazon.awssdk.services.athena.model.InvalidRequestException;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;

/**
 * Starts the run of a new object under {@code selections/}. Its event can come twice, late, or after the file has
 * changed.
 */
public final class SelectionTrigger {
    private static final Pattern NAME = Pattern.compile("(?:.*/)?([^/\\p{Cntrl}]{1,200})(?<!-manifest)\\.csv");
    private static final Pattern QUERY_ID = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private final Resources resources;
    private final Table table;
    private final RunRecords runs;
    private final long maxRecords;
    private final Duration keep;
    private final int recordsPerTask;

    public SelectionTrigger(Resources resources, Table table, long maxRecords, Duration keep, int recordsPerTask) {
        this.resources = resources;
        this.table = table;
        this.maxRecords = maxRecords;
        this.keep = keep;
        this.recordsPerTask = recordsPerTask;
        runs = new RunRecords(table);
    }

    /** The run that a key names. Athena's {@code .csv.metadata} and {@code -manifest.csv} files name none. */
    public static Optional<String> runName(String key) {
        Matcher name = NAME.matcher(key);
        return key.startsWith(Bucket.SELECTIONS) && name.matches() ? Optional.of(name.group(1)) : Optional.empty();
    }

    /** Starts the run, or leaves in its record why not. Empty if the key is no selection, or is gone. */
    public Optional<RunRecord> onSelectionUploaded(String key) throws IOException {
        Optional<String> name = runName(key);
        Optional<String> queryFault = name.isPresent() ? queryFault(name.get()) : Optional.empty();
        Optional<HeadObjectResponse> file =
                name.flatMap(named -> resources.bucket().head(key));
        if (file.isEmpty()) {
            return Optional.empty();
        }
        Optional<String> fault = queryFault.or(() -> Bucket.sizeFault(file.get().contentLength()));
        RunRecord run = bind(name.orElseThrow(), key, file.get(), fault.isEmpty());
        if (run.state() == State.REFUSED) {
            return Optional.of(run); // it was cancelled before its selection arrived
        }
        if (run.state() == State.SELECTING || !run.entityTag().equals(file.get().eTag())) {
            runs.note(run, key + " was ignored, since this run has another selection. Upload it under a new name");
        } else if (run.state() == State.QUEUEING && fault.isPresent()) {
            runs.refuse(run, fault.get());
        } else if (run.state() == State.QUEUEING) {
            queue(run);
        }
        return Optional.of(runs.get(run.name()));
    }

    /**
     * Makes the file the run's selection, unless it has one. The run keeps a copy, which no later upload can change.
     */
    private RunRecord bind(String name, String key, HeadObjectResponse file, boolean usable) {
        Optional<RunRecord> seen = runs.find(name);
        boolean uploadedByItsCli = seen.filter(
                        run -> run.id().equals(file.metadata().get(Bucket.RUN_ID)))
                .isPresent();
        State state = seen.map(RunRecord::state).orElse(State.REFUSED);
        boolean cancelled = uploadedByItsCli && seen.orElseThrow().cancelled();
        // A late event for the CLI's file of an earlier run under this name must not start it with default settings.
        boolean superseded =
                seen.isPresent() && !uploadedByItsCli && file.metadata().containsKey(Bucket.RUN_ID);
        if (!cancelled && !superseded && (state == State.REFUSED || (state == State.SELECTING && uploadedByItsCli))) {
            if (usable) {
                resources
                        .bucket()
                        .copy(
                                key,
                                Bucket.keptSelection(name, file.eTag()),
                                copy -> copy.copySourceIfMatch(file.eTag()));
            }
            runs.claim(name, seen, uploadedByItsCli, file.eTag(), keep, recordsPerTask);
        }
        return runs.get(name);
    }

    private void queue(RunRecord run) throws IOException {
        try {
            new Queueing(resources, table, maxRecords).queue(run);
        } catch (IOException | RuntimeException failure) {
            runs.note(run, "Queueing failed: " + FailureText.of(failure));
            throw failure;
        }
    }

    /**
     * Why an Athena result cannot be used. Its file is named for the query, appears just before the query ends, and is
     * partial if the query fails.
     */
    private Optional<String> queryFault(String name) {
        if (!QUERY_ID.matcher(name).matches()) {
            return Optional.empty();
        }
        try {
            return Queries.fault(Queries.await(resources.clients().athena(), name))
                    .map(fault -> "The query did not succeed, so its result may be partial: " + fault);
        } catch (AthenaException failure) {
            boolean unknownHere = failure instanceof InvalidRequestException
                    || "AccessDeniedException".equals(failure.awsErrorDetails().errorCode());
            if (unknownHere) {
                return Optional.empty(); // an upload that has kept the name of a query from elsewhere
            }
            throw failure;
        }
    }
}
