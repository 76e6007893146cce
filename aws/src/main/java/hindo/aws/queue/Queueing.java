package hindo.aws.queue;

import hindo.aws.FailureText;
import hindo.aws.Json;
import hindo.aws.stack.Resources;
import hindo.aws.table.RunRecord;
import hindo.aws.table.RunRecords;
import hindo.aws.table.Table;
import hindo.aws.table.TableStore;
import hindo.core.UnusableInputException;
import hindo.core.input.Selection;
import hindo.core.storage.FetchFailedException;
import hindo.core.storage.Storage;
import hindo.core.task.Pointer;
import hindo.core.task.TaskCutter;
import hindo.core.task.TaskProgress;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Queues whichever of a run's tasks are not done. The same selection makes the same tasks, so this can be repeated. */
public final class Queueing {
    /** The selection's name in messages and in the run folder. */
    public static final String SELECTION_NAME = "selection.csv";

    /** A whole file counts as this many bytes to a record: CC-NEWS has about one Japanese article in a megabyte. */
    public static final long BYTES_FOR_A_RECORD = 1_000_000;

    public static final long BYTES_IN_A_CRAWL_FILE = 1_000_000_000;

    private static final int SIZES_AT_ONCE = 32;

    /** No key in S3 is longer than this. With this limit, no single row can make a task too large for a message. */
    private static final int LONGEST_FILE_NAME = 1024;

    private final Resources resources;
    private final Table table;
    private final long maxRecords;

    public Queueing(Resources resources, Table table, long maxRecords) {
        this.resources = resources;
        this.table = table;
        this.maxRecords = maxRecords;
    }

    /** Queues the tasks. A new selection is first checked to its end, so that a refused run has sent nothing. */
    public void queue(RunRecord run) throws IOException {
        RunRecords runs = new RunRecords(table);
        if (run.state() == RunRecord.State.QUEUEING) {
            try {
                check(run);
            } catch (UnusableInputException refusal) {
                runs.refuse(run, FailureText.of(refusal));
                return;
            }
        }
        Set<Long> done = new TableStore(table, run)
                .markers(0).stream()
                        .map(TableStore.Marker::progress)
                        .filter(TaskProgress::done)
                        .map(TaskProgress::task)
                        .collect(Collectors.toSet());
        try (TaskSender sender = new TaskSender(resources, table.meter())) {
            TaskCutter cutter = new TaskCutter(
                    task -> {
                        if (!done.contains(task.id())) {
                            sender.send(TaskMessage.of(run.name(), run.id(), task));
                        }
                    },
                    run.recordsPerTask());
            long records = read(run, pointer -> cutter.accept(bounded(pointer)));
            long tasks = cutter.finish();
            sender.finish();
            runs.queued(run, records, tasks);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    private void check(RunRecord run) throws IOException {
        if (run.formatFault().isPresent()) {
            throw new UnusableInputException(
                    "The stack is of another version of Hindo than this command. Use the same version for both");
        }
        List<String> largeFiles = new ArrayList<>();
        TaskCutter cutter = new TaskCutter(task -> {
            if (task.streamed()) {
                largeFiles.add(task.pointers().get(0).location());
            }
        });
        AtomicLong records = new AtomicLong();
        read(run, pointer -> {
            requireWithinLimit(records.incrementAndGet());
            cutter.accept(pointer);
        });
        if (records.get() == 0) {
            throw new UnusableInputException("The selection has no rows, so there is nothing to count");
        }
        // The CLI has measured the files of a prefix while it listed them.
        if (run.request().prefix().isEmpty()) {
            requireSizesWithinLimit(largeFiles, records.get());
        }
    }

    private void requireSizesWithinLimit(List<String> files, long rows) {
        ExecutorService threads = Executors.newFixedThreadPool(SIZES_AT_ONCE);
        try {
            long records = rows;
            for (int from = 0; from < files.size(); from += SIZES_AT_ONCE) {
                List<CompletableFuture<Long>> sizes =
                        files.subList(from, Math.min(files.size(), from + SIZES_AT_ONCE)).stream()
                                .map(file -> CompletableFuture.supplyAsync(() -> size(file), threads))
                                .toList();
                for (CompletableFuture<Long> size : sizes) {
                    records += Math.max(0, size.join() / BYTES_FOR_A_RECORD - 1); // its row has counted as one
                }
                requireWithinLimit(records);
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** A file whose server gives no size is taken to be as large as one of Common Crawl's. */
    private long size(String file) {
        try {
            long bytes = resources.bucket().fetcher().list(file).get(0).size();
            return bytes == Storage.UNKNOWN ? BYTES_IN_A_CRAWL_FILE : bytes;
        } catch (FetchFailedException failure) {
            if (failure.isMissing()) {
                return 0;
            }
            throw new UncheckedIOException(failure);
        }
    }

    private void requireWithinLimit(long records) {
        if (records > maxRecords) {
            throw new UnusableInputException(String.format(
                    Locale.ROOT,
                    "The selection is over the stack's limit of %,d rows, so nothing was queued. A whole file counts as a row for each megabyte. Select fewer, as with --limit, or deploy with a higher MaxRecordsPerRun",
                    maxRecords));
        }
    }

    private long read(RunRecord run, Consumer<Pointer> pointers) throws IOException {
        try (InputStream csv = resources.bucket().read(run.selection())) {
            return new Selection(SELECTION_NAME, run.settings().base()).read(csv, pointers);
        }
    }

    /** Turns a name that is too long into a bad row. In a message, one character can take six bytes. */
    private static Pointer bounded(Pointer pointer) {
        String name = pointer.source();
        boolean fits = name.length() <= LONGEST_FILE_NAME / 2
                || (name.length() <= LONGEST_FILE_NAME && Json.write(name).length() <= 3 * LONGEST_FILE_NAME);
        return fits ? pointer : Pointer.badRow(SELECTION_NAME, 0, "warc_filename is longer than any name in S3");
    }
}
